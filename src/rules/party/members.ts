import type { Campaign } from '../campaign';
import { find } from '../command';
import { abilityModifier, type Ability } from './abilities';
import type { Member } from './schema';

export function memberById(c: Campaign, id: string): Member {
  return find(c.members, id, 'member');
}

/** The members whom the rules touch: alive, and on the trip. */
export function travellers(c: Campaign): Member[] {
  return c.members.filter((member) => !member.away && !member.dead);
}

/** Undefined if they have been removed or left out of the trip. */
export function memberOnTrip(c: Campaign, id: string): Member | undefined {
  return c.members.find((member) => member.id === id && !member.away);
}

export function isConscious(c: Campaign, member: Member): boolean {
  return !member.dead && member.hp > 0 && (c.house.ladder === '2024' || member.exhaustion.length < 5);
}

export function isLost(c: Campaign, holder: { id: string }): boolean {
  return c.search?.lost.includes(holder.id) ?? false;
}

/** Fit to lead, carry or keep watch. */
export function isAble(c: Campaign, member: Member): boolean {
  return !member.away && isConscious(c, member) && !isLost(c, member);
}

export function ableMembers(c: Campaign): Member[] {
  return c.members.filter((member) => isAble(c, member));
}

/** As it is now: freezing lowers CON. */
export function scoreOf(member: Member, ability: Ability): number {
  return member.scores[ability] - (ability === 'con' ? member.conLost : 0);
}

export function modifierOf(member: Member, ability: Ability): number {
  return abilityModifier(scoreOf(member, ability));
}

export function proficiencyOf({ level }: { level: number }): number {
  return 2 + Math.floor((level - 1) / 4);
}
