import { average, averageOver, chanceToPass } from '../basics/dice/odds';
import { rollFromTotal, testFromOutcome, testFromTotal } from '../basics/dice/results';
import type { D20Test, Decision, DiceRoll, Result, Rolled, TestResult } from '../basics/dice/rolls';
import type { Harm } from '../state/harm';
import type { Member } from '../state/party';
import type { Table } from '../state/table';

const GATHERING: readonly string[] = ['camp.firewood', 'camp.forage'];
const NAVIGATION: readonly string[] = ['travel.mountain', 'travel.blizzard'];

/** What a sensible party chooses when nobody is asked. */
export function sensibly<T extends Decision>(decisions: readonly T[]): Rolled<T, { choice: string }>[] {
  return decisions.map((decision) => ({ asked: decision, choice: decision.choices[0]?.value ?? '' }));
}

/**
 * The table for looking ahead on a scratch copy. It touches no dice: saves pass, damage and gathering are
 * average, and navigation succeeds exactly as often as its odds say, so that an arrival time allows for wasted hours.
 */
export class Rehearsal implements Table {
  stopped: Table['stopped'] = null;
  readonly asked: D20Test[] = [];
  readonly harms: { member: string; harm: Harm; amount: number }[] = [];
  private readonly gathered = new Map<string, number>();
  private luck = 0.5;

  /** A lucky rehearsal never loses its way. */
  constructor(private readonly fortune: 'fair' | 'lucky' = 'fair') {}

  test<T extends D20Test>(tests: readonly T[]): Rolled<T, TestResult>[] {
    this.asked.push(...tests);
    return tests.map((test) => ({
      asked: test,
      ...(GATHERING.includes(test.rule)
        ? testFromTotal(test, '', (test.dc ?? 0) + this.haul(test))
        : testFromOutcome(test, '', !NAVIGATION.includes(test.rule) || this.isDue(test))),
    }));
  }

  roll<T extends DiceRoll>(rolls: readonly T[]): Rolled<T, Result>[] {
    return rolls.map((roll) => ({ asked: roll, ...rollFromTotal(roll, '', Math.floor(average(roll))) }));
  }

  decide<T extends Decision>(decisions: readonly T[]): Rolled<T, { choice: string }>[] {
    return sensibly(decisions);
  }

  harmed(member: Member, harm: Harm, amount: number): void {
    this.harms.push({ member: member.id, harm, amount });
  }

  /** Whole pounds, which add up to the average of all the checks so far. */
  private haul(test: D20Test): number {
    const before = this.gathered.get(test.rule) ?? 0;
    const all = before + averageOver(test, test.dc ?? 0);
    this.gathered.set(test.rule, all);
    return Math.round(all) - Math.round(before);
  }

  private isDue(test: D20Test): boolean {
    if (this.fortune === 'lucky') return true;
    this.luck += chanceToPass(test, test.dc);
    const passed = this.luck >= 1;
    if (passed) this.luck -= 1;
    return passed;
  }
}
