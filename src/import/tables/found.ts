import type { NewRow } from '../../rules/state/encounter-tables';

/** A roll table as a file gives it. */
export interface FoundTable {
  /** Empty where the file gives none. */
  name: string;
  /** What the file says to roll, whether or not its ranges agree. */
  dice: string | null;
  rows: NewRow[];
  /** What was guessed or left out. */
  notes: string[];
  /** It names no dice, in a file where others do: in a page of notes, likely a stat block or a list of hooks. */
  isDoubtful?: boolean;
}

/** For rows that have no numbers: each takes as many as its weight, from `first` on. */
export function byWeight<T>(
  rows: readonly T[],
  weightOf: (row: T) => number,
  first = 1,
): (T & Pick<NewRow, 'from' | 'to'>)[] {
  // Shares such as 0.25 or 12.5% keep their proportions.
  const scale = [1, 10, 100].find((by) => rows.every((row) => isWhole(by * weightOf(row)))) ?? 1000;
  let next = first;
  return rows.map((row) => {
    const from = next;
    next += Math.max(1, Math.round(scale * weightOf(row)));
    return { ...row, from, to: next - 1 };
  });
}

function isWhole(value: number): boolean {
  return Math.abs(value - Math.round(value)) < 1e-9;
}
