import { LIMITS } from '../../basics/fields';
import { say } from '../../basics/sentences';
import { markSpot } from '../../map/spots';
import { basePlace } from '../../map/whereabouts';
import { joinGroups } from '../../party/groups';
import { animalsOnTrip, membersOf, vehiclesOf } from '../../party/roster';
import type { Campaign } from '../../state/campaign';
import { worthOf } from '../../state/coins';
import { DENOMINATIONS, NO_COINS } from '../../state/gear';
import { isSplit, lostOf, type Group } from '../../state/group';
import type { Table } from '../../state/table';
import { weatherAt } from '../../weather/sky';
import { relieve } from './leaving';
import { midSentence } from '../../basics/words';

function hasLiving(c: Campaign, g: Group): boolean {
  return membersOf(c, g).some(({ dead }) => !dead);
}

/** The dead, their purse, their animals and their sleds stay where they are, for another group to find. */
function endGroup(c: Campaign, g: Group, table: Table, heir: Group): void {
  const bodies = membersOf(c, g).filter(({ away }) => !away);
  const stabled = [...animalsOnTrip(c, g), ...vehiclesOf(c, g).filter(({ leftAt }) => leftAt === null)];
  const isMarked = bodies.length + stabled.length > 0 && c.places.length < LIMITS.places;
  const spot = isMarked ? markSpot(c, g, weatherAt(c, c.now)).id : basePlace(g);
  for (const body of bodies) Object.assign(body, { away: true, seat: null, carriedBy: null, liesAt: spot });
  for (const one of stabled) one.leftAt = spot;
  const [bearer] = bodies;
  const cp = worthOf(g.purse);
  if (bearer) {
    for (const coin of DENOMINATIONS) bearer.coins[coin] += g.purse[coin];
    g.purse = { ...NO_COINS };
  }
  for (const member of membersOf(c, g)) relieve(g, member);
  joinGroups(c, heir, g);
  table.tell?.({
    kind: 'party',
    rule: 'party.groups',
    to: 'dm',
    weight: 'turning',
    text: say`Nobody is left of ${{ name: midSentence(g.name) }}.${isMarked ? ' What they had lies where they were.' : ''}`,
    details: cp ? [say`Their ${{ cp }} ${bearer ? say`is on ${bearer}’s body` : say`goes to ${heir}`}.`] : [],
  });
}

/** A group with nobody alive in it ends, once its hazard has, so long as there is another to play. */
export function endFallenGroups(c: Campaign, table: Table): void {
  if (!isSplit(c)) return;
  const heir = c.groups.find((g) => !g.search && hasLiving(c, g));
  for (const g of c.groups)
    if (heir && !g.search && !hasLiving(c, g) && !lostOf(c, g) && !g.hazards.scene)
      endGroup(c, g, table, heir);
}
