import type { Campaign } from '../state/campaign';
import { amountOf, strongestBoon } from '../party/boons';
import { ableMembers, isConscious } from '../party/members';
import type { Boon, Member } from '../state/party';
import { best, sum } from '../basics/sums';
import { CRUMB } from './items';
import { poundsOn } from './stock';
import { packPounds } from './packs';
import { membersOf } from '../party/roster';
import { groupOf, type Group } from '../state/group';

export function carryingBoon(c: Campaign, member: Member): Boon | undefined {
  return strongestBoon(c, member, 'carrying');
}

function capacityOf(c: Campaign, member: Member): number {
  const boon = carryingBoon(c, member);
  return member.scores.str * 15 * (boon ? amountOf(boon, 'carrying') : 1);
}

/** Their own, with their Survival Pack. */
export function gearPounds(c: Campaign, member: Member): number {
  return poundsOn(c, member.id) + packPounds(c, member);
}

function spareCapacity(c: Campaign, member: Member): number {
  return capacityOf(c, member) - gearPounds(c, member);
}

/** Body plus gear. */
export function weightOf(c: Campaign, member: Member): number {
  return member.bodyPounds + gearPounds(c, member);
}

/** Load apart: a walker who is merely overloaded still has a speed. */
export function canWalk(c: Campaign, member: Member): boolean {
  return (
    isConscious(c, member) && (member.speedFeet > 5 * member.exhaustion.length || c.house.ladder === '2014')
  );
}

/** Anyone with the party who has no seat and cannot walk, the dead included until they are left. */
function needsCarrying(c: Campaign, member: Member): boolean {
  return !member.away && !member.seat && !canWalk(c, member);
}

/** Whom each bearer carries. */
function carriedMembers(c: Campaign, g: Group): Map<Member, Member[]> {
  const carried = new Map<Member, Member[]>();
  for (const member of membersOf(c, g)) {
    if (!needsCarrying(c, member)) continue;
    const bearers = ableMembers(c, g).filter((other) => canWalk(c, other));
    const bearer =
      bearers.find((other) => other.id === member.carriedBy) ??
      best(
        bearers,
        (other) => spareCapacity(c, other) - sum(carried.get(other) ?? [], (one) => weightOf(c, one)),
      );
    if (bearer) carried.set(bearer, [...(carried.get(bearer) ?? []), member]);
  }
  return carried;
}

export interface Burden {
  pounds: number;
  capacity: number;
  carrying: readonly Member[];
  /** Over capacity: speed 5 ft. */
  over: boolean;
  /** Variant encumbrance only: feet of speed lost, and whether it hampers rolls. */
  feetLost: number;
  heavy: boolean;
}

const NOBODY: readonly Member[] = [];

function carriedBy(c: Campaign, member: Member): readonly Member[] {
  for (const other of c.members)
    if (needsCarrying(c, other) && other.group === member.group)
      return carriedMembers(c, groupOf(c, member)).get(member) ?? NOBODY;
  return NOBODY;
}

/** Their gear, and anyone whom they carry. */
export function poundsBorne(c: Campaign, member: Member, carrying = carriedBy(c, member)): number {
  let pounds = gearPounds(c, member);
  for (const other of carrying) pounds += weightOf(c, other);
  return pounds;
}

export function burdenOf(c: Campaign, member: Member): Burden {
  const carrying = carriedBy(c, member);
  const pounds = poundsBorne(c, member, carrying);
  const capacity = capacityOf(c, member);
  const exceeds = (share: number): boolean => pounds > capacity * share + CRUMB;
  const heavy = c.house.variantEncumbrance && exceeds(2 / 3);
  const feetLost = heavy ? 20 : c.house.variantEncumbrance && exceeds(1 / 3) ? 10 : 0;
  return { pounds, capacity, carrying, over: exceeds(1), feetLost, heavy };
}
