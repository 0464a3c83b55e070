import type { Campaign } from '../../state/campaign';
import type { Conditions } from '../../state/conditions';
import type { Activity } from '../../state/doings';
import type { Group } from '../../state/group';
import { together, type Table, aboutOf } from '../../state/table';
import type { TimedRule } from '../../state/timed-rule';
import { crossPaths, minutesToCrossing, motionOf, type Motion } from '../../travel/crossing';
import { conditionsOf } from './conditions';
import { CLOSING, LIVED } from './timed-rules';
import { least } from '../../basics/sums';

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
  /** As of the present minute, while the party is split. The lost have none. */
  motion: Motion | null;
}

export function turnOf(c: Campaign, g: Group, table: Table, activity: Activity): Turn {
  const isInPlay = (rule: TimedRule): boolean => rule.inPlay?.(c, g, activity, table) ?? true;
  const [lived, closing] = [LIVED.filter(isInPlay), CLOSING.filter(isInPlay)];
  const about = aboutOf(c, g);
  const all = lived.concat(closing);
  return {
    g,
    about,
    activity,
    lived,
    closing,
    all,
    conditions: null,
    since: 0,
    due: 0,
    allDue: 0,
    motion: null,
  };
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

function paceOf({ conditions }: Turn): number {
  return conditions?.pace?.stepsAMinute ?? 0;
}

function trackMotion(c: Campaign, turn: Turn, pace: number, behind: number): void {
  if (!turn.g.search) turn.motion = motionOf(c, turn.g, pace, behind);
}

/** The same for a party that is split. Groups for which nothing falls due are left in mid-stretch. */
export function passStretchApart(c: Campaign, table: Table, turns: readonly Turn[], end: number): void {
  const between = turns.filter(({ conditions }) => !conditions);
  beginStretches(c, table, between);
  const paces = turns.map(paceOf);
  for (const turn of between) trackMotion(c, turn, paceOf(turn), 0);
  const motions = (): Motion[] => turns.map(({ motion }) => motion).filter((motion) => motion !== null);

  const dueOf = ({ g, due }: Turn): number => Math.min(due, g.stint?.until ?? Infinity);
  const allDue = Math.min(
    end,
    least(turns, (turn) => turn.allDue),
  );
  c.now = Math.min(allDue, least(turns, dueOf), c.now + minutesToCrossing(motions()));
  // The lost are kept in step with their searchers.
  const isForAll = c.now === allDue || turns.some(({ g }) => g.search);
  endStretches(c, table, isForAll ? turns : turns.filter((turn) => dueOf(turn) === c.now));

  turns.forEach((turn, index) => {
    const pace = paces[index];
    if (pace) trackMotion(c, turn, pace, turn.conditions ? c.now - turn.since : 0);
  });
  if (crossPaths(c, table, motions())) endStretches(c, table, turns);
}
