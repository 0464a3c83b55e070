import { scratchCopy, type Campaign } from '../rules/state/campaign';
import { dailyFood, foodDays } from '../rules/food/rations';
import { feedStoresOf, type Demand } from '../rules/camp/provisions';
import { bandOf } from '../rules/party/bands';
import { effect } from '../rules/party/boon-kinds';
import { isFrozen, everyoneWith } from '../rules/party/members';
import { DAY, dayOf, HOUR } from '../rules/basics/calendar';
import type { Doing } from '../rules/state/doings';
import { whyStuck } from '../rules/play/day/march';
import { nextOnTheWay, USUAL_HABITS } from '../rules/play/day/routine';
import { inTown } from '../rules/map/whereabouts';
import { Rehearsal } from '../rules/play/rehearsal';
import { WARMTH_POINT } from '../rules/state/party';
import type { Table } from '../rules/state/table';
import { sameGroup, type Group } from '../rules/state/group';
import type { Point } from '../geometry/points';
import { positionOf } from '../rules/map/position';
import { BLANK_CALENDAR } from '../rules/events/dates';
import { alone } from '../rules/party/alone';
import { makeMove } from '../rules/play/day/moves';

export const HORIZON_DAYS = 60;

/** How the journey goes on middling luck, by the routine that the forecast follows. */
export interface Outlook extends Demand {
  /** Null if it is stuck, or still on the way at the horizon. */
  arrival: number | null;
  /** When each place on the way is first reached, the last too. */
  reached: Record<string, number>;
  /** Today's, past and planned. */
  doings: Doing[];
  /** Where each night on the way is spent. */
  nights: Point[];
}

const [PROVIDED, WARMED] = ['provided', 'warmed'];

/** The question is what the trip needs, so nobody is left to starve on what the party has. */
function provide(trip: Campaign, g: Group): void {
  if (trip.boons.at(-1)?.id === PROVIDED) return;
  const { members, holders } = bandOf(trip, g);
  const fed = feedStoresOf(trip, g).every(({ days }) => days >= 1);
  if (fed && foodDays(trip, holders) >= dailyFood(trip, members)) return;
  trip.boons.push({
    id: PROVIDED,
    name: '',
    holder: null,
    effects: [effect('feeds-daily', members.length + trip.animals.length)],
    endsAt: null,
    creditedOn: null,
  });
}

/** Nor to freeze: a trip that the cold would end still has a length. */
function keepAlive(trip: Campaign, g: Group): void {
  if (
    trip.boons.some(({ id }) => id === WARMED) ||
    !everyoneWith(trip, g).some((member) => isFrozen(trip, member))
  )
    return;
  trip.boons.unshift({
    id: WARMED,
    name: '',
    holder: null,
    effects: [effect('cold-immunity')],
    endsAt: null,
    creditedOn: null,
  });
  for (const member of everyoneWith(trip, g)) member.warmth ||= WARMTH_POINT;
}

export function outlookOf(c: Campaign, g: Group, habits = USUAL_HABITS): Outlook {
  // The fire has all the wood that it wants, and the outlook counts it.
  const trip = {
    ...scratchCopy(alone(c, g)),
    ...BLANK_CALENDAR,
    house: { ...c.house, countFirewood: false },
  };
  const tripGroup = sameGroup(trip, g);
  const midnight = (dayOf(c.now) + 1) * DAY;
  const outlook: Outlook = { arrival: null, reached: {}, meals: 0, wood: 0, doings: g.doings, nights: [] };
  const table: Table = new Rehearsal();
  table.observe = ({ fire, fuel }, minutes) => {
    if (fire === 'burning') outlook.wood += (fuel.poundsAnHour * minutes) / HOUR;
  };

  while (tripGroup.journey && everyoneWith(trip, tripGroup).length && trip.now < c.now + HORIZON_DAYS * DAY) {
    const { now } = trip;
    const { lastMealDay, at: from } = tripGroup;
    provide(trip, tripGroup);
    keepAlive(trip, tripGroup);
    const move = nextOnTheWay(trip, tripGroup, habits);
    makeMove(trip, tripGroup, table, move);
    if (move.type === 'travel' || !inTown(trip, tripGroup))
      outlook.meals += tripGroup.lastMealDay - lastMealDay;
    if (move.type === 'longRest' && !tripGroup.rest) outlook.nights.push(positionOf(trip, tripGroup));
    if (tripGroup.at !== null && tripGroup.at !== from) outlook.reached[tripGroup.at] ??= trip.now;
    if (now < midnight) outlook.doings = tripGroup.doings.map((doing) => ({ ...doing }));
    if (move.type === 'longRest' && !tripGroup.rest && whyStuck(trip, tripGroup)) break;
  }
  return { ...outlook, arrival: g.journey && !tripGroup.journey ? trip.now : null };
}
