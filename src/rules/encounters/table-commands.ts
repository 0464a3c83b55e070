import * as v from 'valibot';
import { formulaIn } from './formulas';
import { isSameName, linksOf, tableCalled } from './links';
import { dropLostGrounds, putTable, tableById, tablesOf } from './tables';
import { Prose, Name, Id, Count } from '../basics/fields';
import type { Table } from '../state/table';
import { newId, type Campaign } from '../state/campaign';
import { refuse, checkRoom } from '../basics/refusal';
import {
  EncounterTable,
  MOST_TABLES,
  NewRows,
  numbered,
  NewRow,
  MOST_ROWS,
  type TypedRow,
} from '../state/encounter-tables';
import { STARTER_TABLES } from '../state/starter-tables/starters';
import { command } from '../state/command';
import { counted, names, thousands } from '../basics/words';
import { least } from '../basics/sums';
import { type Words, say } from '../basics/sentences';

const Dice = v.pipe(
  v.nullable(Prose),
  v.transform((dice) => dice?.trim() || null),
  v.check(
    (dice) => dice === null || formulaIn(dice) !== null,
    'Enter dice such as 2d6 or d12 + d8, or leave it empty.',
  ),
);

/** Cleared fields are left out. */
const SavedRow = v.pipe(
  v.custom<TypedRow>((row) => typeof row === 'object' && row !== null),
  v.transform((row): unknown =>
    Object.fromEntries(Object.entries(row).filter(([, value]) => value !== null && value !== undefined)),
  ),
  NewRow,
);

function tell(table: Table, text: Words): void {
  table.tell?.({ kind: 'ruling', rule: 'encounter.tables', to: 'dm', text });
}

function checkName(c: Campaign, id: string | null, name: string, field: string): void {
  const namesake = tableCalled(tablesOf(c), name);
  if (namesake && namesake.id !== id) refuse(`There is already a table called “${namesake.name}”.`, field);
}

function emptyTable(c: Campaign): EncounterTable {
  checkRoom(tablesOf(c), MOST_TABLES, 'encounter tables');
  return { id: newId(c, 'table'), name: '', dice: null, grounds: [], met: [], rows: [] };
}

/** A terrain or region has one table, so any other gives it up. Rows that lead here follow a change of name. */
function keep(c: Campaign, kept: EncounterTable): void {
  const was = c.tables[kept.id]?.name ?? kept.name;
  const leadsHere = (name: string | undefined): boolean => name !== undefined && isSameName(name, was);
  putTable(c, kept);
  for (const other of tablesOf(c)) {
    const grounds = other.grounds.filter((ground) => other === kept || !kept.grounds.includes(ground));
    const rows =
      was !== kept.name && linksOf(other).some(leadsHere)
        ? other.rows.map((row) => (leadsHere(row.leadsTo) ? { ...row, leadsTo: kept.name } : row))
        : other.rows;
    if (rows !== other.rows || grounds.length < other.grounds.length)
      putTable(c, { ...other, grounds, rows });
  }
}

export function missingStarters(c: Campaign): EncounterTable[] {
  return Object.values(STARTER_TABLES).filter(
    ({ id, name }) => !c.tables[id] && !tableCalled(tablesOf(c), name),
  );
}

export const tableCommands = {
  importTables: command({
    input: v.object({
      tables: v.pipe(
        v.array(
          v.object({
            name: Name,
            dice: Dice,
            rows: NewRows,
            replaces: v.nullable(Id),
            ground: v.nullable(Id),
          }),
        ),
        v.minLength(1),
      ),
    }),
    label: (_c, _g, { tables }) =>
      `Import ${tables.length > 1 ? counted(tables.length, 'table') : names(tables)}`,
    run(c, _, table, { tables }) {
      tables.forEach(({ name, dice, rows, replaces, ground }, index) => {
        checkName(c, replaces, name, `tables.${index}.name`);
        const old = replaces === null ? emptyTable(c) : tableById(c, replaces);
        const grounds = [...new Set([...old.grounds, ...(ground ? [ground] : [])])];
        keep(c, { id: old.id, name, dice, grounds, met: [], rows: numbered(rows) });
        tell(
          table,
          say`The encounter table “${{ name }}” is ${replaces ? 'replaced' : 'imported'}, with ${counted(rows.length, 'row')}.`,
        );
      });
    },
  }),

  saveTable: command({
    input: v.object({ id: v.nullable(Id), name: Name, dice: Dice, grounds: EncounterTable.entries.grounds }),
    label: (_c, _g, { id, name }) => `${id ? 'Edit' : 'Add'} ${name}`,
    run(c, _g, _table, { id, ...details }) {
      checkName(c, id, details.name, 'name');
      keep(c, { ...(id === null ? emptyTable(c) : tableById(c, id)), ...details });
    },
  }),

  removeTable: command({
    input: v.object({ id: Id }),
    label: (c, _, { id }) => `Remove ${tableById(c, id).name}`,
    run(c, _, table, { id }) {
      tell(table, say`The encounter table “${tableById(c, id)}” is removed.`);
      c.tables = Object.fromEntries(Object.entries(c.tables).filter(([key]) => key !== id));
    },
  }),

  /** Each takes its terrain back only if no other table has it. */
  restoreStarterTables: command({
    input: v.object({}),
    label: () => 'Bring back the starter tables',
    run(c) {
      const taken = tablesOf(c).flatMap(({ grounds }) => grounds);
      for (const starter of missingStarters(c))
        putTable(c, { ...starter, grounds: starter.grounds.filter((ground) => !taken.includes(ground)) });
      dropLostGrounds(c);
    },
  }),

  saveRow: command({
    input: v.object({
      table: Id,
      id: v.nullable(Count),
      row: SavedRow,
      isMet: v.optional(v.boolean(), false),
    }),
    label: (c, _, { table, id }) =>
      `${id === null ? 'Add a row to' : 'Edit a row of'} ${tableById(c, table).name}`,
    run(c, _g, _table, input) {
      const table = tableById(c, input.table);
      const at = input.id === null ? table.rows.length : table.rows.findIndex(({ id }) => id === input.id);
      if (at < 0) refuse('That row is no longer in the table.');
      if (at >= MOST_ROWS) refuse(`A table holds at most ${thousands(MOST_ROWS)} rows.`);
      const id = input.id ?? Math.max(0, -least(table.rows, (row) => -row.id)) + 1;
      const met = [
        ...table.met.filter((other) => other !== id),
        ...(input.isMet && input.row.once ? [id] : []),
      ];
      putTable(c, { ...table, met, rows: table.rows.toSpliced(at, 1, { ...input.row, id }) });
    },
  }),

  removeRow: command({
    input: v.object({ table: Id, id: Count }),
    label: (c, _, { table }) => `Remove a row of ${tableById(c, table).name}`,
    run(c, _g, _table, input) {
      const table = tableById(c, input.table);
      const at = table.rows.findIndex(({ id }) => id === input.id);
      if (at < 0) refuse('That row is no longer in the table.');
      // The last row fills the hole, so that Undo has two rows to keep and not all that follow.
      const rows = table.rows.with(at, table.rows.at(-1) as (typeof table.rows)[number]).slice(0, -1);
      putTable(c, { ...table, met: table.met.filter((id) => id !== input.id), rows });
    },
  }),
};
