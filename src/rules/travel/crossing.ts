import { drawnLength, headingAlong } from '../../geometry/lines';
import { apart, ORIGIN, type Point } from '../../geometry/points';
import { say } from '../basics/sentences';
import { areTogether, milesApart, WITHIN_HAIL } from '../map/apart';
import { positionOf } from '../map/position';
import { passageUnderWay, positionOn, whereText } from '../map/whereabouts';
import { travellers } from '../party/members';
import type { Campaign } from '../state/campaign';
import { type Group, playedGroups, groupCalled } from '../state/group';
import { onBehalfOf, stopClock, type Table } from '../state/table';

/** Groups that have met must get this many miles apart before they can meet again. */
export const OUT_OF_TOUCH = 2 * WITHIN_HAIL;

/** How a group is moving over the map, at one pace along one leg. */
export interface Motion {
  g: Group;
  point: Point;
  /** Miles east and north in a minute. */
  step: Point;
  speed: number;
  /** Minutes until its line next bends. */
  straight: number;
}

/** `behind` is the minutes for which it has kept this pace since its journey was last brought up to date. */
export function motionOf(c: Campaign, g: Group, stepsAMinute: number, behind = 0): Motion {
  const on = stepsAMinute && g.at === null && g.journey ? positionOn(g.journey) : undefined;
  if (!on) return { g, point: positionOf(c, g), step: ORIGIN, speed: 0, straight: Infinity };
  const { line, steps } = on.leg;
  const { point, towards, straight } = headingAlong(line, 1 - (on.left - stepsAMinute * behind) / steps);
  const speed = (drawnLength(line) * stepsAMinute) / steps;
  const step = { x: towards.x * speed, y: towards.y * speed };
  return { g, point, step, speed, straight: speed ? straight / speed : Infinity };
}

function haveMet(one: Group, other: Group): boolean {
  return one.beside.includes(other.id);
}

function setMet(one: Group, other: Group, met: boolean): void {
  one.beside = [...one.beside.filter((id) => id !== other.id), ...(met ? [other.id] : [])];
  other.beside = [...other.beside.filter((id) => id !== one.id), ...(met ? [one.id] : [])];
}

function eachPair<T>(all: readonly T[], work: (one: T, other: T) => void): void {
  for (let i = 0; i < all.length; i++)
    for (let j = i + 1; j < all.length; j++) work(all[i] as T, all[j] as T);
}

/** The least time in which the distance between two groups could change by `miles`. */
function minutesToCover(one: Motion, other: Motion, miles: number): number {
  const whileStraight = Math.min(miles / apart(one.step, other.step), one.straight, other.straight);
  return Math.max(miles / (one.speed + other.speed), whileStraight);
}

function minutesToChange(one: Motion, other: Motion): number {
  const [miles, met] = [apart(one.point, other.point), haveMet(one.g, other.g)];
  const gap = met ? OUT_OF_TOUCH - miles : miles - WITHIN_HAIL;
  if (gap > 0) return Math.max(1, Math.floor(minutesToCover(one, other, gap)));
  return met || one.speed || other.speed || canMeet(one.g, other.g) ? 1 : Infinity;
}

/** No two groups can meet or part sooner than this. */
export function minutesToCrossing(motions: readonly Motion[]): number {
  let minutes = Infinity;
  eachPair(motions, (one, other) => (minutes = Math.min(minutes, minutesToChange(one, other))));
  return minutes;
}

/** Two places are two places, however near, and a passage is boarded only at its ends. */
function canMeet(one: Group, other: Group): boolean {
  if (one.at !== null && other.at !== null) return one.at === other.at;
  return !passageUnderWay(one) && !passageUnderWay(other);
}

type Moving = Pick<Motion, 'point' | 'step'>;

export function isClosing(one: Moving, other: Moving): boolean {
  const next = ({ point, step }: Moving): Point => ({ x: point.x + step.x, y: point.y + step.y });
  // Positions are kept to a few inches, which must not pass for a difference in pace.
  return apart(next(one), next(other)) < apart(one.point, other.point) - 1e-6;
}

function meet(c: Campaign, table: Table, one: Group, other: Group): void {
  setMet(one, other, true);
  if (!travellers(c, one).length || !travellers(c, other).length) return;
  const where = whereText(c, other.at === null ? one : other);
  const text = say`${one} and ${groupCalled(c, other)} meet ${where}.`;
  for (const g of [one, other])
    onBehalfOf(table, g, () =>
      table.tell?.({ kind: 'party', rule: 'party.groups', to: 'all', weight: 'turning', text }),
    );
  onBehalfOf(table, table.about === other ? other : one, () => stopClock(table, 'meeting', text));
}

/** Groups meet at a place, or in the minute when they are nearest to each other within hail. Gives whether any did. */
export function crossPaths(c: Campaign, table: Table, motions: readonly Motion[]): boolean {
  const { stopped } = table;
  eachPair(motions, (one, other) => {
    const miles = apart(one.point, other.point);
    if (haveMet(one.g, other.g)) {
      if (miles > OUT_OF_TOUCH) setMet(one.g, other.g, false);
    } else if (miles <= WITHIN_HAIL && canMeet(one.g, other.g) && !isClosing(one, other))
      meet(c, table, one.g, other.g);
  });
  return table.stopped !== stopped;
}

/** After a command: groups that the DM has split or put on one spot need no telling that they are together. */
export function noteWhoIsTogether(c: Campaign): void {
  const played = playedGroups(c);
  eachPair(played, (one, other) => {
    const miles = milesApart(c, one, other);
    const met = haveMet(one, other) ? miles <= OUT_OF_TOUCH : !miles && areTogether(c, one, other);
    if (met !== haveMet(one, other)) setMet(one, other, met);
  });
}
