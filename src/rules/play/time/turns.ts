import type { Campaign } from '../../state/campaign';
import type { Conditions } from '../../state/conditions';
import type { Activity } from '../../state/doings';
import type { Group } from '../../state/group';
import { together, type Table, aboutOf } from '../../state/table';
import type { TimedRule } from '../../state/timed-rule';
import { crossPaths, minutesToCrossing, motionOf, type Motion } from '../../travel/crossing';
import { conditionsOf } from './conditions';
import { CLOSING, LIVED } from './timed-rules';

/** One group's part in a step. Each has stretches of its own, so that what falls due for one costs the others nothing. */
export interface Turn {
  g: Group;
  /** Whose its entries and stops are, while the party is split. */
  about: Group | undefined;
  activity: Activity;
  lived: TimedRule[];
  closing: TimedRule[];
  all: TimedRule[];
  /** Those of the stretch under way, which began at `since` and can run to `due`. Null between stretches. */
  conditions: Conditions | null;
  since: number;
  due: number;
  /** When it next needs every group to have lived up to the minute. */
  allDue: number;
}

export function turnOf(c: Campaign, g: Group, table: Table, activity: Activity): Turn {
  const isInPlay = (rule: TimedRule): boolean => rule.inPlay?.(c, g, activity, table) ?? true;
  const [lived, closing] = [LIVED.filter(isInPlay), CLOSING.filter(isInPlay)];
  const about = aboutOf(c, g);
  const all = lived.concat(closing);
  return { g, about, activity, lived, closing, all, conditions: null, since: 0, due: 0, allDue: 0 };
}

function nextDue(c: Campaign, g: Group, conditions: Conditions, rules: readonly TimedRule[]): number {
  let minutes = Infinity;
  for (const rule of rules) minutes = Math.min(minutes, Math.max(1, rule.dueIn(c, g, conditions)));
  return c.now + minutes;
}

function beginStretch(c: Campaign, table: Table, turn: Turn): void {
  const { g, activity, all } = turn;
  table.about = turn.about;
  for (const rule of all) rule.prepare?.(c, g, table, activity);
  const conditions = (turn.conditions = conditionsOf(c, g, activity));
  for (const rule of all) rule.begin?.(c, g, table, conditions);
  turn.since = c.now;
  turn.due = nextDue(c, g, conditions, turn.lived);
  turn.allDue = nextDue(c, g, conditions, turn.closing);
}

/** Has these groups live up to the present minute. */
export function endStretches(c: Campaign, table: Table, turns: readonly Turn[]): void {
  const { about } = table;
  together(table, turns, ({ g, about, lived, conditions, since }) => {
    table.about = about;
    if (conditions) for (const rule of lived) rule.pass(c, g, table, conditions, c.now - since);
  });
  together(table, turns, (turn) => {
    const { g, closing, conditions, since } = turn;
    if (!conditions) return;
    turn.conditions = null;
    table.about = turn.about;
    for (const rule of closing) rule.pass(c, g, table, conditions, c.now - since);
  });
  table.about = about;
}

function beginStretches(c: Campaign, table: Table, turns: readonly Turn[]): void {
  const { about } = table;
  together(table, turns, (turn) => turn.conditions ?? beginStretch(c, table, turn));
  table.about = about;
}

/** Moves the clock as far as nothing changes for a party and its lost, and to `end` at most. */
export function passStretch(c: Campaign, table: Table, turns: readonly Turn[], end: number): void {
  beginStretches(c, table, turns);
  let moment = end;
  for (const { due, allDue } of turns) moment = Math.min(moment, due, allDue);
  c.now = moment;
  endStretches(c, table, turns);
}

function motionsOf(c: Campaign, turns: readonly Turn[], paces: readonly number[]): Motion[] {
  return turns.flatMap(({ g, conditions, since }, index) =>
    g.search ? [] : motionOf(c, g, paces[index] ?? 0, conditions ? c.now - since : 0),
  );
}

/** The same for a party that is split. Groups for which nothing falls due are left in mid-stretch. */
export function passStretchApart(c: Campaign, table: Table, turns: readonly Turn[], end: number): void {
  beginStretches(c, table, turns);
  const paces = turns.map(({ conditions }) => conditions?.pace?.stepsAMinute ?? 0);
  const dueOf = ({ g, due }: Turn): number => Math.min(due, g.stint?.until ?? Infinity);
  const allDue = Math.min(end, ...turns.map((turn) => turn.allDue));
  c.now = Math.min(allDue, ...turns.map(dueOf), c.now + minutesToCrossing(motionsOf(c, turns, paces)));
  // The lost are kept in step with their searchers.
  const isForAll = c.now === allDue || turns.some(({ g }) => g.search);
  endStretches(c, table, isForAll ? turns : turns.filter((turn) => dueOf(turn) === c.now));
  if (crossPaths(c, table, motionsOf(c, turns, paces))) endStretches(c, table, turns);
}
