import * as v from 'valibot';
import { dieOf, inOrder, rangeText } from '../../rules/encounters/ranges';
import { quoted } from '../found';
import { at, listAt, looksLikeJson, parseJson } from '../json';
import { bookOrTextIn, guessNote } from '../spreadsheet/book';
import { TOO_LONG, type Book } from '../spreadsheet/sheet';
import { tablesIn } from './columns';
import type { FoundTable } from './found';
import { isRollTable, readRollTable } from './foundry';
import { isOwnFile, readOwnFile } from './own-file';
import { partsOfText } from './pasted';
import { asidesOf, partsOfSheet, sectionsOf, type Part } from './sections';
import { refuse } from '../../rules/basics/refusal';
import { someOf } from '../../rules/basics/words';
import { MOST_ROWS, NewRow, MOST_TABLES } from '../../rules/state/encounter-tables';
import { plainly } from '../../rules/basics/fields';
import { least } from '../../rules/basics/sums';
import { asGrid } from './delimited';

const MOST_NOTES = 8;

export interface TablesFound {
  tables: FoundTable[];
  /** About the file as a whole. */
  notes: string[];
}

/** Foundry exports a table to a file, and keeps a pack of them as a table to a line. */
function readJson(text: string): TablesFound {
  const lines = text.trim().split(/\r?\n/).filter(Boolean);
  const isPack = lines.length > 1 && lines.every((line) => /^\{.*\}$/s.test(line));
  const data = isPack ? lines.map(parseJson) : parseJson(text);
  if (at(data, 'app') === 'coldtrail') refuse('It is a Coldtrail backup. Restore it from Campaigns.');
  const inside = Array.isArray(data)
    ? data
    : [data, ...['tables', 'items', 'entries'].flatMap((key) => listAt(data, key))];
  const tables = inside.flatMap((one: unknown) =>
    isOwnFile(one) ? readOwnFile(one) : isRollTable(one) ? readRollTable(one) : [],
  );
  if (!tables.length)
    refuse('It is JSON, but neither a Foundry VTT roll table nor a table saved by Coldtrail.');
  return { tables, notes: [] };
}

/** A long table goes on in a second column, or under the same header on the next page. */
function joined(tables: readonly FoundTable[]): FoundTable[] {
  const whole: FoundTable[] = [];
  for (const table of tables.filter(({ rows }) => rows.length)) {
    const last = whole.at(-1);
    if (!last || (table.rows[0]?.from ?? 0) - 1 !== last.rows.at(-1)?.to) whole.push(table);
    else Object.assign(last, { rows: [...last.rows, ...table.rows], notes: [...last.notes, ...table.notes] });
  }
  return whole;
}

function readParts(parts: readonly Part[], name = ''): TablesFound {
  const asides = asidesOf(parts);
  const tables = joined(sectionsOf(parts).flatMap(tablesIn));

  return {
    tables: tables.map((table) => ({ ...table, name: table.name || name })),
    notes: asides.length ? [`Text outside the rows is not read: ${someOf(asides, 3)}.`] : [],
  };
}

function readBook({ sheets, notes }: Book): TablesFound {
  const each = sheets.map(({ name, lines }) => readParts(partsOfSheet(lines), name));
  return withDiceSettled({
    tables: each.flatMap(({ tables }) => tables),
    notes: [...notes, ...each.flatMap((one) => one.notes)],
  });
}

/** Over the whole file, so that a sheet of remarks beside a sheet with dice is in doubt. */
function withDiceSettled({ tables, notes }: TablesFound): TablesFound {
  const someNameDice = tables.some(({ dice }) => dice);
  return {
    tables: tables.map((table) => ({ ...withUsualDice(table), isDoubtful: someNameDice && !table.dice })),
    notes,
  };
}

/** With no dice named, a table from 2 to 12 is for 2d6. */
function withUsualDice(table: FoundTable): FoundTable {
  const [from, { to }] = [least(table.rows, (row) => row.from), dieOf(table)];
  if (table.dice || from < 2 || from > 4 || ![4, 6, 8, 10, 12].includes(to / from)) return table;
  const dice = `${from}d${to / from}`;
  return { ...table, dice, notes: [`It names no dice, and its rows fit ${dice}.`, ...table.notes] };
}

function checked(table: FoundTable): FoundTable {
  if (table.rows.length > MOST_ROWS) refuse(TOO_LONG);
  const rows = inOrder(table.rows).map((row) => {
    const { success, output, issues } = v.safeParse(NewRow, row, { abortEarly: true, message: plainly });
    return success ? output : refuse(`The row for ${rangeText(row)} cannot be kept. ${issues[0].message}`);
  });
  const named = table.dice;
  const { label, isOwn } = dieOf({ dice: named, rows });
  const notes =
    table.notes.length > MOST_NOTES
      ? [...table.notes.slice(0, MOST_NOTES), `There are ${table.notes.length - MOST_NOTES} more like these.`]
      : [...table.notes];
  if (named && !isOwn)
    notes.push(`It says to roll ${quoted(named)}, but its rows are for a ${label}. The rows decide.`);
  return {
    ...table,
    name: table.name.slice(0, 200),
    dice: isOwn && !/^1?d\d+$/i.test(named ?? '') ? named : null,
    rows,
    notes,
  };
}

function readText(text: string): TablesFound {
  if (looksLikeJson(text) && !text.trimStart().startsWith('[[')) return readJson(text);
  const grid = asGrid(text);
  return grid ? readBook(grid) : withDiceSettled(readParts(partsOfText(text)));
}

/** Every roll table in a file. One that holds none, or cannot be read, is refused with the cause. */
export async function readTables(file: Blob): Promise<TablesFound> {
  const contents = await bookOrTextIn(file);
  const found = 'text' in contents ? readText(contents.text) : readBook(contents);
  const tables = found.tables.filter(({ rows }) => rows.length);
  if (!tables.length) refuse('It has no rows. A row looks like “01–05 1d4 wolves”, or is a line of its own.');
  if (tables.length > MOST_TABLES)
    refuse(`It has more than the ${MOST_TABLES} tables that a campaign holds.`);
  return {
    tables: tables.map(checked),
    notes: [...found.notes, ...('text' in contents ? guessNote(contents) : [])],
  };
}
