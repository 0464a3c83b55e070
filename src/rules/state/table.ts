import type { Happening } from '../basics/journal';
import type { HarmCounter } from './harm';
import type { D20Test, DiceRoll, Decision, Result, TestResult, Rolled } from '../basics/dice/rolls';
import type { Activity } from './doings';
import { isSplit, playedGroup, type Group, type Grouped, namingGroup } from './group';
import type { Conditions } from './conditions';
import { type Words, textOf } from '../basics/sentences';

/**
 * Where rules get their dice and say what happened. Rolls passed in one call are independent, and are
 * asked of the table together. Any call may end the run by throwing, so rules never catch.
 */
export interface Table {
  test<T extends D20Test>(tests: readonly T[]): Rolled<T, TestResult>[];
  roll<T extends DiceRoll>(rolls: readonly T[]): Rolled<T, Result>[];
  decide<T extends Decision>(decisions: readonly T[]): Rolled<T, { choice: string }>[];
  /** Absent when nothing is recorded; `table.tell?.(…)` then builds no text. */
  tell?: (happening: Happening) => void;
  /** Present only where harm is being counted by its cause. */
  harmed?: HarmCounter;
  /** Present only on a table that follows time as it passes. It is called at the end of each stretch. */
  observe?: (conditions: Conditions, minutes: number) => void;
  /** Has no stretch run past the end of an hour. */
  observesHours?: boolean;
  /** Play meets encounters, and a forecast is only told of each. A preview has neither, so it gives none away. */
  encounters?: 'met' | ((g: Group, activity: Activity) => void);
  /** Present on a table that asks: runs independent jobs, and asks at once for all that they need. */
  together?: (jobs: (() => void)[]) => void;
  /** While the party is split, the group that the rules are running for. Entries and stops record it. */
  about?: Group;
  /** A moment at which the clock is to stop, whatever the party is doing. */
  alarm?: number;
  /** Why the clock should stop for the DM, once the current minute is settled. Null while it may run. */
  stopped: readonly Stop[] | null;
}

/** A rule that cares why the clock stopped looks at the kind. The text is for the DM. */
export interface Stop {
  kind:
    | 'alarm'
    | 'animals'
    | 'blizzard'
    | 'danger'
    | 'delivery'
    | 'dogs-due'
    | 'encounter'
    | 'event'
    | 'meeting'
    | 'routine'
    | 'supplies'
    | 'way';
  text: string;
  /** Whose it is, while the party is split. One that concerns everyone has none. */
  group?: { id: string; name: string };
}

/** See `Table.about`. The lost count as their searchers. */
export function aboutOf(c: Grouped, g: Group): Group | undefined {
  return isSplit(c) ? playedGroup(c, g.id) : undefined;
}

export function stopClock(table: Table, kind: Stop['kind'], why: Words): void {
  const group = table.about && { id: table.about.id, name: table.about.name };
  table.stopped = [...(table.stopped ?? []), { kind, text: textOf(why), group }];
}

function isFor({ group }: Stop, g: Group | undefined): boolean {
  return !group || group.id === g?.id;
}

/** Lets the clock run on, unless it has also stopped for something else, or for another group. */
export function waiveStop(table: Table, kind: Stop['kind']): void {
  const others = table.stopped?.filter((stop) => stop.kind !== kind || !isFor(stop, table.about));
  table.stopped = others?.length ? others : null;
}

/** A blizzard that catches several groups is told once, as nobody's. */
function withSharedOnce(stops: readonly Stop[]): readonly Stop[] {
  const [first, second] = stops.filter(({ kind }) => kind === 'blizzard');
  if (!first || !second) return stops;
  return [{ kind: first.kind, text: first.text }, ...stops.filter(({ kind }) => kind !== 'blizzard')];
}

export function whyStopped({ stopped }: Table): string | null {
  if (!stopped) return null;
  const reasons = withSharedOnce(stopped).map(({ kind, text, group }, index, all) =>
    group && kind !== 'meeting' && group.id !== all[index - 1]?.group?.id
      ? namingGroup(group.name, text)
      : text,
  );
  return reasons.join(' ');
}

function only<T>(results: T[]): T {
  const first = results[0];
  if (first === undefined) throw new Error('The table gave no result for a roll.');
  return first;
}

export function testOne(table: Table, test: D20Test): TestResult {
  return only(table.test([test]));
}

export function rollOne(table: Table, roll: DiceRoll): Result {
  return only(table.roll([roll]));
}

/** Has what `work` tells, and what it stops the clock for, be one group's, or nobody's. */
export function speakingOf(table: Table, g: Group | undefined, work: () => void): void {
  const { about } = table;
  table.about = g;
  work();
  table.about = about;
}

/** Does something for a group that is not being played, to which no earlier stop is a bar. */
export function onBehalfOf(table: Table, g: Group, work: () => void): void {
  const { stopped } = table;
  table.stopped = null;
  speakingOf(table, g, work);
  if (stopped) table.stopped = [...stopped, ...(table.stopped ?? [])];
}

/** Does something for every group, each as its own. */
export function forEachGroup(c: Grouped, table: Table, work: (g: Group) => void): void {
  const { about } = table;
  together(table, c.groups, (g) => {
    table.about = aboutOf(c, g);
    work(g);
  });
  table.about = about;
}

/** Does the same for several groups, whose rolls are asked of the table in one panel. */
export function together<T>(table: Table, each: readonly T[], work: (one: T) => void): void {
  if (each.length > 1 && table.together) table.together(each.map((one) => () => work(one)));
  else for (const one of each) work(one);
}
