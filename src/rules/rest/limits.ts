import type { Campaign } from '../state/campaign';
import { maxHpOf } from '../party/hit-points';
import { longRestsLeft } from '../party/members';
import type { Member, RestPlan } from '../state/party';
import { slotPools } from '../party/slots';
import { isHaven } from '../map/havens';
import { groupOf, type Group } from '../state/group';

/** Whether a rest taken here and now comes off the counters. */
export function restsAreCounted(c: Campaign, g: Group): boolean {
  return c.house.rests.limits && !isHaven(c, g);
}

export function shortRestsLeft(c: Campaign, member: Member): number {
  return Math.max(0, c.house.shortRests - member.shortRestsSpent);
}

function hasAnythingToRegain(c: Campaign, member: Member): boolean {
  const weary = member.exhaustion.some((cause) => cause !== 'hunger' && cause !== 'thirst');
  return (
    weary ||
    member.hp < maxHpOf(c, member) ||
    member.conLost > 0 ||
    member.hitDice.some((pool) => pool.spent > 0) ||
    slotPools(member).some((pool) => pool.spent > 0)
  );
}

/** What a member could do with tonight. */
export function plansOpen(c: Campaign, member: Member): RestPlan[] {
  const g = groupOf(c, member);
  const counted = restsAreCounted(c, g);
  const comfort = c.house.rests.comfort && !member.comfortCutOff && !isHaven(c, g);
  const open: RestPlan[] = !counted || longRestsLeft(member) ? ['spend'] : [];
  if (comfort) open.push('comfort');
  if (counted) open.push('sleep');
  return open;
}

/** Their own choice if it is open; otherwise they spend a rest only when it would do something. */
export function planOf(c: Campaign, member: Member): RestPlan {
  const g = groupOf(c, member);
  if (member.restPlan && plansOpen(c, member).includes(member.restPlan)) return member.restPlan;
  if (!restsAreCounted(c, g)) return 'spend';
  return hasAnythingToRegain(c, member) && plansOpen(c, member).includes('spend') ? 'spend' : 'sleep';
}
