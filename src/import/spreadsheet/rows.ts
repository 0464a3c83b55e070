import { LIMITS } from '../../rules/basics/fields';
import { plainWords, someOf, thousands } from '../../rules/basics/words';
import { markIn } from '../../text/numbers';
import { quoted } from '../found';
import { isAside, NOTHING } from './asides';
import { Cell, type Notation } from './cell';
import { FREE_TEXT, type Column, type Layout } from './columns';
import { restored } from './formulas';
import { placeOf, type Grid } from './grid';
import { filled, type Line } from './sheet';
import { HEADER_UNITS } from './units';
import { refuse } from '../../rules/basics/refusal';

/** One member or one item. */
export interface Row<Key extends string> {
  name: string;
  /** Nothing, if the column is missing or the cell is empty. */
  cell: (key: Key) => Cell | undefined;
}

export interface Table<Key extends string> {
  has: (key: Key) => boolean;
  /** The column that the names came from. */
  nameKey: string;
  rows: Row<Key>[];
  notes: string[];
}

/** A number, with at most a unit after it. */
const FIGURE = /^[\d.,]{0,30}\d(?=\s?[a-z]{0,9}\.?$)/i;

function notationOf({ delimiter, lines }: Grid, indexes: readonly number[]): Notation {
  const marks = new Set(
    lines.flatMap((line) =>
      indexes.flatMap((index) => markIn(FIGURE.exec(line.texts[index] ?? '')?.[0] ?? '') ?? []),
    ),
  );
  return { delimiter, mark: marks.size === 1 ? [...marks][0] : undefined };
}

/** A row of units under the header, as "lb" under "Weight", is part of it. */
function withUnits(grid: Grid): Grid {
  const [first, ...lines] = grid.lines;
  const isUnit = (text: string, index: number): boolean =>
    !text ||
    NOTHING.test(text) ||
    /^[$€£]$/.test(text) ||
    (index > 0 && HEADER_UNITS.includes(plainWords(text)));
  if (!first?.texts.every(isUnit)) return grid;
  const texts = grid.header.texts.map((text, index) => {
    const unit = plainWords(first.texts[index] ?? '');
    return HEADER_UNITS.includes(unit) ? `${text} (${unit})` : text;
  });
  return { ...grid, header: { ...grid.header, texts }, lines };
}

export function tableOf<Key extends string>(source: Grid, layout: Layout): Table<Key> {
  const grid = withUnits(source);
  const { header, lines, titles, sideways } = grid;
  const columns = header.texts.map(layout.columnFor);
  const byKey = new Map<string, (Column & { index: number })[]>();
  columns.forEach(
    (column, index) =>
      column && byKey.set(column.key, [...(byKey.get(column.key) ?? []).slice(0, 9), { ...column, index }]),
  );
  const nameKey = layout.names.find((key) => byKey.has(key)) ?? '';
  const nameIndex = byKey.get(nameKey)?.[0]?.index ?? 0;
  const notation = notationOf(
    grid,
    [...byKey].flatMap(([key, same]) => (key === nameKey ? [] : same.map(({ index }) => index))),
  );
  const place = (line: Line, index: number): string =>
    `${placeOf(grid, line, index)} (${header.texts[index]})`;

  function cellIn(line: Line, key: string): Cell | undefined {
    const [cell, ...others] = (byKey.get(key) ?? []).flatMap(({ index, unit }) => {
      const text = restored(line.texts[index] ?? '');
      const blank = !text || (NOTHING.test(text) && !FREE_TEXT.includes(key));
      return !blank ? new Cell(text, () => place(line, index), notation, unit) : [];
    });
    if (cell && cell.text.length > LIMITS.characters)
      cell.refuse(`is longer than ${thousands(LIMITS.characters)} characters.`);
    others
      .find((other) => other.text !== cell?.text)
      ?.refuse(
        `disagrees with ${quoted(cell?.text ?? '')} under an earlier header for the same thing. Remove one of them.`,
      );
    return cell;
  }

  function rowOf(line: Line): Row<Key> {
    const stray = sideways ? -1 : line.texts.findIndex((text, index) => text && index >= header.texts.length);
    if (stray >= 0)
      refuse(
        `${placeOf(grid, line, stray)}: ${quoted(line.texts[stray] ?? '')} is beyond the last header. A cell with “${grid.delimiter}” in it needs quotation marks round it.`,
      );
    const name = cellIn(line, nameKey)?.text ?? refuse(`${place(line, nameIndex)}: the name is missing.`);
    return { name, cell: (key) => cellIn(line, key) };
  }

  const asides = new Set(lines.filter((_, at) => isAside(grid, layout, at)));
  const kept = lines.filter((line) => !asides.has(line));
  const rows = kept.map(rowOf);
  if (!rows.length) refuse('It has a header, and nothing below it.');
  const unread = header.texts.filter((text, index) => text && !columns[index]).map(quoted);
  const skipped = [...titles, ...asides].map((line) => quoted(filled(line)[0] ?? ''));
  const unheaded = kept.flatMap(
    ({ texts }) => texts.find((text, index) => text && !header.texts[index]) ?? [],
  );
  const notes = [
    unread.length ? `Columns that Coldtrail does not use: ${someOf(unread, 8)}.` : '',
    unheaded.length ? `Cells with no header are not read: ${someOf(unheaded.map(quoted), 3)}.` : '',
    skipped.length ? `Rows taken for titles, totals or remarks: ${someOf(skipped, 8)}.` : '',
  ];
  return { has: (key) => byKey.has(key), nameKey, rows, notes: notes.filter(Boolean) };
}
