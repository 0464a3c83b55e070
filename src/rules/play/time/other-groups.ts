import { klona } from 'klona/json';
import type { Campaign } from '../../state/campaign';
import { groupById, type Group, playedGroup, isSplit } from '../../state/group';
import { beginRest } from '../../rest/tally';
import { animalsOnTrip, membersOf, vehiclesOf } from '../../party/roster';
import { travellers } from '../../party/members';
import { LIMITS } from '../../basics/fields';
import { say } from '../../basics/sentences';
import { markSpot, bearingsAt } from '../../map/spots';
import type { Table } from '../../state/table';
import { joinGroups, takenAlong } from '../../party/groups';
import type { Activity } from '../../state/doings';
import { standingStill } from '../../camp/pitch';
import { weatherAt } from '../../weather/sky';
import { activityNow } from '../stints/stints';
import { drawsWages } from '../../towns/upkeep';

/** The lost are somewhere near, unseen, under the same orders. They have no fire and stand no watch. */
export function keepUp(c: Campaign, lost: Group, searchers: Group): void {
  const { withoutWater, eatRealFood, camp, handling, rest } = searchers;
  Object.assign(lost, takenAlong(searchers), { withoutWater, eatRealFood });
  if (lost.journey) lost.journey.astray = 0;
  Object.assign(lost.camp, { pitched: camp.pitched, countsAs: camp.countsAs, rulings: klona(camp.rulings) });
  lost.handling.shareFreshFood = handling.shareFreshFood;
  lost.camp.fire.plan = 'none';
  lost.rota = [null];
  if (rest && !lost.rest) beginRest(c, lost, rest.kind);
}

/** With nobody left to search, the lost are the party. The dead, and their animals and sleds, stay where they fell. */
function carryOnAlone(c: Campaign, table: Table, lost: Group, searchers: Group): void {
  const survivors = travellers(c, lost);
  const fallen = membersOf(c, searchers).filter((member) => !member.away);
  const stabled = [...animalsOnTrip(c, searchers), ...vehiclesOf(c, searchers)];
  const isMarked = fallen.length > 0 && c.places.length < LIMITS.places;
  const spot = isMarked ? markSpot(c, searchers, weatherAt(c, c.now)) : null;
  if (spot) {
    const { id } = spot;
    for (const body of fallen) Object.assign(body, { away: true, seat: null, carriedBy: null, liesAt: id });
    for (const one of stabled) one.leftAt ??= id;
  }
  joinGroups(c, searchers, lost);
  table.tell?.({
    kind: 'travel',
    rule: 'travel.blizzard',
    who: survivors,
    bearings: bearingsAt(spot),
    to: 'all',
    weight: 'turning',
    text: say`Nobody is left to search. ${survivors} must go on alone.`,
  });
}

/** Brings the lost into step with those who search for them. A search for nobody ends, and so does one by nobody. */
export function settleTheLost(c: Campaign, table: Table): void {
  for (const lost of c.groups) {
    if (!lost.search) continue;
    const searchers = groupById(c, lost.search.by);
    for (const member of membersOf(c, lost)) if (member.away) member.group = searchers.id;
    const isForsaken = !travellers(c, searchers).length && travellers(c, lost).length > 0;
    if (!membersOf(c, lost).length) joinGroups(c, searchers, lost);
    else if (isForsaken && !searchers.hazards.scene) carryOnAlone(c, table, lost, searchers);
    else keepUp(c, lost, searchers);
  }
}

/** After a command for `g`: what the party holds in common is that group's, if it is split and nobody had it yet. */
export function noteWhoKeepsWhat(c: Campaign, g: Group): void {
  const keeper = playedGroup(c, g.id).id;
  function note(thing: { group?: string }, isKept: boolean): void {
    if (isKept && isSplit(c)) thing.group ??= keeper;
    else delete thing.group;
  }
  for (const boon of c.boons) note(boon, boon.holder === null);
  for (const craftsman of c.towns.craftsmen) note(craftsman, drawsWages(c, craftsman));
}

const NOBODY: Group[] = [];

/** The groups that follow their standing orders while `acting` is played. */
export function othersThan(c: Campaign, acting: Group): Group[] {
  return c.groups.length === 1 ? NOBODY : c.groups.filter((g) => g !== acting && !g.search);
}

/** What `other` does while `acting` is at its activity. The lost do as their searchers do, though no jobs. */
export function activityOf(c: Campaign, other: Group, acting: Group, activity: Activity): Activity {
  if (other === acting) return activity;
  if (!other.search) return activityNow(other);
  const theirs = activityOf(c, groupById(c, other.search.by), acting, activity);
  return theirs === 'jobs' ? standingStill(other) : theirs;
}
