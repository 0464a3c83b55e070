import type { FoundTable } from '../../import/tables/found';
import { tableFileText } from '../../import/tables/own-file';
import { readTables } from '../../import/tables/read';
import { tableCalled } from '../../rules/encounters/links';
import { tableById, tablesOf, circumstancesOf } from '../../rules/encounters/tables';
import type { Option } from '../parts';
import { groundChoices } from '../tables/grounds';
import { rowCount, rowView, surveyOf, warningsOf, type RowView } from '../tables/rows';
import { problemWith } from './problems';
import { MOST_TABLES, type NewRow } from '../../rules/state/encounter-tables';
import type { Campaign } from '../../rules/state/campaign';
import { refuse } from '../../rules/basics/refusal';
import { backupName } from '../../storage/backup';
import type { Group } from '../../rules/state/group';

export interface TablePreview extends FoundTable {
  /** "100 rows" */
  count: string;
  die: string;
  shown: RowView[];
  warnings: string[];
  /** The campaign's table of the name that the file gives, which this one can replace. `name` is then another. */
  namesake: { id: string; name: string } | null;
}

export interface TablesPreview {
  tables: TablePreview[];
  notes: string[];
  problems: string[];
  grounds: Option[];
}

const ROLL_ON = /\broll (?:again |once )?on (?:the )?[“"]?(.{1,100}?)[”"]?( table)?\.?$/i;

/** "Roll on the Ruins table" leads there, if there is one of that name. */
function linked(row: NewRow, tables: readonly { name: string }[]): NewRow {
  const [, name, table = ''] = (!row.leadsTo && ROLL_ON.exec(row.words.slice(-200))) || [];
  const target = name && (tableCalled(tables, name + table) ?? tableCalled(tables, name));
  return target ? { ...row, leadsTo: target.name } : row;
}

function freeName(wanted: string, taken: readonly { name: string }[]): string {
  let name = wanted;
  for (let count = 2; tableCalled(taken, name); count++) name = `${wanted} ${count}`;
  return name;
}

/** Pasted text comes as a file with no name. One that cannot be read does not hold the others back. */
export async function previewTables(c: Campaign, g: Group, files: readonly File[]): Promise<TablesPreview> {
  const [found, notes, problems]: [FoundTable[], string[], string[]] = [[], [], []];
  for (const file of files)
    try {
      const read = await readTables(file);
      const name =
        file.name
          .replace(/\.\w+$/, '')
          .replace(/[-_]+/g, ' ')
          .trim() || 'Pasted table';
      found.push(...read.tables.map((table) => ({ ...table, name: table.name || name })));
      notes.push(...read.notes.map((note) => (files.length > 1 ? `${file.name}: ${note}` : note)));
    } catch (error) {
      problems.push(`${file.name || 'The text'} is not imported. ${problemWith(error)}`);
    }
  if (found.length > MOST_TABLES)
    refuse(`That is more than the ${MOST_TABLES} tables that a campaign holds.`);

  const own = tablesOf(c);
  const named: (FoundTable & Pick<TablePreview, 'namesake'>)[] = [];
  for (const table of found) {
    const namesake = tableCalled(own, table.name);
    named.push({
      ...table,
      name: freeName(table.name, [...own, ...named]),
      rows: table.rows.map((row) => linked(row, [...found, ...own])),
      namesake: namesake ? { id: namesake.id, name: namesake.name } : null,
    });
  }
  const { level } = circumstancesOf(c, g, true);
  const tables = named.map((table) => ({
    ...table,
    count: rowCount(table),
    die: surveyOf(table).die,
    shown: table.rows.map((row) => rowView(row, level)),
    warnings: warningsOf(table, [...own, ...named]),
  }));
  return { tables, notes, problems, grounds: groundChoices(c, null) };
}

export function tableFile(c: Campaign, id: string): { name: string; blob: Blob } {
  const table = tableById(c, id);
  return {
    name: backupName(table.name, new Date()).replace('.coldtrail.', '.table.'),
    blob: new Blob([tableFileText(table)], { type: 'application/json' }),
  };
}
