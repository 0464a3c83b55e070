import { average, chanceToPass } from '../rules/dice/odds';
import { rollFromTotal, testFromOutcome } from '../rules/dice/results';
import type { D20Test, Decision, DiceRoll, Result, Rolled, Table, TestResult } from '../rules/dice/table';

const NAVIGATION: readonly string[] = ['travel.mountain', 'travel.blizzard'];

/** What a sensible party chooses when nobody is asked. */
export function sensibly<T extends Decision>(decisions: readonly T[]): Rolled<T, { choice: string }>[] {
  return decisions.map((decision) => ({ asked: decision, choice: decision.choices[0]?.value ?? '' }));
}

/**
 * The table for looking ahead on a scratch copy. It touches no dice: saves pass, damage is average, and
 * navigation succeeds exactly as often as its odds say, so that an arrival time allows for wasted hours.
 */
export class Rehearsal implements Table {
  stopped: string | null = null;
  readonly asked: D20Test[] = [];
  private luck = 0.5;

  /** A lucky rehearsal never loses its way. */
  constructor(private readonly fortune: 'fair' | 'lucky' = 'fair') {}

  test<T extends D20Test>(tests: readonly T[]): Rolled<T, TestResult>[] {
    this.asked.push(...tests);
    return tests.map((test) => ({
      asked: test,
      ...testFromOutcome(test, '', !NAVIGATION.includes(test.rule) || this.isDue(test)),
    }));
  }

  roll<T extends DiceRoll>(rolls: readonly T[]): Rolled<T, Result>[] {
    return rolls.map((roll) => ({ asked: roll, ...rollFromTotal(roll, '', Math.floor(average(roll))) }));
  }

  decide<T extends Decision>(decisions: readonly T[]): Rolled<T, { choice: string }>[] {
    return sensibly(decisions);
  }

  private isDue(test: D20Test): boolean {
    if (this.fortune === 'lucky') return true;
    this.luck += chanceToPass(test, test.dc);
    const passed = this.luck >= 1;
    if (passed) this.luck -= 1;
    return passed;
  }
}
