import { dailyFeed, EATERS, feedHeld } from '../rules/animals/feed';
import { scratchCopy, type Campaign } from '../rules/campaign';
import type { Table } from '../rules/dice/table';
import { dailyFood, foodDays } from '../rules/food/rations';
import type { Demand } from '../rules/gear/provisions';
import { mainBand } from '../rules/party/bands';
import { effect } from '../rules/party/boon-kinds';
import { travellers } from '../rules/party/members';
import { DAY, dayOf, HOUR } from '../rules/time/calendar';
import type { Doing } from '../rules/time/schema';
import { whyStuck } from '../rules/travel/day';
import { makeMove, nextOnTheWay, USUAL_HABITS } from '../rules/travel/routine';
import { inTown } from '../rules/travel/whereabouts';
import { Rehearsal } from './rehearsal';
import { isFrozen } from '../rules/cold/warmth';
import { WARMTH_POINT } from '../rules/party/schema';

export const HORIZON_DAYS = 60;

/** How the journey goes on middling luck, by the routine that the forecast follows. */
export interface Outlook extends Demand {
  /** Null if it is stuck, or still on the way at the horizon. */
  arrival: number | null;
  /** Today's, past and planned. */
  doings: Doing[];
}

const [PROVIDED, WARMED] = ['provided', 'warmed'];

/** The question is what the trip needs, so nobody is left to starve on what the party has. */
function provide(trip: Campaign): void {
  if (trip.boons.at(-1)?.id === PROVIDED) return;
  const { members, holders } = mainBand(trip);
  const fed = EATERS.every((eater) => feedHeld(trip, eater) >= dailyFeed(trip, eater));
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
function keepAlive(trip: Campaign): void {
  if (
    trip.boons.some(({ id }) => id === WARMED) ||
    !travellers(trip).some((member) => isFrozen(trip, member))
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
  for (const member of travellers(trip)) member.warmth ||= WARMTH_POINT;
}

export function outlookOf(c: Campaign): Outlook {
  // The fire has all the wood that it wants, and the outlook counts it.
  const trip = { ...scratchCopy(c), house: { ...c.house, countFirewood: false } };
  const midnight = (dayOf(c.now) + 1) * DAY;
  const outlook: Outlook = { arrival: null, meals: 0, wood: 0, doings: c.doings };
  const table: Table = new Rehearsal();
  table.observe = ({ fire, fuel }, minutes) => {
    if (fire === 'burning') outlook.wood += (fuel.poundsAnHour * minutes) / HOUR;
  };

  while (trip.journey && travellers(trip).length && trip.now < c.now + HORIZON_DAYS * DAY) {
    const { now, lastMealDay } = trip;
    provide(trip);
    keepAlive(trip);
    const move = nextOnTheWay(trip, USUAL_HABITS);
    makeMove(trip, table, move);
    if (move.type === 'travel' || !inTown(trip)) outlook.meals += trip.lastMealDay - lastMealDay;
    if (now < midnight) outlook.doings = trip.doings.map((doing) => ({ ...doing }));
    if (move.type === 'longRest' && !trip.rest && whyStuck(trip)) break;
  }
  return { ...outlook, arrival: c.journey && !trip.journey ? trip.now : null };
}
