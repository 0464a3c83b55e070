import type { Range } from '../../rules/encounters/ranges';
import { cellsOf, hasMarkdownTable, plain } from '../spreadsheet/markdown';
import { MAX_ROWS, TOO_LONG } from '../spreadsheet/sheet';
import { withoutCodes } from './codes';
import { columnFor, namesDice } from './headers';
import { dateParts, RANGE, rangeIn } from './numbers';
import { isNumbering } from './sections';
import { LIMITS } from '../../rules/basics/fields';
import { refuse } from '../../rules/basics/refusal';

/** A row can wrap over several lines. */
const MOST_LINES = 10 * MAX_ROWS;
const LONGEST_LINE = 3 * LIMITS.characters;

const FRONT_MATTER = /^---\n(?:[\w-]+:.*\n|[ -].*\n){1,100}?---\n/;
/** Fences, rules across the page, and Obsidian's block ids. */
const FURNITURE = /^(?:```.*|[-*_= ]{3,}|\^[\w-]+|)$/;
const BULLET = /^(?:[-*+–]\s+|[•◦▪·]\s*)(?:\[[ x]\] )?/;
const DATED = /^(\d+-\p{L}+|\p{L}+-\d+|\d+[-/.]\d+[-/.]\d{4}) (.*)$/su;
const NUMBERED = new RegExp(
  String.raw`^[([#]?(?<range>${RANGE})(?<mark>\s*[)\]][.:]?|\s*[.:](?!\d+\b)|\s+[-–—=]+(?=\s)|[–—]|%|(?=\s|$))\s*(?<words>.*)$`,
  'is',
);

/** A line of pasted text or Markdown, by its look alone. */
export type TextLine = { number: number; text: string } & (
  | { is: 'heading' | 'rule' | 'bullet' | 'prose' }
  | { is: 'cells'; texts: string[] }
  /** `isMarked` when it cannot be a count, as the 3 in "3 trolls" can. */
  | {
      is: 'numbered';
      texts: [string, string];
      range: Range;
      isMarked: boolean;
      indent: number;
      isHeading?: true;
    }
);

function cellsIn(raw: string, isInTable: boolean): string[] | null {
  const isPiped = raw.includes('|');
  const cells = isPiped ? cellsOf(raw) : raw.split('\t').map(plain);
  const opensRow = isNumbering(cells[0]) || namesDice(cells[0] ?? '') || cells.every(columnFor);
  return (isPiped && (isInTable || raw.startsWith('|'))) || (cells.length > 1 && opensRow) ? cells : null;
}

function lineOf(raw: string, number: number, isInTable: boolean, indent: number): TextLine {
  if (hasMarkdownTable(raw)) return { number, text: raw, is: 'rule' };
  if (/^#{1,6} (?!\s*\|)/.test(raw) && !raw.includes('|'))
    return { number, text: plain(raw.replace(/^#+/, '')), is: 'heading' };
  const text = plain(raw.replace(BULLET, '').replace(/\t+/g, ' ')).replace(/^"([^"]*,[^"]*)"$/, '$1');
  const texts = cellsIn(raw, isInTable);
  if (texts) return { number, text, is: 'cells', texts };
  const [, date = '', rest = ''] = DATED.exec(text) ?? [];
  if (dateParts(date)) return { number, text, is: 'cells', texts: [date, rest] };
  const { range: written = '', mark = '', words = '' } = NUMBERED.exec(text)?.groups ?? {};
  const range = rangeIn(written);
  if (!range) return { number, text, is: BULLET.test(raw) ? 'bullet' : 'prose' };
  return {
    number,
    text,
    is: 'numbered',
    texts: [written, words],
    range,
    indent,
    isMarked: !!mark || written.startsWith('0'),
  };
}

/** Without quotation bars, invisible letters and Obsidian's codes. */
function bare(line: string): string {
  const text = line.replace(/[\u00ad\u200b\ufeff]/g, '').trim();
  return withoutCodes(
    text.replace(/^(?:> ?)+(?:\[![\w-]+\][-+]?)?/, '').replace(/`(?:dice|encounter): ?/g, '`'),
  ).trim();
}

/** Among rows like "1 - Wolves", the row "2 - 3 bears" has no range. */
function withDashesRead(lines: TextLine[]): TextLine[] {
  if (!lines.some(({ text }) => /^\d+ [-–—] \p{L}/u.test(text))) return lines;
  return lines.map((line) => {
    const [, first = '', words = ''] = /^(\d+) [-–—] (\d+ \p{L}.*)$/su.exec(line.text) ?? [];
    const range = rangeIn(first);
    return range
      ? { ...line, is: 'numbered', texts: [first, words], range, isMarked: true, indent: 0 }
      : line;
  });
}

/** Rows that run to paragraphs are written as headings: "### 1. Wolves". */
function withHeadingsAsRows(lines: TextLine[]): TextLine[] {
  if (lines.some(({ is }) => is === 'cells' || is === 'numbered')) return lines;
  const read = lines.map((line): TextLine => {
    const row = line.is === 'heading' && lineOf(line.text, line.number, false, 0);
    return row && row.is === 'numbered' ? { ...row, isMarked: true, isHeading: true } : line;
  });
  return read.filter(({ is }) => is === 'numbered').length > 1 ? read : lines;
}

export function textLines(text: string): TextLine[] {
  const written = text
    .replace(/\r\n?/g, '\n')
    .replace(FRONT_MATTER, (matter) => matter.replace(/.+/g, ''))
    .split('\n', MOST_LINES + 1);
  if (written.length > MOST_LINES) refuse(TOO_LONG);
  const long = written.findIndex((line) => line.length > LONGEST_LINE);
  if (long >= 0) refuse(`Line ${long + 1} is too long to be a row of a table.`);
  const raws = written.map(bare);
  let isInTable = false;
  const lines = raws.flatMap((raw, at) => {
    isInTable = raw.includes('|') && (isInTable || hasMarkdownTable(raws[at + 1] ?? ''));
    const indent = written[at]?.replaceAll('\t', '    ').search(/\S/) ?? 0;
    const isCaption =
      /^\*\*[^*|]+\*\*$/.test(raw) &&
      raws
        .slice(at + 1, at + 5)
        .find(Boolean)
        ?.startsWith('|');
    return FURNITURE.test(raw) ? [] : lineOf(isCaption ? `# ${raw}` : raw, at + 1, isInTable, indent);
  });
  return withDashesRead(withHeadingsAsRows(lines));
}
