import type { Happening, Part, RollRecord } from '../journal';
import type { HarmCounter } from '../party/harm';
import type { RuleId } from '../reference/rules';
import type { Conditions } from '../time/conditions';
import { signed } from '../words';

export interface Dice {
  count: number;
  sides: number;
  bonus: number;
}

interface Roll {
  rule: RuleId;
  who: { id: string; name: string };
  /** Whose dice these are, which decides who rolls them in each dice mode. */
  roller: 'player' | 'dm';
  title: string;
  /** What calls for the roll and what is at stake. */
  why: string;
  note?: string;
}

/** Everything that bears on a creature's d20 before a DC is named. */
export interface Modifiers {
  parts: Part[];
  bonusDice: { label: string; sides: number }[];
  advantages: string[];
  disadvantages: string[];
}

export interface D20Test extends Roll, Modifiers {
  /** Null in a contest, and wherever only the total is wanted. */
  dc: number | null;
  /** The least that the rule must learn from dice rolled at the table. */
  needs: 'outcome' | 'total' | 'face';
  /** The damage that a failure brings, for showing the odds beforehand. */
  harm?: Dice & { halved: boolean };
}

export interface DiceRoll extends Roll, Dice {}

/** A choice that a rule leaves to the DM or a player. */
export interface Decision extends Omit<Roll, 'roller'> {
  /** The first is what a sensible party does when nobody is asked. */
  choices: readonly { value: string; label: string }[];
}

export interface Result {
  /** For a bare pass or fail, the DC or one less. */
  total: number;
  record: RollRecord;
}

export interface TestResult extends Result {
  passed: boolean;
  face: number | null;
}

/** Each thing asked for, with its result. */
export type Rolled<Asked, Outcome> = Outcome & { asked: Asked };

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
  /** Why the clock should stop for the DM, once the current minute is settled. */
  stopped: string | null;
}

export const THE_DM = { id: 'dm', name: 'The DM' };

export function stopClock(table: Table, reason: string): void {
  table.stopped = table.stopped ? `${table.stopped} ${reason}` : reason;
}

function only<T>([first]: T[]): T {
  if (first === undefined) throw new Error('The table gave no result for a roll.');
  return first;
}

export function testOne(table: Table, test: D20Test): TestResult {
  return only(table.test([test]));
}

export function rollOne(table: Table, roll: DiceRoll): Result {
  return only(table.roll([roll]));
}

export function diceText({ count, sides, bonus }: Dice): string {
  if (count === 0) return String(bonus);
  return bonus ? `${count}d${sides} ${signed(bonus).replace(/^./, '$& ')}` : `${count}d${sides}`;
}
