import { apart, between, ORIGIN, type Point } from '../../geometry/points';
import { say } from '../basics/sentences';
import { least } from '../basics/sums';
import { WITHIN_HAIL } from '../map/apart';
import { passageUnderWay } from '../map/whereabouts';
import { travellers } from '../party/members';
import type { Campaign } from '../state/campaign';
import type { Conditions } from '../state/conditions';
import type { Timetable } from '../state/events';
import { partyWord, type Group } from '../state/group';
import type { Table } from '../state/table';
import type { TimedRule } from '../state/timed-rule';
import { isClosing, motionOf, type Motion } from '../travel/crossing';
import { placeOf } from './dates';
import { progressOf } from './rounds';
import { meetMover } from './timetables';
import { positionOf } from '../map/position';

/** In miles. A mover goes straight where a road winds, so it counts from further off than another group would. */
export const PASSING_MILES = 1;
/** One that has passed must get this far away before it can pass again. */
const WELL_CLEAR = 2 * PASSING_MILES;
const SAME_SPOT = 0.001;

interface Track extends Pick<Motion, 'point' | 'step' | 'speed'> {
  mover: Timetable;
  /** The place where it is staying, or the two that it is between. */
  ends: string[];
}

/** None while it is off the map, or on its way to or from somewhere that is. */
function trackOf(c: Campaign, mover: Timetable): Track | undefined {
  const progress = mover.round && progressOf(mover.round, c.now);
  if (!progress || !('visit' in progress)) return undefined;
  const to = placeOf(c, progress.visit);
  if (progress.state === 'there')
    return to && { mover, point: to.position, step: ORIGIN, speed: 0, ends: [to.id] };
  const from = progress.left && placeOf(c, progress.left);
  if (!from || !to) return undefined;
  const point = between(from.position, to.position, progress.share);
  const minutes = progress.visit.from - c.now;
  const step: Point = { x: (to.position.x - point.x) / minutes, y: (to.position.y - point.y) / minutes };
  return { mover, point, step, speed: apart(step, ORIGIN), ends: [from.id, to.id] };
}

function tracksOf(c: Campaign): Track[] {
  return c.timetables.flatMap((mover) => trackOf(c, mover) ?? []);
}

function ownMotion(c: Campaign, g: Group, { pace }: Conditions): Motion {
  return motionOf(c, g, pace?.stepsAMinute ?? 0);
}

/** A place that the mover calls at has its own news of it. */
function isAtItsStop(g: Group, { ends }: Track): boolean {
  return g.at !== null && ends.includes(g.at);
}

function minutesToChange(g: Group, own: Motion, track: Track): number {
  if (isAtItsStop(g, track)) return Infinity;
  const miles = apart(own.point, track.point);
  const gap = g.passed.includes(track.mover.id) ? WELL_CLEAR - miles : miles - PASSING_MILES;
  const speed = own.speed + track.speed;
  return speed ? Math.max(1, Math.floor(gap / speed)) : Infinity;
}

function tellPassing(c: Campaign, g: Group, table: Table, { mover }: Track, miles: number): void {
  const party = partyWord(c, g);
  const text =
    miles <= WITHIN_HAIL
      ? say`${mover} crosses the ${party}’s path.`
      : say`${mover} passes ${{ miles }} from the ${party}.`;
  meetMover(table, mover, text);
}

function hasPassed(c: Campaign, g: Group, table: Table, own: Motion, track: Track): boolean {
  const miles = apart(own.point, track.point);
  if (g.passed.includes(track.mover.id)) return miles <= WELL_CLEAR;
  if (!track.speed || miles > PASSING_MILES || isAtItsStop(g, track) || isClosing(own, track)) return false;
  if (travellers(c, g).length && passageUnderWay(g)?.by !== 'portal') tellPassing(c, g, table, track, miles);
  return true;
}

/** Stops the clock in the minute when something on its way between stops is nearest to a group. Only play needs to know. */
export const moversPass: TimedRule = {
  inPlay: (c, g, _, table) => !!table.tell && !g.search && c.timetables.some(({ round }) => round),
  // Those who set out together, or one close behind the other, need no telling.
  begin(c, g) {
    const here = positionOf(c, g);
    for (const { mover, point } of tracksOf(c))
      if (apart(here, point) < SAME_SPOT && !g.passed.includes(mover.id)) g.passed = [...g.passed, mover.id];
  },
  dueIn(c, g, conditions) {
    const own = ownMotion(c, g, conditions);
    return least(tracksOf(c), (track) => minutesToChange(g, own, track));
  },
  pass(c, g, table, conditions) {
    const own = ownMotion(c, g, conditions);
    const passed = tracksOf(c).filter((track) => hasPassed(c, g, table, own, track));
    g.passed = passed.map(({ mover }) => mover.id);
  },
};
