import { LIMITS } from '../../rules/basics/fields';
import type { Ware } from '../../rules/state/gear';
import { sum } from '../../rules/basics/sums';
import { capitalised, listed, someOf } from '../../rules/basics/words';
import { quoted, type Found } from '../found';
import { Outfitter } from '../wares';
import { textBook } from './book';
import { GEAR, MEMBERS } from './columns';
import { gearOf } from './gear';
import { gridsOf, topFit, type Grid } from './grid';
import { kindOf, type Kind } from './kinds';
import { membersOf } from './members';
import { tableOf } from './rows';
import { filled, MAX_ROWS, TOO_LONG, type Book } from './sheet';
import { Refusal, refuse } from '../../rules/basics/refusal';

const MAX_TABLES = 100;

/** What a table is read as. */
export type ReadAs = Kind | 'nothing';

/** One of a file's tables, for the DM to have read another way or left out. */
export interface TableFound {
  /** Its place in the file and its first headers. */
  label: string;
  use: ReadAs;
  uses: ReadAs[];
  /** Whether its headers settle its kind. */
  isSure: boolean;
  /** Why its kind is a guess, or why it cannot be read. */
  doubt: string | null;
}

type Contents = Pick<Found, 'characters' | 'gear' | 'notes'>;
type Reading = Contents & { table: TableFound; problem: string | null };

const NOTHING: Contents = { characters: [], gear: [], notes: [] };

function readAs(use: ReadAs, grid: Grid, catalogue: readonly Ware[]): Contents {
  if (use === 'nothing') return NOTHING;
  const table = tableOf(grid, use === 'gear' ? GEAR : MEMBERS);
  if (use === 'members') return { characters: membersOf(table), gear: [], notes: table.notes };
  const { gear, notes } = gearOf(table, new Outfitter(catalogue));
  return { characters: [], gear, notes: [...table.notes, ...notes] };
}

/** Where the headers leave it open, a tent or rations among the names make it gear. */
function listsWares({ lines }: Grid, catalogue: readonly Ware[]): boolean {
  const outfitter = new Outfitter(catalogue);
  return lines
    .slice(0, LIMITS.members)
    .some((line) => outfitter.usual(filled(line)[0]?.slice(0, 200) ?? '') !== undefined);
}

function readTable(grid: Grid, tab: string, chosen: ReadAs | undefined, catalogue: readonly Ware[]): Reading {
  const { kind, possible, isSure } = kindOf(grid.header);
  const use = chosen ?? (!isSure && listsWares(grid, catalogue) ? 'gear' : kind);
  const where = tab ? `Sheet ${quoted(tab)}` : '';
  const label = `${where || `${grid.sideways ? 'Column' : 'Row'} ${grid.header.number}`}: ${quoted(filled(grid.header).join(', '))}`;
  const table = { label, use, isSure, uses: [...possible, 'nothing' as const] };
  try {
    const doubt = isSure || chosen ? null : `Its headers fit both members and gear. It is taken as ${use}.`;
    return { ...readAs(use, grid, catalogue), table: { ...table, doubt }, problem: null };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const advice = !isSure && !chosen && use === 'members' ? 'If it lists gear, head the names “Item”.' : '';
    const problem = [where && `${where}:`, error.message, advice].filter(Boolean).join(' ');
    return { ...NOTHING, table: { ...table, doubt: `It is not imported. ${error.message}` }, problem };
  }
}

/** `chosen` holds what the DM has said each table is. One that cannot be read does not hold the others back. */
export function readSpreadsheet(
  contents: Book | string,
  catalogue: readonly Ware[],
  chosen: readonly (ReadAs | null)[],
): Found & { tables: TableFound[] } {
  const { sheets, notes } = typeof contents === 'string' ? textBook(contents, topFit) : contents;
  const found = sheets.map((sheet) => ({ sheet, grids: gridsOf(sheet) }));
  const tables = found.flatMap(({ sheet, grids }) => grids.map((grid) => ({ tab: sheet.name, grid })));
  if (!tables.length)
    refuse('No header row was found. Members need a column headed “Name”, and gear one headed “Item”.');
  if (sum(tables, ({ grid }) => grid.lines.length) > MAX_ROWS) refuse(TOO_LONG);
  if (tables.length > MAX_TABLES) refuse(`It has more than the ${MAX_TABLES} tables that a file can have.`);
  const readings = tables.map(({ tab, grid }, at) =>
    readTable(grid, tab, chosen[at] ?? undefined, catalogue),
  );
  // Once the DM has chosen, the file stays in the preview, so that they can choose again.
  if (!chosen.length && readings.every(({ problem }) => problem)) refuse(readings[0]?.problem ?? '');
  const characters = readings.flatMap((reading) => reading.characters);
  if (characters.length > LIMITS.members)
    refuse(`It lists ${characters.length} members, and a party is ${LIMITS.members} at most.`);
  const unread = found.flatMap(
    ({
      sheet: {
        name,
        lines: [top],
      },
      grids,
    }) => (top && !grids.length ? quoted(name || filled(top).join(', ')) : []),
  );
  const kinds = new Set(readings.flatMap(({ table: { use } }) => (use === 'nothing' ? [] : use)));
  return {
    format: capitalised(
      `${tables.length > 1 ? 'tables' : 'a table'}${kinds.size ? ` of ${listed([...kinds])}` : ''}`,
    ),
    characters,
    gear: readings.flatMap((reading) => reading.gear),
    notes: [
      ...new Set(readings.flatMap((reading) => reading.notes)),
      ...notes,
      ...(unread.length
        ? [`With no column headed “Name” or “Item”, so not read: ${someOf(unread, 8)}.`]
        : []),
    ],
    tables: readings.map(({ table }) => table),
  };
}
