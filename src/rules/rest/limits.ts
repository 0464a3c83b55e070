import type { Campaign } from '../campaign';
import type { Table } from '../dice/table';
import { maxHpOf } from '../party/hit-points';
import { proficiencyOf, travellers } from '../party/members';
import type { Member, RestPlan } from '../party/schema';
import { slotPools } from '../party/slots';
import { inTown, placeHere } from '../travel/whereabouts';

function isHaven(c: Campaign): boolean {
  return inTown(c) || c.camp.haven || !!placeHere(c)?.haven;
}

/** Whether a rest taken here and now comes off the counters. */
export function restsAreCounted(c: Campaign): boolean {
  return c.house.rests.limits && !isHaven(c);
}

export function longRestsLeft(member: Member): number {
  return Math.max(0, proficiencyOf(member) - member.longRestsSpent);
}

export function shortRestsLeft(c: Campaign, member: Member): number {
  return Math.max(0, c.house.shortRests - member.shortRestsSpent);
}

export function refillRests(member: Member): void {
  member.longRestsSpent = member.shortRestsSpent = 0;
}

/** Call it on arriving or resting anywhere. */
export function refillAtHaven(c: Campaign, table: Table): void {
  if (!c.house.rests.limits || !isHaven(c)) return;
  const spent = travellers(c).filter((member) => member.longRestsSpent || member.shortRestsSpent);
  spent.forEach(refillRests);
  if (spent.length)
    table.tell?.({
      kind: 'rest',
      rule: 'rest.limits',
      who: spent,
      text: 'In this haven, everyone’s rests are refilled.',
    });
}

function hasAnythingToRegain(c: Campaign, member: Member): boolean {
  const weary = member.exhaustion.some((cause) => cause !== 'hunger' && cause !== 'thirst');
  return (
    weary ||
    member.hp < maxHpOf(c, member) ||
    member.conLost > 0 ||
    [...member.hitDice, ...slotPools(member)].some((pool) => pool.spent > 0)
  );
}

/** What a member could do with tonight. */
export function plansOpen(c: Campaign, member: Member): RestPlan[] {
  const counted = restsAreCounted(c);
  const comfort = c.house.rests.comfort && !member.comfortCutOff && !isHaven(c);
  return [
    ...(!counted || longRestsLeft(member) ? ['spend' as const] : []),
    ...(comfort ? ['comfort' as const] : []),
    ...(counted ? ['sleep' as const] : []),
  ];
}

/** Their own choice if it is open; otherwise they spend a rest only when it would do something. */
export function planOf(c: Campaign, member: Member): RestPlan {
  if (!member.restPlan && !restsAreCounted(c)) return 'spend';
  const open = plansOpen(c, member);
  if (member.restPlan && open.includes(member.restPlan)) return member.restPlan;
  return !restsAreCounted(c) || (open.includes('spend') && hasAnythingToRegain(c, member))
    ? 'spend'
    : 'sleep';
}
