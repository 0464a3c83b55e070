import { HORIZON_DAYS } from '../engine/outlook';
import { scratchCopy, type Campaign } from '../rules/campaign';
import { refuse } from '../rules/command';
import type { Table } from '../rules/dice/table';
import { travellers } from '../rules/party/members';
import { DAY } from '../rules/time/calendar';
import { courses, follow, typedCourse, type Course } from '../rules/travel/course';
import { whyStuck } from '../rules/travel/day';
import { addFarEnd } from '../rules/travel/places';
import { makeMove, nextOnTheWay, nextWhileWaiting, type Habits, type Move } from '../rules/travel/routine';
import { reversed } from '../rules/travel/roads';
import { destinationOf } from '../rules/travel/whereabouts';
import { rollAfresh } from '../rules/weather/sky';
import type { Luck } from './luck';
import { momentOf, TYPED, UNDER_WAY, type Conduct, type Plan } from './plan';

/** A party that wakes unable to move this many mornings running is stranded. */
export const STRANDED_NIGHTS = 3;

/** A plan made ready to play. */
export interface Trip {
  /** A copy of the campaign with its course set. Trials copy it again, and never change it. */
  start: Campaign;
  habits: Habits;
  leaveAt: number;
  /** The way home, and the time spent at the far end before taking it. */
  back: { course: Course; afterMinutes: number } | null;
  deadline: number | null;
  weatherAsRolled: boolean;
}

function setCourse(c: Campaign, { to, legs }: Plan): void {
  if (to === TYPED) {
    const end = addFarEnd(c, 'the far end', false, legs);
    follow(c, typedCourse(c, legs, end.id));
  } else if (to !== UNDER_WAY) follow(c, courses(c).get(to) ?? refuse('No known route leads there.', 'to'));
}

export function withConduct(trip: Trip, { formation, job, fire, ...habits }: Conduct): Trip {
  const start = scratchCopy(trip.start);
  if (formation) start.formation = formation;
  if (fire) start.camp.fire.plan = fire;
  if (job) for (const member of start.members) member.job = job;
  return { ...trip, start, habits };
}

/** The trip with the campaign's own formation, jobs and fire. */
export function tripOf(c: Campaign, plan: Plan): Trip {
  // Parsing interns short strings, so that the rules compare ids and kinds by address. A worker's copy of them is not.
  const start = JSON.parse(JSON.stringify(c)) as Campaign;
  if (!travellers(c).length) refuse('There is nobody on the trip.');
  setCourse(start, plan);
  const journey = start.journey ?? refuse('Choose a destination.', 'to');
  const leaveAt = Math.max(c.now, plan.leave ? momentOf(plan.leave) : c.now);
  const deadline = plan.deadline && momentOf(plan.deadline);
  if (deadline !== null && deadline <= leaveAt)
    refuse(
      deadline <= c.now ? 'That deadline has passed.' : 'The deadline is before they leave.',
      'deadline.time',
    );
  const course = { origin: destinationOf(journey), legs: reversed(journey.legs, journey.origin), covered: 0 };
  return {
    start,
    habits: plan.conduct,
    leaveAt,
    back: plan.back ? { course, afterMinutes: plan.stayDays * DAY } : null,
    deadline,
    weatherAsRolled: plan.weatherAsRolled,
  };
}

/** The campaign that one trial plays on. */
export function dealt({ start, weatherAsRolled }: Trip, luck: Luck): Campaign {
  const c = scratchCopy(start);
  c.dice = luck.dice;
  if (!weatherAsRolled) rollAfresh(c, luck.sky);
  return c;
}

export type Fate = 'arrived' | 'dead' | 'stranded' | 'overdue';

export interface Ending {
  fate: Fate;
  /** When a trip there and back got there. */
  farEndAt: number | null;
}

/** Plays the trip to its end on `c`. `watch` sees the campaign after each move. */
export function playTrip(c: Campaign, table: Table, trip: Trip, watch: (move: Move) => void): Ending {
  const { habits, back } = trip;
  const horizon = trip.leaveAt + (back?.afterMinutes ?? 0) + HORIZON_DAYS * DAY;
  let waitUntil = trip.leaveAt;
  let farEndAt: number | null = null;
  let [nightsStuck, marched] = [0, false];
  const end = (fate: Fate): Ending => ({ fate, farEndAt });

  for (;;) {
    if (!travellers(c).length) return end('dead');
    if (!c.journey) {
      if (!back || farEndAt !== null) return end('arrived');
      [farEndAt, waitUntil] = [c.now, c.now + back.afterMinutes];
      follow(c, back.course);
    }
    if (c.now >= horizon) return end('overdue');
    if (nightsStuck >= STRANDED_NIGHTS) return end('stranded');

    const waiting = c.now < waitUntil;
    const move = waiting ? nextWhileWaiting(c, habits, waitUntil) : nextOnTheWay(c, habits);
    makeMove(c, table, move);
    watch(move);
    marched ||= c.trailMinutes > 0;
    if (waiting || move.type !== 'longRest' || c.rest) continue;
    nightsStuck = !marched && whyStuck(c) ? nightsStuck + 1 : 0;
    marched = false;
  }
}
