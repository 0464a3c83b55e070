import { dailyFeed, EATERS, feedHeld } from '../rules/animals/feed';
import { scratchCopy, type Campaign } from '../rules/campaign';
import { dailyFood, foodDays } from '../rules/food/rations';
import { mainBand } from '../rules/party/bands';
import { effect } from '../rules/party/boon-kinds';
import { travellers } from '../rules/party/members';
import { DAY, dayOf } from '../rules/time/calendar';
import type { Doing } from '../rules/time/schema';
import { whyStuck } from '../rules/travel/day';
import { makeMove, nextOnTheWay, USUAL_HABITS, type Move } from '../rules/travel/routine';
import { inTown } from '../rules/travel/whereabouts';
import { Rehearsal } from './rehearsal';

export const HORIZON_DAYS = 60;

/** How the journey goes on middling luck, by the routine that the forecast follows. */
export interface Outlook {
  /** Null if it is stuck, or still on the way at the horizon. */
  arrival: number | null;
  /** On the way and out of town. */
  meals: number;
  fireMinutes: number;
  /** Today's, past and planned. */
  doings: Doing[];
}

const PROVIDED = 'provided';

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

function wantsFire({ camp }: Campaign, move: Move): boolean {
  return (
    camp.pitched && (camp.fire.plan === 'now' || (camp.fire.plan === 'night' && move.type === 'longRest'))
  );
}

export function outlookOf(c: Campaign): Outlook {
  const trip = scratchCopy(c);
  const table = new Rehearsal();
  const midnight = (dayOf(c.now) + 1) * DAY;
  const outlook: Outlook = { arrival: null, meals: 0, fireMinutes: 0, doings: c.doings };

  while (trip.journey && travellers(trip).length && trip.now < c.now + HORIZON_DAYS * DAY) {
    const { now, lastMealDay } = trip;
    provide(trip);
    const move = nextOnTheWay(trip, USUAL_HABITS);
    makeMove(trip, table, move);
    const marched = move.type === 'runTheDay' || move.type === 'travel';
    if (marched || !inTown(trip)) outlook.meals += trip.lastMealDay - lastMealDay;
    if (wantsFire(trip, move)) outlook.fireMinutes += trip.now - now;
    if (now < midnight) outlook.doings = trip.doings.map((doing) => ({ ...doing }));
    if (move.type === 'longRest' && !trip.rest && whyStuck(trip)) break;
  }
  return { ...outlook, arrival: c.journey && !trip.journey ? trip.now : null };
}
