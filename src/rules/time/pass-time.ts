import { foraging, riding, waiting } from '../animals/axebeaks';
import { dogFatigue } from '../animals/fatigue';
import { working } from '../camp/jobs';
import { frigidWater } from '../cold/frigid';
import { warmth } from '../cold/warmth';
import { dailyDistance } from '../travel/daily';
import { fire } from '../camp/fire';
import type { Campaign } from '../campaign';
import { exposure } from '../cold/exposure';
import { drying } from '../cold/wet';
import type { Table } from '../dice/table';
import { mealtime } from '../food/meal';
import { boonsEnd } from '../party/boons';
import { waking } from '../party/waking';
import { resting } from '../rest/tally';
import { deliveries } from '../towns/deliveries';
import { forcedMarch } from '../travel/forced-march';
import { headway } from '../travel/headway';
import { searching } from '../travel/search';
import { weatherTurns } from '../weather/sky';
import { conditionsOf } from './conditions';
import { logDoings } from './doings';
import { twilight } from './light';
import { observing } from './observing';
import type { Activity } from './schema';
import type { TimedRule } from './timed-rule';
import { bearings } from '../travel/astray';

/** Where two rules fall due in the same minute, they act in this order. */
const IN_ORDER: readonly TimedRule[] = [
  logDoings,
  dailyDistance,
  fire,
  resting,
  working,
  waiting,
  foraging,
  warmth,
  drying,
  frigidWater,
  searching,
  dogFatigue,
  headway,
  riding,
  forcedMarch,
  exposure,
  mealtime,
  waking,
  deliveries,
  boonsEnd,
  weatherTurns,
  bearings,
  twilight,
  observing,
];

/** All of one shape, so that the loop below finds each step without a search. */
const TIMED_RULES = IN_ORDER.map(({ inPlay, prepare, begin, dueIn, pass }) => ({
  inPlay,
  prepare,
  begin,
  dueIn,
  pass,
}));

/** The one way that the clock moves. It stops early when a rule calls for the DM, and gives the minutes that passed. */
export function passTime(c: Campaign, table: Table, minutes: number, activity: Activity): number {
  const start = c.now;
  const earlier = table.stopped;
  const rules = TIMED_RULES.filter((rule) => rule.inPlay?.(c, activity, table) ?? true);
  table.stopped = null;
  while (c.now < start + minutes && !table.stopped) {
    for (const rule of rules) rule.prepare?.(c, table, activity);
    const conditions = conditionsOf(c, activity);
    for (const rule of rules) rule.begin?.(c, table, conditions);
    let stretch = start + minutes - c.now;
    for (const rule of rules) stretch = Math.min(stretch, Math.max(1, rule.dueIn(c, conditions)));
    c.now += stretch;
    for (const rule of rules) rule.pass(c, table, conditions, stretch);
  }
  if (earlier) table.stopped = table.stopped ? `${earlier} ${table.stopped}` : earlier;
  return c.now - start;
}

/** For a span that cannot be cut short, such as a fight. The DM still hears every reason to stop. */
export function passAllOf(c: Campaign, table: Table, minutes: number, activity: Activity): void {
  for (let left = minutes; left > 0;) left -= passTime(c, table, left, activity);
}
