import type { Campaign } from '../../state/campaign';
import type { Conditions } from '../../state/conditions';
import type { Activity } from '../../state/doings';
import { isSplit, type Group, mainGroup } from '../../state/group';
import { together, type Table, aboutOf } from '../../state/table';
import type { TimedRule } from '../../state/timed-rule';
import { crossPaths, minutesToCrossing, motionOf, type Motion } from '../../travel/crossing';
import { carriedOver, conditionsOf } from './conditions';
import { CLOSING, LIVED } from './timed-rules';

/** One group's part in a step. Each has stretches of its own, so that what falls due for one costs the others nothing. */
export interface Turn {
  g: Group;
  /** Whose its entries and stops are, while the party is split. */
  about: Group | undefined;
  activity: Activity;
  /** The stint that it was made for, under a standing order. */
  stint: Group['stint'];
  lived: TimedRule[];
  closing: TimedRule[];
  /** Those of the stretch under way, which began at `since` and can run to `due`. Null between stretches. */
  conditions: Conditions | null;
  since: number;
  due: number;
  /** When it next needs every group to have lived up to the minute. */
  allDue: number;
  /** Those of its last stretch on the move, which hold until a rule falls due that does not keep the pace. */
  steady: Conditions | null;
  steadyUntil: number;
  stepsAMinute: number;
  /** As of the present minute, while the party is split. The lost have none. */
  motion: Motion | null;
}

export function turnOf(c: Campaign, g: Group, table: Table, activity: Activity): Turn {
  const isMain = g === mainGroup(c);
  function inPlay(rules: readonly TimedRule[]): TimedRule[] {
    const kept: TimedRule[] = [];
    for (const rule of rules)
      if ((isMain || !rule.isShared) && (rule.inPlay?.(c, g, activity, table) ?? true)) kept.push(rule);
    return kept;
  }
  return {
    g,
    about: aboutOf(c, g),
    activity,
    stint: g.stint,
    lived: inPlay(LIVED),
    closing: inPlay(CLOSING),
    conditions: null,
    since: 0,
    due: 0,
    allDue: 0,
    steady: null,
    steadyUntil: 0,
    stepsAMinute: 0,
    motion: null,
  };
}

type Phase = (c: Campaign, table: Table, turn: Turn) => void;

function takeTurn(c: Campaign, table: Table, turn: Turn, phase: Phase): void {
  const { about } = table;
  table.about = turn.about;
  phase(c, table, turn);
  table.about = about;
}

/** Each group's rolls are asked with the others'. */
function inTurn(c: Campaign, table: Table, turns: readonly Turn[], phase: Phase): void {
  if (turns.length === 1) takeTurn(c, table, turns[0] as Turn, phase);
  else together(table, turns, (turn) => takeTurn(c, table, turn, phase));
}

function askWhenDue(c: Campaign, table: Table, turn: Turn, conditions: Conditions): void {
  const { g } = turn;
  let own = Infinity;
  let steady = Infinity;
  let shared = Infinity;
  for (const rule of turn.lived) {
    const minutes = rule.dueIn?.(c, g, conditions, table) ?? Infinity;
    own = Math.min(own, minutes);
    if (!rule.keepsThePace) steady = Math.min(steady, minutes);
  }
  for (const rule of turn.closing)
    shared = Math.min(shared, rule.dueIn?.(c, g, conditions, table) ?? Infinity);
  turn.due = Math.min(c.now + Math.max(1, own), g.stint?.until ?? Infinity);
  turn.steadyUntil = c.now + steady;
  turn.allDue = c.now + Math.max(1, shared);
}

const begin: Phase = (c, table, turn) => {
  const { g, activity, lived, closing } = turn;
  if (turn.conditions) return;
  for (const rule of lived) rule.prepare?.(c, g, table, activity);
  for (const rule of closing) rule.prepare?.(c, g, table, activity);
  if (c.now >= turn.steadyUntil) turn.steady = null;
  const conditions = (turn.steady && carriedOver(c, g, turn.steady)) ?? conditionsOf(c, g, activity);
  turn.conditions = conditions;
  if (conditions.pace) turn.steady = conditions;
  for (const rule of lived) rule.begin?.(c, g, table, conditions);
  for (const rule of closing) rule.begin?.(c, g, table, conditions);
  turn.since = c.now;
  askWhenDue(c, table, turn, conditions);
  turn.stepsAMinute = conditions.pace?.stepsAMinute ?? 0;
  if (turn.about && !g.search) turn.motion = motionOf(c, g, turn.stepsAMinute);
};

const live: Phase = (c, table, { g, lived, conditions, since }) => {
  if (conditions) for (const rule of lived) rule.pass?.(c, g, table, conditions, c.now - since);
};

const close: Phase = (c, table, turn) => {
  const { g, closing, conditions, since } = turn;
  turn.conditions = null;
  if (conditions) for (const rule of closing) rule.pass?.(c, g, table, conditions, c.now - since);
};

/** Has these groups live up to the present minute. */
export function endStretches(c: Campaign, table: Table, turns: readonly Turn[]): void {
  inTurn(c, table, turns, live);
  inTurn(c, table, turns, close);
}

function motionsOf(turns: readonly Turn[]): Motion[] {
  return turns.map(({ motion }) => motion).filter((motion) => motion !== null);
}

function moveOn(c: Campaign, turn: Turn): void {
  const { g, stepsAMinute, conditions, since } = turn;
  if (turn.motion && stepsAMinute) turn.motion = motionOf(c, g, stepsAMinute, conditions ? c.now - since : 0);
}

/** Moves the clock as far as nothing changes for any group, and to `end` at most. Those for which nothing falls due are left in mid-stretch. */
export function passStretch(c: Campaign, table: Table, turns: readonly Turn[], end: number): void {
  const isApart = isSplit(c);
  inTurn(c, table, turns, begin);
  let due = isApart ? c.now + minutesToCrossing(motionsOf(turns)) : Infinity;
  let allDue = end;
  for (const turn of turns) {
    due = Math.min(due, turn.due);
    allDue = Math.min(allDue, turn.allDue);
  }
  c.now = Math.min(due, allDue);
  const { boons } = c;
  // The lost are kept in step with their searchers.
  const isForAll = !isApart || c.now === allDue || turns.some(({ g }) => g.search);
  endStretches(c, table, isForAll ? turns : turns.filter((turn) => turn.due === c.now));
  // A boon that was cast in the midst of the first group's stretch can end with it, though nothing was due.
  if (c.now === allDue || c.boons !== boons) for (const turn of turns) turn.steady = null;
  if (!isApart) return;
  for (const turn of turns) moveOn(c, turn);
  if (crossPaths(c, table, motionsOf(turns))) endStretches(c, table, turns);
}
