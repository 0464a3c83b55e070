import { rangeText, type Range } from '../../rules/encounters/ranges';
import { numberIn } from '../../text/numbers';
import { quoted } from '../found';
import { filled, type Line } from '../spreadsheet/sheet';
import { withoutCodes } from './codes';
import { byWeight, type FoundTable } from './found';
import { columnFor, namesDice, type Column } from './headers';
import { dateParts, diceIn, rangeBehind, rangeIn } from './numbers';
import { isNumbering, type Section } from './sections';
import type { NewRow } from '../../rules/state/encounter-tables';
import { best, clamp } from '../../rules/basics/sums';
import { refuse } from '../../rules/basics/refusal';

const MOST_COLUMNS = 60;
const NOTHING = /^[-–—]?$/;

type Unranged = Omit<NewRow, 'from' | 'to'>;

/** The columns that make one table, by their places. */
interface Layout {
  header: string[];
  range?: number;
  /** Where the ends of a range have a column each. */
  to?: number;
  others: number[];
}

function rangeColumns({ header, lines }: Section, columns: readonly number[]): number[] {
  const holdsRanges = (at: number): boolean => {
    const cells = lines.map(({ texts }) => texts[at] ?? '').filter((cell) => !NOTHING.test(cell));
    return 2 * cells.filter(isNumbering).length > cells.length;
  };
  const kindAt = (at: number): Column | undefined => columnFor(header[at] ?? '');
  const all = columns.filter(
    (at) => holdsRanges(at) && !/^(weight|count|levels|to|once)$/.test(kindAt(at) ?? ''),
  );
  // A column such as "XP" holds numbers too, but its numbers do not follow on from each other.
  const countsUp = (at: number): boolean => {
    const ranges = lines.flatMap(({ texts }) => rangeIn(texts[at] ?? '') ?? []);
    return 2 * ranges.filter(({ from }, row) => from - 1 === ranges[row - 1]?.to).length >= ranges.length;
  };
  const named = all.filter((at) => kindAt(at) === 'from' || namesDice(header[at] ?? ''));
  const first = named[0] ?? all.find((at) => at === columns[0] || countsUp(at));
  return all.filter((at) => at === first || ((!named.length || named.includes(at)) && countsUp(at)));
}

/** Ranges and words can alternate across the page, or several columns of ranges can share one of words. */
function layoutsOf(section: Section): Layout[] {
  const { header, lines } = section;
  const width = Math.min(MOST_COLUMNS, best(lines, ({ texts }) => texts.length)?.texts.length ?? 0);
  const columns = [...Array(width).keys()].filter((at) => lines.some(({ texts }) => texts[at]));
  const ranges = rangeColumns(section, columns);
  const to = columns.find((at) => columnFor(header[at] ?? '') === 'to');
  const others = columns.filter((at) => !ranges.includes(at) && (at !== to || !ranges.length));
  if (ranges.length < 2) return [{ header, range: ranges[0], to, others }];
  const own = ranges.map((range, n) => others.filter((at) => at > range && at < (ranges[n + 1] ?? Infinity)));
  return ranges.map((range, n) => ({
    header,
    range,
    others: own.every((some) => some.length) ? (own[n] ?? []) : others,
  }));
}

/** The limit that a cell states, if its column is for one and it can be read. */
function limitIn(column: Column | undefined, cell: string): Partial<Unranged> | undefined {
  if (/^(time|levels|once)$/.test(column ?? '') && /^(any|all|both|no|n|false|0)$/i.test(cell)) return {};
  if (column === 'once' && /^(yes|y|x|true|1|once)$/i.test(cell)) return { once: true };
  const time = column === 'time' && columnFor(cell);
  if (time === 'day' || time === 'night') return { time };
  const levels = column === 'levels' && rangeIn(cell);
  if (!levels || levels.from > levels.to) return undefined;
  return { fromLevel: clamp(levels.from, 1, 20), toLevel: cell.endsWith('+') ? 20 : clamp(levels.to, 1, 20) };
}

function rowIn({ header, others }: Layout, { texts }: Line): Unranged {
  const [row, counts, pieces]: [Partial<Unranged>, string[], string[]] = [{}, [], []];
  const main = others.find((at) => columnFor(header[at] ?? '') === 'words');
  for (const at of main === undefined ? others : new Set([main, ...others])) {
    const [cell, label] = [withoutCodes(texts[at] ?? ''), header[at] ?? ''];
    const column = columnFor(label) ?? (at === others[0] && main === undefined ? 'words' : undefined);
    if (NOTHING.test(cell) || column === 'weight') continue;
    const limit = limitIn(column, cell);
    if (limit) Object.assign(row, limit);
    else if (column === 'count' || (column === 'range' && /^[\dd+ -]+$/i.test(cell))) counts.push(cell);
    else
      pieces.push(
        !label || others.length === 1 || /^(words|more)$/.test(column ?? '') ? cell : `${label}: ${cell}`,
      );
  }
  const sentences = pieces.map((piece, at) =>
    at < pieces.length - 1 ? piece.replace(/[^.!?:;”"]$/u, '$&.') : piece,
  );
  return { words: [...counts, ...sentences].join(' '), ...row };
}

/** A column for the day beside one for the night gives two rows on the same numbers. */
function rowsIn(layout: Layout, line: Line): Unranged[] {
  const [day, night] = ['day', 'night'].map((time) =>
    layout.others.find((at) => columnFor(layout.header[at] ?? '') === time),
  );
  if (day === undefined || night === undefined) return [rowIn(layout, line)];
  const rest = layout.others.filter((at) => at !== day && at !== night);
  return (
    [
      ['day', day],
      ['night', night],
    ] as const
  ).map(([time, at]) => ({
    ...rowIn({ header: layout.header.with(at, 'Words'), others: [at, ...rest] }, line),
    time,
  }));
}

function unnumberedRows(layout: Layout, lines: readonly Line[], notes: string[]): NewRow[] {
  const column = layout.others.find((at) => columnFor(layout.header[at] ?? '') === 'weight');
  const weighed = lines.flatMap((line) => {
    const cell = line.texts[column ?? -1] || '1';
    const weight = numberIn(cell.replace(/\s*%$/, ''));
    if (weight === 0) notes.push(`Row ${line.number} is left out: its weight is 0.`);
    else if (!(weight > 0)) notes.push(`Row ${line.number}: ${quoted(cell)} is no weight, and counts as 1.`);
    return weight === 0 ? [] : { line, weight: weight > 0 ? weight : 1 };
  });
  return byWeight(weighed, ({ weight }) => weight).flatMap(({ line, from, to }) =>
    rowsIn(layout, line).map((row) => ({ from, to, ...row })),
  );
}

function rangeOf(cell: string, row: number, from: number, nextCell: string, notes: string[]): Range | null {
  const [range, date] = [rangeIn(cell), dateParts(cell)];
  if (range && range.from > range.to) refuse(`Row ${row}: the range ${quoted(cell)} runs backwards.`);
  if (!date || range?.from === from) return range;
  const turned = `Row ${row}: a spreadsheet has turned its range into a date, ${quoted(cell)}.`;
  const behind =
    rangeBehind(date, from, dateParts(nextCell) ? undefined : rangeIn(nextCell)?.from) ??
    refuse(`${turned} Format that column as text, and type the range again.`);
  notes.push(`${turned} It is read as ${rangeText(behind)}.`);
  return behind;
}

function numberedRows(layout: Layout, lines: readonly Line[], notes: string[], isShared: boolean): NewRow[] {
  const cellOf = (line: Line | undefined): string =>
    [layout.range, layout.to].flatMap((at) => line?.texts[at ?? -1] || []).join('–');
  const rows: NewRow[] = [];
  lines.forEach((line, at) => {
    const [cell, last] = [cellOf(line), rows.at(-1)];
    const range = rangeOf(cell, line.number, (last?.to ?? 0) + 1, cellOf(lines[at + 1]), notes);
    if (range) rows.push(...rowsIn(layout, line).map((row) => ({ ...range, ...row })));
    else if (!isShared || !NOTHING.test(cell))
      notes.push(
        `Row ${line.number} has no number or range, and is left out: ${quoted(filled(line).join(' '))}.`,
      );
  });
  return rows;
}

export function tablesIn(section: Section): FoundTable[] {
  const { title, header, lines } = section;
  const layouts = layoutsOf(section).filter(({ others }) => others.length);
  return layouts.map((layout) => {
    const notes: string[] = [];
    const isShared = layouts.length > 1;
    const rows =
      layout.range === undefined
        ? unnumberedRows(layout, lines, notes)
        : numberedRows(layout, lines, notes, isShared);
    const [above = '', words = ''] = [header[layout.range ?? 0], header[layout.others[0] ?? 0]];
    // "Forest" over a column of ranges, or "Night encounters" over the words, says more than "d20" or "Result".
    const own = [isShared ? above : '', layout.others.length === 1 && (isShared || !title) ? words : ''].find(
      (text) =>
        text &&
        text !== diceIn(text) &&
        !/^(range|words|more)$/.test(columnFor(text) ?? '') &&
        !/^\d*d\d+$/i.test(text),
    );
    return {
      name: [title, own].filter(Boolean).join(': '),
      dice: diceIn(above) ?? diceIn(title),
      rows,
      notes,
    };
  });
}
