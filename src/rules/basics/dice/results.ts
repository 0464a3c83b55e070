import type { RollRecord } from '../journal';
import { sum } from '../sums';
import { listed } from '../words';
import {
  diceText,
  type D20Test,
  type DiceRoll,
  type Modifiers,
  type Result,
  type Rolled,
  type TestResult,
} from './rolls';

/** 1 for advantage, −1 for disadvantage. They never stack, and any of each cancel out. */
export function edgeOf({ advantages, disadvantages }: Modifiers): number {
  return Math.sign(advantages.length) - Math.sign(disadvantages.length);
}

export function edgeText(modifiers: Modifiers): string | null {
  const { advantages, disadvantages } = modifiers;
  const edge = edgeOf(modifiers);
  if (edge > 0) return `Advantage: ${listed(advantages)}`;
  if (edge < 0) return `Disadvantage: ${listed(disadvantages)}`;
  return advantages.length
    ? `Advantage (${listed(advantages)}) cancels disadvantage (${listed(disadvantages)})`
    : null;
}

export function bonusOf({ parts }: Modifiers): number {
  return parts.reduce((bonus, part) => bonus + part.value, 0);
}

export function d20sFor(modifiers: Modifiers): number {
  return edgeOf(modifiers) === 0 ? 1 : 2;
}

function testRecord(test: D20Test, key: string, total: number | null, passed: boolean): RollRecord {
  const { title, parts, dc } = test;
  return {
    key,
    title,
    dice: 'd20',
    faces: [],
    kept: null,
    parts,
    edge: edgeText(test),
    total,
    dc,
    passed: dc === null ? null : passed,
  };
}

export function testFromOutcome(test: D20Test, key: string, passed: boolean): TestResult {
  return {
    total: (test.dc ?? 0) - (passed ? 0 : 1),
    passed,
    face: null,
    record: testRecord(test, key, null, passed),
  };
}

export function testFromTotal(test: D20Test, key: string, total: number): TestResult {
  const passed = total >= (test.dc ?? -Infinity);
  return { total, passed, face: null, record: testRecord(test, key, total, passed) };
}

/** `bonusFaces` has one face for each of the test's bonus dice. */
export function testFromFaces(test: D20Test, key: string, faces: number[], bonusFaces: number[]): TestResult {
  const face = edgeOf(test) < 0 ? Math.min(...faces) : Math.max(...faces);
  const extras = test.bonusDice.map((die, i) => ({
    label: `${die.label} d${die.sides}`,
    value: bonusFaces[i] ?? 0,
  }));
  const { total, passed, record } = testFromTotal(
    test,
    key,
    face + bonusOf(test) + sum(extras, (extra) => extra.value),
  );
  return { total, passed, face, record: { ...record, faces, kept: face, parts: [...test.parts, ...extras] } };
}

export function rollFromTotal(roll: DiceRoll, key: string, total: number, faces: number[] = []): Result {
  const parts = roll.bonus ? [{ label: '', value: roll.bonus }] : [];
  const dice = diceText(roll);
  return {
    total,
    record: {
      key,
      title: roll.title,
      dice,
      faces,
      kept: null,
      parts,
      edge: null,
      total,
      dc: null,
      passed: null,
    },
  };
}

export function rollFromFaces(roll: DiceRoll, key: string, faces: number[]): Result {
  return rollFromTotal(roll, key, sum(faces, (face) => face) + roll.bonus, faces);
}

export function groupPasses(results: readonly TestResult[]): boolean {
  return results.length > 0 && results.filter((result) => result.passed).length * 2 >= results.length;
}

/** For an entry that holds the rolls of several. */
export function namedRecords(results: readonly Rolled<Pick<D20Test, 'who'>, Result>[]): RollRecord[] {
  return results.map(({ asked, record }) => ({
    ...record,
    title: `${asked.who.name}’s ${record.title}`,
    named: true,
  }));
}
