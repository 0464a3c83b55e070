import { klona } from 'klona/json';
import type { Campaign } from '../../state/campaign';
import { groupById, type Group } from '../../state/group';
import { beginRest } from '../../rest/tally';
import { membersOf } from '../../party/roster';
import { joinGroups } from '../../party/groups';
import type { Activity } from '../../state/doings';
import { standingStill } from '../../camp/pitch';

/** The lost are somewhere near, unseen, under the same orders. They have no fire and stand no watch. */
function keepUp(c: Campaign, lost: Group, searchers: Group): void {
  const { at, journey, trailMinutes, withoutWater, eatRealFood, camp, handling, rest } = searchers;
  Object.assign(lost, {
    at,
    journey: journey && { ...klona(journey), astray: 0 },
    trailMinutes,
    withoutWater,
    eatRealFood,
  });
  Object.assign(lost.camp, { pitched: camp.pitched, countsAs: camp.countsAs, rulings: klona(camp.rulings) });
  lost.handling.shareFreshFood = handling.shareFreshFood;
  lost.camp.fire.plan = 'none';
  lost.rota = [null];
  if (rest && !lost.rest) beginRest(c, lost, rest.kind);
}

/** Brings the lost into step with those who search for them. A search for nobody ends. */
export function settleTheLost(c: Campaign): void {
  for (const lost of c.groups) {
    if (!lost.search) continue;
    const searchers = groupById(c, lost.search.by);
    for (const member of membersOf(c, lost)) if (member.away) member.group = searchers.id;
    if (membersOf(c, lost).length) keepUp(c, lost, searchers);
    else joinGroups(c, searchers, lost);
  }
}

/** What `other` does while `acting` is at its activity. */
export function activityOf(other: Group, acting: Group, activity: Activity): Activity {
  if (other === acting) return activity;
  return other.search?.by === acting.id && activity !== 'jobs' ? activity : standingStill(other);
}
