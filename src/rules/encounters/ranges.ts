import { formulaIn, spanOf, type Formula } from './formulas';
import type { NewRow } from '../state/encounter-tables';
import { least } from '../basics/sums';

export interface Range {
  from: number;
  to: number;
}

/** What is rolled on a table. */
export interface Die extends Range {
  label: string;
  formula: Formula;
  /** Whether these are the dice that the table names. */
  isOwn: boolean;
}

export interface Rollable {
  dice: string | null;
  rows: readonly NewRow[];
}

export function rangeText({ from, to }: Range): string {
  return from === to ? String(from) : `${from}–${to}`;
}

export function inOrder<T extends Range>(rows: readonly T[]): T[] {
  return rows.toSorted((a, b) => a.from - b.from);
}

/** The ranges decide: a table's own dice count only if they give its lowest number and its highest. */
export function dieOf({ dice, rows }: Rollable): Die {
  const [lowest, to] = rows.length
    ? [least(rows, (row) => row.from), -least(rows, (row) => -row.to)]
    : [1, 1];
  const formula = formulaIn(dice ?? '');
  const [first, last] = formula ? spanOf(formula) : [];
  if (dice && formula && first === lowest && last === to)
    return { from: lowest, to, formula, isOwn: true, label: dice.replace(/^1d/i, 'd') };
  const from = Math.min(1, lowest);
  const [sides, less] = [to - from + 1, 1 - from];
  const terms: Formula['terms'] = [
    { sign: 1, count: 1, sides },
    { sign: -1, count: less, sides: 1 },
  ];
  return {
    from,
    to,
    formula: { terms, times: 1 },
    isOwn: false,
    label: less ? `d${sides} − ${less}` : `d${sides}`,
  };
}

/** The numbers that the die can give and no row has. */
export function gapsIn(table: Rollable): Range[] {
  const gaps: Range[] = [];
  let next = dieOf(table).from;
  for (const { from, to } of inOrder(table.rows)) {
    if (from > next) gaps.push({ from: next, to: from - 1 });
    next = Math.max(next, to + 1);
  }
  return gaps;
}

/** A row for the day and one for the night can share a number, and never meet. */
function canMeet(a: NewRow, b: NewRow): boolean {
  const isApart = (['time', 'weather', 'doing'] as const).some(
    (key) => a[key] && b[key] && a[key] !== b[key],
  );
  return !isApart && (a.fromLevel ?? 1) <= (b.toLevel ?? 20) && (b.fromLevel ?? 1) <= (a.toLevel ?? 20);
}

/** The numbers on which more than one row can come up. */
export function overlapsIn({ rows }: Rollable): Range[] {
  const overlaps: Range[] = [];
  /** For each set of limits, the row so far that reaches highest. */
  const highest = new Map<string, NewRow>();
  for (const row of inOrder(rows)) {
    const rivals = [...highest.values()].filter((other) => other.to >= row.from && canMeet(row, other));
    const to = Math.min(row.to, -least(rivals, (other) => -other.to));
    const last = overlaps.at(-1);
    if (last && rivals.length && row.from <= last.to + 1) last.to = Math.max(last.to, to);
    else if (rivals.length) overlaps.push({ from: row.from, to });
    const limits = [row.time, row.weather, row.doing, row.fromLevel, row.toLevel].join();
    if (row.to > (highest.get(limits)?.to ?? -Infinity)) highest.set(limits, row);
  }
  return overlaps;
}
