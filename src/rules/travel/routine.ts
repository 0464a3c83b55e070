import { errandFor } from '../camp/errands';
import { fireWorksIn, woodMinutes } from '../camp/fire';
import { makeCamp } from '../camp/pitch';
import { doJobs, passEvening, shiftMinutesLeft } from '../camp/work';
import type { Campaign } from '../campaign';
import { climbOut, swimmers } from '../cold/frigid';
import { warmUp } from '../cold/warm-up';
import { maxWarmth, warmthOf } from '../cold/warmth';
import { DRYING_MINUTES, isWet } from '../cold/wet';
import type { Table } from '../dice/table';
import { rollDeathSaves } from '../party/death-saves';
import { isDying, stabilise } from '../party/hit-points';
import { memberById, travellers } from '../party/members';
import { sleep } from '../rest/long';
import { LONG_REST } from '../rest/schema';
import { wrap } from '../sums';
import { DAY, HOUR } from '../time/calendar';
import { conditionsOf } from '../time/conditions';
import { halt } from '../time/halt';
import { isSevere } from '../weather/schema';
import { spellAt, weatherAt } from '../weather/sky';
import {
  minutesMarched,
  minutesUntilBedtime,
  restTheDogs,
  teamsToRest,
  travel,
  whyDogsAreSpent,
  whyStuck,
} from './day';
import { campWouldHelp, coldestOf, minutesOfWarmth } from './chill';
import { DAYS_MARCH } from './forced-march';
import { inTown } from './whereabouts';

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
  | { type: 'warmUp'; byFire: boolean }
  | { type: 'travel' | 'halt'; minutes: number }
  | { type: 'stabilise'; member: string }
  | { type: 'climbOut'; members: string[] };

function firstAid(c: Campaign, habits: Habits): Move | null {
  const dying = c.members.find(isDying);
  if (dying) return habits.stabilise ? { type: 'stabilise', member: dying.id } : { type: 'rollDeathSaves' };
  const inWater = swimmers(c);
  return inWater.length ? { type: 'climbOut', members: inWater.map((member) => member.id) } : null;
}

function sitUp(c: Campaign, minutes: number): Move {
  return c.camp.pitched || inTown(c) ? { type: 'halt', minutes } : { type: 'makeCamp' };
}

/** Camp by day, for `minutes` at most, and sleep by night. */
function stayPut(c: Campaign, minutes = Infinity): Move {
  const evening = minutesUntilBedtime(c);
  if (c.rest || !evening) return { type: 'longRest' };
  return evening <= minutes ? { type: 'passEvening' } : sitUp(c, minutes);
}

function isStormboundInTown(c: Campaign, habits: Habits): boolean {
  return !habits.pressOn && inTown(c) && isSevere(weatherAt(c, c.now - 1));
}

/** A party that has marched, or sat up until bedtime, sleeps before it moves again. */
function isTurningIn(c: Campaign, habits: Habits): boolean {
  if (minutesUntilBedtime(c) || !(c.camp.pitched || isStormboundInTown(c, habits))) return false;
  const last = c.doings.at(-1);
  return minutesMarched(c) > 0 || (last?.to === c.now && last.activity !== 'long-rest');
}

function couldDrySomeone(c: Campaign): boolean {
  if (c.search || !travellers(c).some(isWet)) return false;
  return (
    inTown(c) ||
    (woodMinutes(c, c.camp.fire.poundsAnHour) >= DRYING_MINUTES &&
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
function isTooCold(c: Campaign, left: number): boolean {
  const wanted = c.camp.pitched || inTown(c) ? Math.min(left, WORTH_BREAKING_CAMP) : 1;
  if (minutesOfWarmth(c) >= wanted) return false;
  const coldest = coldestOf(c);
  return !!coldest && warmthOf(c, coldest) < maxWarmth(c, coldest) && (inTown(c) || campWouldHelp(c));
}

/** Nobody shelters while someone is lost outside. */
export function waitOf(c: Campaign, habits: Habits, left: number): Wait | null {
  if (c.search) return null;
  const weather = weatherAt(c, c.now);
  const stormbound =
    (habits.sitOutBlizzards && weather === 'blizzard') ||
    (!habits.pressOn && isSevere(weather) && (c.camp.pitched || inTown(c)));
  if (stormbound) return { reason: 'storm', minutes: minutesOfThisWeather(c) };
  return isTooCold(c, left) ? { reason: 'cold', minutes: HOUR } : null;
}

/** Waits awake, no later than bedtime, and fetches wood once the fire has none. */
export function shelter(c: Campaign, { minutes }: Wait): Move {
  if (conditionsOf(c, 'camp').fire === 'no-wood' && errandFor(c)?.job === 'wood') return { type: 'doJobs' };
  return sitUp(c, Math.min(minutes, minutesUntilBedtime(c) || Infinity));
}

/** As far as the day and their warmth allow. Where warmth is counted, they think again when the weather turns. */
function stretchOf(c: Campaign, left: number): number {
  const minutes = left + (c.handling.holdUp?.minutesLeft ?? 0);
  if (!c.house.coldAwake.warmth) return minutes;
  return Math.min(minutes, minutesOfThisWeather(c), minutesOfWarmth(c) || HOUR);
}

export function march(c: Campaign, habits: Habits, left: number): Move {
  // Dogs that no rest would mend are driven on, since waiting would only starve them further.
  const driveOn = habits.pushDogs || whyDogsAreSpent(c) !== null || !!c.rest;
  if (driveOn || !teamsToRest(c).length) return { type: 'travel', minutes: stretchOf(c, left) };
  const wantsTents = c.house.coldAwake.warmth && !c.camp.pitched && !inTown(c);
  return { type: wantsTents ? 'makeCamp' : 'restTheDogs' };
}

/** What a party that is going nowhere before `until` does next. */
export function nextWhileWaiting(c: Campaign, habits: Habits, until: number): Move {
  const left = until - c.now;
  const aid = firstAid(c, habits);
  const leavesTonight = left <= DAY && wrap(until - c.house.bedtime, DAY) < LONG_REST;
  const lastNight = left > LONG_REST && !minutesUntilBedtime(c);
  if (aid || c.rest || !leavesTonight || lastNight) return aid ?? stayPut(c, left);
  // They turn in early, if there is still time to sleep first.
  return left === LONG_REST ? { type: 'longRest' } : sitUp(c, left > LONG_REST ? left - LONG_REST : left);
}

/** What a party on a journey does next: march its hours, camp until bedtime, sleep, and so again. */
export function nextOnTheWay(c: Campaign, habits: Habits): Move {
  const aid = firstAid(c, habits);
  if (aid) return aid;
  const left = habits.hours * HOUR - minutesMarched(c);
  if (c.rest || left <= 0 || isTurningIn(c, habits) || whyStuck(c)) return stayPut(c);
  if (habits.dryOut && couldDrySomeone(c)) return { type: 'warmUp', byFire: true };
  const wait = waitOf(c, habits, left);
  if (!wait) return march(c, habits, left);
  return minutesUntilBedtime(c) ? shelter(c, wait) : stayPut(c);
}

export function makeMove(c: Campaign, table: Table, move: Move): void {
  table.stopped = null;
  switch (move.type) {
    case 'doJobs':
      return doJobs(c, table, shiftMinutesLeft(c));
    case 'travel':
      return travel(c, table, move.minutes);
    case 'restTheDogs':
      return restTheDogs(c, table, teamsToRest(c));
    case 'makeCamp':
      return makeCamp(c, table);
    case 'halt':
      return halt(c, table, move.minutes);
    case 'warmUp':
      return warmUp(c, table, move.byFire);
    case 'passEvening':
      return passEvening(c, table);
    case 'longRest':
      return sleep(c, table);
    case 'rollDeathSaves':
      return rollDeathSaves(c, table, c.members.filter(isDying));
    case 'stabilise':
      return stabilise(memberById(c, move.member));
    case 'climbOut':
      return move.members.forEach((id) => climbOut(table, memberById(c, id)));
  }
}
