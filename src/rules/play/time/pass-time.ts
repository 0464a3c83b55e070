import { rousing } from '../../rest/interruptions';
import { foraging, riding, waiting } from '../../animals/axebeaks';
import { dogFatigue } from '../../animals/fatigue';
import { working } from '../../camp/jobs';
import { frigidWater } from '../../cold/frigid';
import { warmth } from '../../cold/warmth';
import { dailyDistance } from '../../travel/daily';
import { fire } from '../../camp/fire';
import type { Campaign } from '../../state/campaign';
import { exposure } from '../../cold/exposure';
import { drying } from '../../cold/wet';
import { boonsEnd } from '../../party/boons';
import { waking } from '../../party/waking';
import { resting } from '../../rest/tally';
import { deliveries } from '../../towns/deliveries';
import { forcedMarch } from '../../travel/forced-march';
import { headway } from '../../travel/headway';
import { searching } from '../../travel/search';
import { weatherTurns } from '../../weather/sky';
import { conditionsOf } from './conditions';
import { logDoings } from './doings';
import { twilight } from '../../weather/light';
import { observing } from './observing';
import type { Activity } from '../../state/doings';
import type { TimedRule } from '../../state/timed-rule';
import { bearings } from '../../travel/astray';
import { stopClock, type Table, together } from '../../state/table';
import { encountering } from '../../encounters/falling-due';
import { mealtime } from './mealtime';
import { mainGroup, type Group } from '../../state/group';
import { settleTheLost, activityOf } from './other-groups';
import { clockText } from '../../basics/calendar';
import { eventsFall } from '../../events/dates';
import { daysEnd } from '../../events/past';
import { moversMove, walkingIn } from '../../events/timetables';
import { boarding } from '../travel/passage';
import { grounding } from '../../travel/flight';

/** All of one shape, so that the loops below find each step without a search. */
function inOrder(...rules: TimedRule[]): TimedRule[] {
  return rules.map(({ inPlay, prepare, begin, dueIn, pass }) => ({ inPlay, prepare, begin, dueIn, pass }));
}

/** A rule of the whole campaign runs with one group only. */
function once(rule: TimedRule): TimedRule {
  return { ...rule, inPlay: (c, g, ...rest) => g === mainGroup(c) && (rule.inPlay?.(c, g, ...rest) ?? true) };
}

/** What each group lives through. Where two rules fall due in the same minute, they act in this order. */
const LIVED = inOrder(
  logDoings,
  dailyDistance,
  fire,
  resting,
  rousing,
  working,
  waiting,
  foraging,
  warmth,
  drying,
  frigidWater,
  dogFatigue,
  headway,
  walkingIn,
  boarding,
  riding,
  forcedMarch,
  exposure,
  mealtime,
  waking,
  deliveries,
);

/** What comes once every group has lived the minute, since it changes things for more than one. */
const CLOSING = inOrder(
  searching,
  once(boonsEnd),
  once(daysEnd),
  once(weatherTurns),
  grounding,
  bearings,
  once(twilight),
  once(eventsFall),
  once(moversMove),
  encountering,
  observing,
);

/** One group's part in a step. */
interface Turn {
  g: Group;
  activity: Activity;
  lived: TimedRule[];
  closing: TimedRule[];
  all: TimedRule[];
}

function turnOf(c: Campaign, g: Group, table: Table, activity: Activity): Turn {
  const isInPlay = (rule: TimedRule): boolean => rule.inPlay?.(c, g, activity, table) ?? true;
  const [lived, closing] = [LIVED.filter(isInPlay), CLOSING.filter(isInPlay)];
  return { g, activity, lived, closing, all: lived.concat(closing) };
}

/** Moves the clock as far as nothing changes for any group, and `most` minutes at most. */
function passStretch(c: Campaign, table: Table, turns: readonly Turn[], most: number): void {
  let minutes = most;
  const stretches = turns.map((turn) => {
    const { g, activity, all } = turn;
    for (const rule of all) rule.prepare?.(c, g, table, activity);
    const conditions = conditionsOf(c, g, activity);
    for (const rule of all) rule.begin?.(c, g, table, conditions);
    for (const rule of all) minutes = Math.min(minutes, Math.max(1, rule.dueIn(c, g, conditions)));
    return { turn, conditions };
  });
  c.now += minutes;
  together(table, stretches, ({ turn, conditions }) => {
    for (const rule of turn.lived) rule.pass(c, turn.g, table, conditions, minutes);
  });
  for (const { turn, conditions } of stretches)
    for (const rule of turn.closing) rule.pass(c, turn.g, table, conditions, minutes);
}

/**
 * The one way that the clock moves. It moves for every group, with `g` at the activity given. It stops early when a
 * rule calls for the DM, and gives the minutes that passed.
 */
export function passTime(c: Campaign, g: Group, table: Table, minutes: number, activity: Activity): number {
  const start = c.now;
  const alarm = table.alarm !== undefined && table.alarm > start ? table.alarm : Infinity;
  const end = Math.min(start + minutes, alarm);
  const earlier = table.stopped;
  table.stopped = null;
  while (c.now < end && !table.stopped) {
    settleTheLost(c, table);
    const { groups } = c;
    const turns = groups.map((one) => turnOf(c, one, table, activityOf(one, g, activity)));
    while (c.now < end && !table.stopped && c.groups === groups) passStretch(c, table, turns, end - c.now);
  }
  if (c.now === alarm) stopClock(table, 'alarm', `It is ${clockText(alarm)}.`);
  if (earlier) table.stopped = [...earlier, ...(table.stopped ?? [])];
  return c.now - start;
}

/** For a span that cannot be cut short, such as a fight. The DM still hears every reason to stop. */
export function passAllOf(c: Campaign, g: Group, table: Table, minutes: number, activity: Activity): void {
  for (let left = minutes; left > 0;) left -= passTime(c, g, table, left, activity);
}
