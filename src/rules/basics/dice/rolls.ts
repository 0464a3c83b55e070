import type { Part, RollRecord } from '../journal';
import { signed } from '../words';
import type { RuleId } from '../rule-titles';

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

export const THE_DM = { id: 'dm', name: 'The DM' };

export function diceText({ count, sides, bonus }: Dice): string {
  if (count === 0) return String(bonus);
  return bonus ? `${count}d${sides} ${signed(bonus).replace(/^./, '$& ')}` : `${count}d${sides}`;
}
