import { formulaIn } from '../../rules/encounters/formulas';
import type { Range } from '../../rules/encounters/ranges';

const NUMBER = String.raw`(?:\d{1,3},000|\d{1,7})`;
const BETWEEN = String.raw`(?:\s{0,3}(?:[-‐‑‒–—−~]{1,2}|\.\.\.?|…)\s{0,3}| to )`;
const OPEN_END = String.raw`(?:\+| or (?:more|higher|above|less|lower|below|under))`;
/** "6–8", "96-00", "20+" or "3". */
export const RANGE = String.raw`(${NUMBER})(?:${BETWEEN}(${NUMBER})|(${OPEN_END}))?`;

const CELL = new RegExp(String.raw`^['=(["]{0,2}\s*${RANGE}(?:[.,]00?)?\s*[%.:)\]"]?$`, 'i');
const RUN = /^\d{1,3}(?:\s*(?:,|&|or)\s*\d{1,3}){1,9}$/;

/** On percentile dice "00" is 100, and on a d10 "0" is 10. */
function faceOf(digits: string): number {
  return Number(digits.replace(',', '')) || 10 ** digits.length;
}

/** "1, 2, 3" */
function runIn(text: string): Range | null {
  const faces = RUN.test(text) ? text.split(/\D+/).map(Number) : [];
  const [from] = faces;
  return from && faces.every((face, at) => face === from + at) ? { from, to: from + faces.length - 1 } : null;
}

/** The range that a whole cell holds. It can be backwards. */
export function rangeIn(cell: string): Range | null {
  const text = cell.slice(0, 60).normalize('NFKC');
  const [, first, last, open = ''] = CELL.exec(text) ?? [];
  if (first === undefined) return runIn(text);
  if (last !== undefined) return { from: Number(first.replace(',', '')), to: faceOf(last) };
  const face = faceOf(first);
  return { from: /less|lower|below|under/i.test(open) ? Math.min(1, face) : face, to: face };
}

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const IN_FIGURES = /^\d{1,4}([-/.])\d{1,2}\1\d{1,4}(?:[ T][\d:.]+(?: ?[AP]M|Z)?)?$|^\d{1,2}\/\d{1,4}$/i;
const IN_WORDS = /^(?:\d{1,2}[-/. ]{1,2}\p{L}{3,9}\.?|\p{L}{3,9}\.?[-/ ]\d{1,4})(?:[-/, ]{1,2}\d{2,4})?$/u;
/** A date in a cell that has lost its format: days since 1899, for the years 2009 to 2063. */
const SERIAL = /^[45]\d{4}$/;

/** The month, day and year in what a spreadsheet made of a range, or null if it is no date. */
export function dateParts(cell: string): number[] | null {
  const text = SERIAL.test(cell)
    ? new Date(Date.UTC(1899, 11, 30 + Number(cell))).toJSON().slice(0, 10)
    : cell;
  const word = IN_WORDS.test(text) && text.replace(/\P{L}/gu, '').toLowerCase();
  const month = word ? MONTHS.findIndex((name) => name.startsWith(word)) + 1 : 0;
  if (!month && !IN_FIGURES.test(text)) return null;
  const figures = (text.match(/\d+/g) ?? []).slice(0, 3).map((part) => Number(part) % 100);
  return month ? [month, ...figures] : figures;
}

/** The range that a date was, if it begins at `from` and, where the next row's start is known, ends just before it. */
export function rangeBehind(parts: readonly number[], from: number, next?: number): Range | null {
  const ends = parts.filter((part) => part > from && (next === undefined || part === next - 1));
  return parts.includes(from) && ends.length ? { from, to: Math.min(...ends) } : null;
}

/** The dice that a header names: "d20", "Roll (2d6)", "dice: 1d100" or "D%". */
export function diceIn(header: string): string | null {
  const [dice = ''] =
    /(?<![\p{L}\d])\d{0,2}d(?:\d+|%)(?: ?\+ ?\d{0,2}d?\d+)*/iu.exec(header.slice(0, 200)) ?? [];
  return formulaIn(dice) && dice.toLowerCase();
}
