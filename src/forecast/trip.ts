import { HORIZON_DAYS } from './outlook';
import { scratchCopy, type Campaign } from '../rules/state/campaign';
import { everyoneWith, travellers } from '../rules/party/members';
import { DAY } from '../rules/basics/calendar';
import { follow, typedCourse, wayHome, type Course } from '../rules/travel/course';
import { whyStuck } from '../rules/play/day/march';
import { addFarEnd } from '../rules/map/places';
import { firstAid, nextOnTheWay, nextWhileWaiting, type Habits, type Move } from '../rules/play/day/routine';
import { rollEncountersAfresh } from '../rules/encounters/check';
import { allowForEncounters } from './encounters';
import { rollAfresh } from '../rules/weather/sky';
import type { Luck } from './luck';
import { momentOf, PICKED, TYPED, UNDER_WAY, type Conduct, type Plan } from './plan';
import { refuse } from '../rules/basics/refusal';
import type { Table } from '../rules/state/table';
import { sameGroup, groupById, type Group } from '../rules/state/group';
import { courseFor, quickestTo } from '../rules/travel/heading';
import { balanceLoads } from '../rules/travel/balance';
import { BLANK_CALENDAR } from '../rules/events/dates';
import { makeMove } from '../rules/play/day/moves';

/** A party that wakes unable to move this many mornings running is stranded. */
export const STRANDED_NIGHTS = 3;

/** A plan made ready to play. */
export interface Trip {
  /** A copy of the campaign with its course set. Trials copy it again, and never change it. */
  start: Campaign;
  /** The id of the group that makes it. */
  group: string;
  habits: Habits;
  leaveAt: number;
  /** The way home, and the time spent at the far end before taking it. */
  back: { course: Course; afterMinutes: number } | null;
  deadline: number | null;
  weatherAsRolled: boolean;
}

/** The group that makes a trip, at its start or in a later state. */
export function partyOn(trip: Trip, c = trip.start): Group {
  return groupById(c, trip.group);
}

function setCourse(c: Campaign, g: Group, { to, legs, picked }: Plan): void {
  if (to === TYPED) {
    const end = addFarEnd(c, g, 'the far end', false, legs);
    follow(g, typedCourse(c, g, legs, end.id));
  } else if (to !== UNDER_WAY) follow(g, courseFor(c, g, (to === PICKED && picked) || quickestTo(to)));
}

export function withConduct(trip: Trip, { formation, job, fire, ...habits }: Conduct): Trip {
  const start = scratchCopy(trip.start);
  const startGroup = partyOn(trip, start);
  if (formation) startGroup.formation = formation;
  if (fire) startGroup.camp.fire.plan = fire;
  if (job) for (const member of travellers(start, startGroup)) member.job = job;
  return { ...trip, start, habits };
}

/** Engines keep one copy of each string that has been a key, so the rules can compare ids and kinds by address. */
function interned(_: string, value: unknown): unknown {
  return typeof value === 'string' ? Object.keys({ [value]: 0 })[0] : value;
}

/** The trip with the campaign's own formation, jobs and fire. */
export function tripOf(c: Campaign, g: Group, plan: Plan): Trip {
  const start = JSON.parse(JSON.stringify({ ...c, ...BLANK_CALENDAR }), interned) as Campaign;
  const startGroup = sameGroup(start, g);
  if (!everyoneWith(c, g).length) refuse('There is nobody on the trip.');
  setCourse(start, startGroup, plan);
  const journey = startGroup.journey ?? refuse('Choose a destination.', 'to');
  const leaveAt = Math.max(c.now, plan.leave ? momentOf(plan.leave) : c.now);
  const deadline = plan.deadline && momentOf(plan.deadline);
  if (deadline !== null && deadline <= leaveAt)
    refuse(
      deadline <= c.now ? 'That deadline has passed.' : 'The deadline is before they leave.',
      'deadline.time',
    );
  return {
    start,
    group: g.id,
    habits: plan.conduct,
    leaveAt,
    back: plan.back ? { course: wayHome(journey), afterMinutes: plan.stayDays * DAY } : null,
    deadline,
    weatherAsRolled: plan.weatherAsRolled,
  };
}

/** The campaign that one trial plays on. */
export function dealt({ start, weatherAsRolled }: Trip, luck: Luck): Campaign {
  const c = scratchCopy(start);
  c.dice = luck.dice;
  if (!weatherAsRolled) rollAfresh(c, luck.sky);
  for (const g of c.groups) rollEncountersAfresh(c, g, luck.sky);
  return c;
}

export type Fate = 'arrived' | 'dead' | 'stranded' | 'overdue';

export interface Ending {
  fate: Fate;
  /** When a trip there and back got there. */
  farEndAt: number | null;
  encounters: number;
}

/** Plays the trip to its end on `c`. `watch` sees the campaign after each move. */
export function playTrip(
  c: Campaign,
  g: Group,
  table: Table,
  trip: Trip,
  watch: (move: Move) => void,
): Ending {
  const { habits, back } = trip;
  const horizon = trip.leaveAt + (back?.afterMinutes ?? 0) + HORIZON_DAYS * DAY;
  let waitUntil = trip.leaveAt;
  let farEndAt: number | null = null;
  let [nightsStuck, marched, leading] = [0, false, false];
  const allowance = allowForEncounters(c, g, table);
  const end = (fate: Fate): Ending => ({ fate, farEndAt, encounters: allowance.count });
  function nextMove(waiting: boolean): Move {
    const heldUp = allowance.holdUp();
    if (heldUp) return firstAid(c, g, habits) ?? heldUp;
    return waiting ? nextWhileWaiting(c, g, habits, waitUntil) : nextOnTheWay(c, g, habits);
  }

  for (;;) {
    if (!everyoneWith(c, g).length) return end('dead');
    if (!g.journey) {
      if (!back || farEndAt !== null) return end('arrived');
      [farEndAt, waitUntil] = [c.now, c.now + back.afterMinutes];
      follow(g, back.course);
      if (leading) balanceLoads(c, g);
    }
    if (c.now >= horizon) return end('overdue');
    if (nightsStuck >= STRANDED_NIGHTS) return end('stranded');

    const waiting = c.now < waitUntil;
    const move = nextMove(waiting);
    makeMove(c, g, table, move);
    watch(move);
    leading ||= move.type === 'leadTheDogs';
    marched ||= g.trailMinutes > 0;
    if (waiting || move.type !== 'longRest' || g.rest) continue;
    nightsStuck = !marched && whyStuck(c, g) ? nightsStuck + 1 : 0;
    marched = false;
  }
}
