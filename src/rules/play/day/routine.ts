import { errandFor, woodGathered } from '../../camp/errands';
import { fireWorksIn, woodMinutes, woodHeld } from '../../camp/fire';
import type { Campaign } from '../../state/campaign';
import { swimmers } from '../../cold/frigid';
import { maxWarmth, warmthOf } from '../../cold/warmth';
import { DRYING_MINUTES, isWet } from '../../cold/wet';
import { isDying } from '../../party/hit-points';
import { travellers, everyoneWith } from '../../party/members';
import { LONG_REST } from '../../state/rest';
import { wrap } from '../../basics/sums';
import { DAY, HOUR, minutesUntil } from '../../basics/calendar';
import { conditionsOf } from '../time/conditions';
import { isSevere } from '../../state/weather';
import { spellAt, weatherAt } from '../../weather/sky';
import {
  minutesLeftOf,
  minutesMarched,
  teamsToRest,
  whyDogsAreSpent,
  whyStuck,
  marchMinutesLeft,
} from './march';
import { remedyForSpentDogs } from './spent-dogs';
import { coldestOf, minutesOfWarmth, lossInTheOpen } from '../../travel/chill';
import { DAYS_MARCH } from '../../travel/forced-march';
import { isHeldByGrounded } from '../../travel/speed';
import { inTown, passageAhead, placeHere } from '../../map/whereabouts';
import { type Table, waiveStop } from '../../state/table';
import { minutesUntilBedtime, minutesAwake } from '../../camp/bedtime';
import { isCovered } from '../../state/camp';
import { campSpots } from '../../camp/tonight';
import { groupBoons } from '../../party/boons';
import { lostOf, type Group } from '../../state/group';

/** How a party behaves when nobody is asked. */
export interface Habits {
  /** On the move each day. */
  hours: number;
  pushDogs: boolean;
  /** Whether they stop as soon as a blizzard catches them on the trail. */
  sitOutBlizzards: boolean;
  /** Whether they leave a town or a camp in Severe weather. */
  pressOn: boolean;
  /** Whether they stop and light a fire for anyone who is wet. */
  dryOut: boolean;
  /** Whether the dying are always stabilised, or left to their death saves. */
  stabilise: boolean;
}

/** What "Run the day" does. */
export const USUAL_HABITS: Habits = {
  hours: DAYS_MARCH / HOUR,
  pushDogs: false,
  sitOutBlizzards: false,
  pressOn: false,
  dryOut: false,
  stabilise: false,
};

/** Each is the command of that name, so a routine does nothing that a DM could not. */
export type Move =
  | { type: 'restTheDogs' | 'makeCamp' | 'doJobs' | 'passEvening' | 'longRest' | 'rollDeathSaves' }
  | { type: 'feedTheDogs' | 'leadTheDogs' }
  | { type: 'warmUp'; byFire: boolean }
  | { type: 'travel' | 'halt'; minutes: number }
  | { type: 'stabilise'; member: string }
  | { type: 'climbOut'; members: string[] };

export function firstAid(c: Campaign, g: Group, habits: Habits): Move | null {
  const dying = c.members.some(isDying) && everyoneWith(c, g).find(isDying);
  if (dying) return habits.stabilise ? { type: 'stabilise', member: dying.id } : { type: 'rollDeathSaves' };
  const inWater = swimmers(c, g);
  return inWater.length ? { type: 'climbOut', members: inWater.map((member) => member.id) } : null;
}

function sitUp(c: Campaign, g: Group, minutes: number): Move {
  return g.camp.pitched || inTown(c, g) ? { type: 'halt', minutes } : { type: 'makeCamp' };
}

/** Camp by day, for `minutes` at most, and sleep by night. */
function stayPut(c: Campaign, g: Group, minutes = Infinity): Move {
  const evening = minutesUntilBedtime(c);
  if (g.rest || !evening) return { type: 'longRest' };
  return evening <= minutes ? { type: 'passEvening' } : sitUp(c, g, minutes);
}

function isStormboundInTown(c: Campaign, g: Group, habits: Habits): boolean {
  return !habits.pressOn && inTown(c, g) && isSevere(weatherAt(c, c.now - 1));
}

/** A party that has marched, or sat up until bedtime, sleeps before it moves again. */
function isTurningIn(c: Campaign, g: Group, habits: Habits): boolean {
  if (minutesUntilBedtime(c) || !(g.camp.pitched || isStormboundInTown(c, g, habits))) return false;
  const last = g.doings.at(-1);
  return minutesMarched(c, g) > 0 || (last?.to === c.now && last.activity !== 'long-rest');
}

function couldDrySomeone(c: Campaign, g: Group): boolean {
  if (lostOf(c, g) || !travellers(c, g).some(isWet)) return false;
  return (
    inTown(c, g) ||
    (woodMinutes(c, g, g.camp.fire.poundsAnHour) >= DRYING_MINUTES &&
      fireWorksIn(c, 'open', weatherAt(c, c.now)))
  );
}

/** A party that has sheltered from the cold stays until it could keep going this long, or to the day's end. */
const WORTH_BREAKING_CAMP = 4 * HOUR;

/** Why the party shelters rather than marches, and how long before it thinks again. */
export interface Wait {
  reason: 'storm' | 'cold';
  minutes: number;
}

function minutesOfThisWeather(c: Campaign): number {
  return (spellAt(c, c.now)?.to ?? Infinity) - c.now;
}

/** Someone who is as warm as they can be has nothing to wait for. */
function isTooCold(c: Campaign, g: Group, left: number, warmFor: number): boolean {
  const wanted = g.camp.pitched || inTown(c, g) ? Math.min(left, WORTH_BREAKING_CAMP) : 1;
  if (warmFor >= wanted) return false;
  const coldest = coldestOf(c, g);
  return !!coldest && warmthOf(c, coldest) < maxWarmth(c, coldest) && (inTown(c, g) || campWouldHelp(c, g));
}

/** Nobody shelters while someone is lost outside. */
export function waitOf(
  c: Campaign,
  g: Group,
  habits: Habits,
  left: number,
  warmFor = minutesOfWarmth(c, g),
): Wait | null {
  if (lostOf(c, g) || passageAhead(g)?.sheltered) return null;
  const weather = weatherAt(c, c.now);
  const stormbound =
    (habits.sitOutBlizzards && weather === 'blizzard') ||
    (!habits.pressOn && isSevere(weather) && (g.camp.pitched || inTown(c, g) || isHeldByGrounded(c, g)));
  if (stormbound) return { reason: 'storm', minutes: minutesOfThisWeather(c) };
  return isTooCold(c, g, left, warmFor) ? { reason: 'cold', minutes: HOUR } : null;
}

/** Waits awake, no later than bedtime, and fetches wood once the fire has none. */
export function shelter(c: Campaign, g: Group, { minutes }: Wait): Move {
  if (conditionsOf(c, g, 'camp').fire === 'no-wood' && errandFor(c, g)?.job === 'wood')
    return { type: 'doJobs' };
  return sitUp(c, g, Math.min(minutes, minutesUntilBedtime(c) || Infinity));
}

/** As far as the day and their warmth allow. Where warmth is counted, they think again when the weather turns. */
function stretchOf(c: Campaign, g: Group, left: number, warmFor: number): number {
  const minutes = left + (g.handling.holdUp?.minutesLeft ?? 0);
  if (!c.house.coldAwake.warmth || passageAhead(g)?.sheltered) return minutes;
  return Math.min(minutes, minutesOfThisWeather(c), warmFor || HOUR);
}

export function march(
  c: Campaign,
  g: Group,
  habits: Habits,
  left: number,
  warmFor = minutesOfWarmth(c, g),
): Move {
  const isSpent = !habits.pushDogs && whyDogsAreSpent(c, g) !== null;
  const remedy = isSpent && remedyForSpentDogs(c, g);
  if (remedy) return { type: remedy };
  const driveOn = habits.pushDogs || isSpent || !!g.rest;
  if (driveOn || !teamsToRest(c, g).length)
    return { type: 'travel', minutes: stretchOf(c, g, left, warmFor) };
  const wantsTents = c.house.coldAwake.warmth && !g.camp.pitched && !inTown(c, g);
  return { type: wantsTents ? 'makeCamp' : 'restTheDogs' };
}

/** What a party that is going nowhere before `until` does next. */
export function nextWhileWaiting(c: Campaign, g: Group, habits: Habits, until: number): Move {
  const left = until - c.now;
  const aid = firstAid(c, g, habits);
  const leavesTonight = left <= DAY && wrap(until - c.house.bedtime, DAY) < LONG_REST;
  const lastNight = left > LONG_REST && !minutesUntilBedtime(c);
  if (aid || g.rest || !leavesTonight || lastNight) return aid ?? stayPut(c, g, left);
  // They turn in early, if there is still time to sleep first.
  return left === LONG_REST ? { type: 'longRest' } : sitUp(c, g, left > LONG_REST ? left - LONG_REST : left);
}

/** Whether it has been on a passage since it last slept. */
function hasLandedToday({ doings }: Group): boolean {
  let landed = false;
  for (const { activity } of doings) landed = activity === 'passage' || (landed && activity !== 'long-rest');
  return landed;
}

/** A party that lands late in the day has its whole march in hand, but not the night to make it in. */
function minutesLeftToday(c: Campaign, g: Group, habits: Habits): number {
  if (passageAhead(g)) return marchMinutesLeft(c, g);
  const left = minutesLeftOf(c, g, habits.hours * HOUR);
  return hasLandedToday(g) ? Math.min(left, minutesUntilBedtime(c)) : left;
}

/** What a party on a journey does next: march its hours, camp until bedtime, sleep, and so again. A caller that knows whether it `isStuck` spares working out the pace. */
export function nextOnTheWay(c: Campaign, g: Group, habits: Habits, isStuck?: boolean): Move {
  const aid = firstAid(c, g, habits);
  if (aid) return aid;
  if (g.rest) return stayPut(c, g);
  const left = minutesLeftToday(c, g, habits);
  if (left <= 0 || isTurningIn(c, g, habits) || (isStuck ?? whyStuck(c, g))) return stayPut(c, g);
  if (habits.dryOut && couldDrySomeone(c, g)) return { type: 'warmUp', byFire: true };
  const warmFor = minutesOfWarmth(c, g);
  const wait = waitOf(c, g, habits, left, warmFor);
  if (!wait) return march(c, g, habits, left, warmFor);
  return minutesUntilBedtime(c) ? shelter(c, g, wait) : stayPut(c, g);
}

/** What a party that is going nowhere does next. */
export function nextWhileStaying(c: Campaign, g: Group, habits: Habits): Move {
  const awake = minutesAwake(c, g);
  if (!awake || minutesUntilBedtime(c)) return firstAid(c, g, habits) ?? stayPut(c, g);
  return firstAid(c, g, habits) ?? sitUp(c, g, minutesUntil(c.now, c.house.bedtime + LONG_REST));
}

/** The routine rests the dogs by itself, and goes on through places short of `goal` that have no notes. */
export function waiveWayside(c: Campaign, g: Group, table: Table, goal?: string): void {
  waiveStop(table, 'dogs-due');
  const here = placeHere(c, g);
  if (g.journey && here && here.id !== goal && !here.notes) waiveStop(table, 'way');
}

/** Whether a camp here would give the coldest a fire, or at least cover from a storm. If not, stopping only wastes time. */
function campWouldHelp(c: Campaign, g: Group): boolean {
  const [weather, coldest] = [weatherAt(c, c.now), coldestOf(c, g)];
  const spot = campSpots(c, g).find(({ member }) => member === coldest);
  if (!spot) return false;
  if (isSevere(weather)) return isCovered(spot.shelter);
  if (g.camp.fire.plan !== 'needed' && g.camp.fire.plan !== 'now') return false;
  if (!fireWorksIn(c, spot.shelter, weather)) return false;
  if (woodHeld(c, g) >= 1 || groupBoons(c, g, 'magic-fire').length) return true;
  return woodGathered(c, g) > 2 * lossInTheOpen(c, spot.member, weather);
}
