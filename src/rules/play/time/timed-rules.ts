import { rousing } from '../../rest/interruptions';
import { foraging, riding, waiting } from '../../animals/axebeaks';
import { dogFatigue } from '../../animals/fatigue';
import { working } from '../../camp/jobs';
import { frigidWater } from '../../cold/frigid';
import { warmth } from '../../cold/warmth';
import { dailyDistance } from '../../travel/daily';
import { fire } from '../../camp/fire';
import { exposure } from '../../cold/exposure';
import { drying } from '../../cold/wet';
import { boonsEnd } from '../../party/boons';
import { waking } from '../../party/waking';
import { resting } from '../../rest/tally';
import { deliveries, ordersFallDue } from '../../towns/deliveries';
import { forcedMarch } from '../../travel/forced-march';
import { headway } from '../../travel/headway';
import { searching } from '../../travel/search';
import { weatherTurns } from '../../weather/sky';
import { logDoings } from './doings';
import { twilight } from '../../weather/light';
import { observing } from './observing';
import type { TimedRule } from '../../state/timed-rule';
import { bearings } from '../../travel/astray';
import { encountering } from '../../encounters/falling-due';
import { mealtime } from './mealtime';
import { speakingOf } from '../../state/table';
import { eventsFall } from '../../events/dates';
import { daysEnd } from '../../events/past';
import { moversMove, walkingIn } from '../../events/timetables';
import { moversPass } from '../../events/passing';
import { boarding } from '../travel/passage';
import { grounding } from '../../travel/flight';

/** All of one shape, so that the loops below find each step without a search. */
function inOrder(...rules: TimedRule[]): TimedRule[] {
  return rules.map(({ isShared, keepsThePace, inPlay, prepare, begin, dueIn, pass }) => ({
    isShared,
    keepsThePace,
    inPlay,
    prepare,
    begin,
    dueIn,
    pass,
  }));
}

/** What a rule of the whole campaign tells is no group's. */
function once(rule: TimedRule): TimedRule {
  return {
    ...rule,
    isShared: true,
    pass: (c, g, table, conditions, minutes) =>
      speakingOf(table, undefined, () => rule.pass?.(c, g, table, conditions, minutes)),
  };
}

/** What each group lives through. Where two rules fall due in the same minute, they act in this order. */
export const LIVED = inOrder(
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
  once(ordersFallDue),
  deliveries,
);

/** What comes once every group has lived the minute, since it changes things for more than one. */
export const CLOSING = inOrder(
  searching,
  once(boonsEnd),
  once(daysEnd),
  weatherTurns,
  grounding,
  bearings,
  once(twilight),
  once(eventsFall),
  once(moversMove),
  moversPass,
  encountering,
  observing,
);
