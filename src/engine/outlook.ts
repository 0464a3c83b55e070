import { makeCamp } from '../rules/camp/pitch';
import { scratchCopy, type Campaign } from '../rules/campaign';
import type { Table } from '../rules/dice/table';
import { dailyFood, foodDays } from '../rules/food/rations';
import { mainBand } from '../rules/party/bands';
import { effect } from '../rules/party/boon-kinds';
import { travellers } from '../rules/party/members';
import { sleep } from '../rules/rest/long';
import { DAY, dayOf } from '../rules/time/calendar';
import { passAllOf } from '../rules/time/pass-time';
import type { Doing } from '../rules/time/schema';
import { marchMinutesLeft, minutesUntilBedtime, runTheDay, whyStuck } from '../rules/travel/day';
import { DAYS_MARCH } from '../rules/travel/forced-march';
import { inTown } from '../rules/travel/whereabouts';
import { Rehearsal } from './rehearsal';

export const HORIZON_DAYS = 60;

/** How the journey goes if the party marches its day, camps until bedtime, sleeps, and does so again. */
export interface Outlook {
  /** Null if it is stuck, or still on the way at the horizon. */
  arrival: number | null;
  /** On the way and out of town. */
  meals: number;
  fireMinutes: number;
  /** Today's, past and planned. */
  doings: Doing[];
}

/** The question is what the trip needs, so the party is not left to starve on what it has. */
function provide(trip: Campaign): void {
  const { members, holders } = mainBand(trip);
  if (foodDays(trip, holders) >= dailyFood(trip, members)) return;
  trip.boons.push({
    id: 'provided',
    name: '',
    holder: null,
    effects: [effect('needs-no-food')],
    endsAt: null,
    creditedOn: null,
  });
}

function isTimeToMarch(trip: Campaign): boolean {
  const left = marchMinutesLeft(trip);
  const turningIn = trip.camp.pitched && left < DAYS_MARCH && minutesUntilBedtime(trip) === 0;
  return !trip.rest && left > 0 && !turningIn && !whyStuck(trip);
}

/** Gives the minutes for which a fire was wanted. */
function spendTheNight(trip: Campaign, table: Table): number {
  const evening = trip.rest ? 0 : minutesUntilBedtime(trip);
  makeCamp(trip, table);
  passAllOf(trip, table, evening, trip.camp.pitched ? 'camp' : 'halt');
  const bedtime = trip.now;
  do sleep(trip, table);
  while (trip.rest);
  const { plan } = trip.camp.fire;
  return inTown(trip) || plan === 'none' ? 0 : trip.now - bedtime + (plan === 'now' ? evening : 0);
}

export function outlookOf(c: Campaign): Outlook {
  const trip = scratchCopy(c);
  const table = new Rehearsal();
  const midnight = (dayOf(c.now) + 1) * DAY;
  const outlook: Outlook = { arrival: null, meals: 0, fireMinutes: 0, doings: c.doings };

  while (trip.journey && travellers(trip).length && trip.now < c.now + HORIZON_DAYS * DAY) {
    const { now, lastMealDay } = trip;
    const marching = isTimeToMarch(trip);
    table.stopped = null;
    provide(trip);
    if (marching) runTheDay(trip, table);
    else outlook.fireMinutes += spendTheNight(trip, table);
    if (marching || !inTown(trip)) outlook.meals += trip.lastMealDay - lastMealDay;
    if (now < midnight) outlook.doings = structuredClone(trip.doings);
    if (!marching && whyStuck(trip)) break;
  }
  return { ...outlook, arrival: c.journey && !trip.journey ? trip.now : null };
}
