import { refuse } from '../../rules/command';
import { LIMITS } from '../../rules/fields';
import { plainWords, someOf } from '../../rules/words';
import { markIn } from '../../text/numbers';
import { quoted } from '../found';
import { Cell, type Notation } from './cell';
import { FREE_TEXT, type Column } from './columns';
import { restored } from './formulas';
import { placeOf, type Grid, type Line } from './grid';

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

const SUMMARY = /^((grand|sub|party) ?)?(totals?|sum|average|avg)( (weight|cost|value))?$/;

/** Stands for an empty cell, except where any text will do. */
const NOTHING = /^([-–—]{1,3}|n\/a|null)$/i;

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

/** A remark below the table, a comment, a row of totals or the header over again. */
function isAside({ header, lines }: Grid, at: number): boolean {
  const { texts, number } = lines[at] ?? header;
  const filled = texts.filter(Boolean);
  const [first = ''] = filled;
  if (texts.every((text, index) => text === (header.texts[index] ?? ''))) return true;
  // A row of Coldtrail's own has many more cells filled, or words in them, whatever its name.
  if (SUMMARY.test(plainWords(first)) && filled.slice(1).every((text) => /^[\d.,]/.test(text))) return true;
  if (filled.every((text) => NOTHING.test(text) || /^(0|false)$/i.test(text))) return true;
  if (filled.length > 1 || header.texts.filter(Boolean).length < 2) return false;
  const isFooter =
    at > 0 &&
    lines.length - at <= 3 &&
    number > (lines[at - 1]?.number ?? 0) + 1 &&
    lines.slice(at).every((line) => line.texts.filter(Boolean).length === 1);
  return isFooter || /^(#|\/\/)/.test(first);
}

export function tableOf<Key extends string>(grid: Grid): Table<Key> {
  const { header, lines, layout, sideways } = grid;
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
      cell.refuse(`is longer than ${LIMITS.characters.toLocaleString('en')} characters.`);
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

  const asides = new Set(lines.filter((_, at) => isAside(grid, at)));
  const rows = lines.filter((line) => !asides.has(line)).map(rowOf);
  if (!rows.length) refuse('It has a header, and nothing below it.');
  const unread = header.texts.filter((text, index) => text && !columns[index]).map(quoted);
  const skipped = [...asides].map(({ texts }) => quoted(texts.find(Boolean) ?? ''));
  const notes = [
    unread.length ? `Columns that Coldtrail does not use: ${someOf(unread, 8)}.` : '',
    skipped.length ? `Rows taken for totals, headers or remarks: ${someOf(skipped, 8)}.` : '',
  ];
  return { has: (key) => byKey.has(key), nameKey, rows, notes: notes.filter(Boolean) };
}
