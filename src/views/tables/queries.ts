import { dieOf, inOrder, rangeText } from '../../rules/encounters/ranges';
import { metText, rollOnTable } from '../../rules/encounters/roll-table';
import { missingStarters } from '../../rules/encounters/table-commands';
import { circumstancesOf, tableById, tablesOf } from '../../rules/encounters/tables';
import { present, type Option } from '../parts';
import { groundChoices, groundsOf } from './grounds';
import { rowCount, rowView, sceneText, surveyOf, warningsOf, type RowView } from './rows';
import type { NewRow, EncounterTable } from '../../rules/state/encounter-tables';
import type { Campaign } from '../../rules/state/campaign';
import { names } from '../../rules/basics/words';
import type { Group } from '../../rules/state/group';
import { refuse } from '../../rules/basics/refusal';
import { seedStreams } from '../../rules/basics/dice/generator';
import type { TablesPreview } from '../imports/tables';

export interface TableLine {
  id: string;
  name: string;
  /** "20 rows, d20" */
  summary: string;
  /** Where it is rolled on, or null for nowhere. */
  use: string | null;
  warnings: string[];
}

export interface TableView extends TableLine {
  /** In order. */
  rows: (RowView & { id: number })[];
}

export interface HandRoll {
  text: string;
  scene: string | null;
  /** The rolls, and what the limits were held against. */
  how: string;
}

export interface RowForm {
  row: NewRow;
  isMet: boolean;
  /** The names of the tables that it can lead to. */
  links: string[];
}

function byName(c: Campaign): EncounterTable[] {
  return tablesOf(c).sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}

function lineOf(c: Campaign, table: EncounterTable): TableLine {
  const grounds = groundsOf(c).filter(({ id }) => table.grounds.includes(id));
  return {
    id: table.id,
    name: table.name,
    summary: table.rows.length ? `${rowCount(table)}, ${surveyOf(table).die}` : 'No rows',
    use: names(grounds) || null,
    warnings: warningsOf(table, tablesOf(c)),
  };
}

/** The seed is the page's, as a roll by hand is no part of play: it moves none of the campaign's dice. */
function rollByHand(
  c: Campaign,
  g: Group,
  { id, seed, face }: { id: string; seed: number; face: number | null },
): HandRoll {
  const [table, now] = [tableById(c, id), circumstancesOf(c, g, !g.rest)];
  const die = dieOf(table);
  if (face !== null && !(Number.isInteger(face) && face >= die.from && face <= die.to))
    refuse(`The table has ${rangeText(die)}.`, 'face');
  const met = rollOnTable(c.tables, table, now, { dice: seedStreams(seed)[0] }, face ?? undefined);
  const when = present([
    now.isDay ? 'day' : 'night',
    now.isSevere && 'Severe weather',
    `level ${now.level}`,
  ]).join(', ');
  if (!met) return { text: 'No row fits just now.', scene: null, how: `For ${when}.` };
  const again = face !== null && face !== met.face && `No row for ${face} fits, so it is rolled again`;
  return {
    text: metText(met),
    scene: met.scene && sceneText(met.scene),
    how: present([again, ...met.rolls, `For ${when}`]).join(' · '),
  };
}

export const tableQueries = {
  encounterTables: (c: Campaign): { tables: TableLine[]; lacksStarters: boolean } => ({
    tables: byName(c).map((table) => lineOf(c, table)),
    lacksStarters: missingStarters(c).length > 0,
  }),

  /** Null once it has been removed. */
  encounterTable(c: Campaign, g: Group, id: string): TableView | null {
    const table = c.tables[id];
    if (!table) return null;
    const { level } = circumstancesOf(c, g, true);
    const rows = inOrder(table.rows).map((row) => ({
      id: row.id,
      ...rowView(row, level, table.met.includes(row.id)),
    }));
    return { ...lineOf(c, table), rows };
  },

  tableForm(
    c: Campaign,
    _: Group,
    id: string | null,
  ): { table: { name: string; dice: string; grounds: readonly string[] }; choices: Option[] } {
    const { name = '', dice = null, grounds = [] } = id === null ? {} : tableById(c, id);
    return { table: { name, dice: dice ?? '', grounds }, choices: groundChoices(c, id) };
  },

  /** A new row takes the number after the last. */
  rowForm(c: Campaign, _: Group, wanted: { table: string; id: number | null }): RowForm {
    const table = tableById(c, wanted.table);
    const next = table.rows.length ? dieOf(table).to + 1 : 1;
    const row =
      wanted.id === null
        ? { from: next, to: next, words: '' }
        : table.rows.find(({ id }) => id === wanted.id);
    if (!row) refuse('That row is no longer in the table.');
    const others = byName(c).flatMap((other) => (other === table ? [] : other.name));
    const links = [...new Set([...others, ...('leadsTo' in row && row.leadsTo ? [row.leadsTo] : [])])];
    return { row, isMet: table.met.includes(wanted.id ?? 0), links };
  },

  rollByHand,

  previewTables: async (c: Campaign, g: Group, files: File[]): Promise<TablesPreview> =>
    (await import('../imports/tables')).previewTables(c, g, files),

  tableFile: async (c: Campaign, _: Group, id: string): Promise<{ name: string; blob: Blob }> =>
    (await import('../imports/tables')).tableFile(c, id),
};
