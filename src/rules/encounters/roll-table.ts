import { rollFormula, rollWords, type Stream } from './formulas';
import { tableCalled } from './links';
import { dieOf, type Die } from './ranges';
import type { RowScene, EncounterTable, Row, EncounterTables } from '../state/encounter-tables';
import { rollFace } from '../basics/dice/generator';
import { best } from '../basics/sums';
import { capitalised } from '../basics/words';

/** What the limits of a row are held against. */
export interface Circumstances {
  isDay: boolean;
  isSevere: boolean;
  isMoving: boolean;
  level: number;
}

/** A row that its table keeps track of, to be marked when the DM plays the encounter or turns it down. */
export interface RowMark {
  table: string;
  row: number;
}

/** What a roll on a table comes to, with every die in it rolled. */
export interface Met {
  /** Who is fought, where the row names that for the party's level. */
  foes: string | null;
  words: string;
  scene: RowScene | null;
  /** The die of the first table, such as "d20", and the number that stood. */
  die: string;
  face: number;
  /** Each roll on the way, for the DM: "Tundra, d20: 14", "2d4 = 5". */
  rolls: string[];
  once: RowMark[];
}

/** After this many numbers that do not fit, one is picked from the rows that do. */
const MOST_TRIES = 200;
/** Rows that share a number come up together, but a roll stays short enough to read. */
const MOST_AT_ONCE = 20;

interface Draw {
  tables: EncounterTable[];
  now: Circumstances;
  stream: Stream;
  /** The tables on the way to this one. A row that leads back to one of them does not fit. */
  path: Set<EncounterTable>;
  left: number;
  met: Omit<Met, 'words' | 'die' | 'face'> & { lines: string[] };
}

function withinLimits(row: Row, table: EncounterTable, now: Circumstances): boolean {
  return (
    row.time !== (now.isDay ? 'night' : 'day') &&
    row.weather !== (now.isSevere ? 'fair' : 'severe') &&
    row.doing !== (now.isMoving ? 'halted' : 'moving') &&
    now.level >= (row.fromLevel ?? 1) &&
    now.level <= (row.toLevel ?? 20) &&
    !(row.once && table.met.includes(row.id))
  );
}

function linkOf({ tables }: Draw, { leadsTo }: Row): EncounterTable | undefined {
  return leadsTo === undefined ? undefined : tableCalled(tables, leadsTo);
}

/** Whether a roll on the table could end anywhere, without passing through any in `seen`. */
function canEnd(draw: Draw, table: EncounterTable, seen: Set<EncounterTable>): boolean {
  if (seen.has(table)) return false;
  seen.add(table);
  return table.rows.some((row) => {
    if (!withinLimits(row, table, draw.now)) return false;
    const next = linkOf(draw, row);
    return !next || canEnd(draw, next, seen);
  });
}

function rowsThatFit(draw: Draw, table: EncounterTable): Row[] {
  const ends = new Map<string | undefined, boolean>();
  return table.rows.filter((row) => {
    if (!withinLimits(row, table, draw.now)) return false;
    if (!ends.has(row.leadsTo)) {
      const next = linkOf(draw, row);
      ends.set(row.leadsTo, !next || canEnd(draw, next, new Set(draw.path)));
    }
    return ends.get(row.leadsTo);
  });
}

export const covers = (row: Row, face: number): boolean => row.from <= face && face <= row.to;

function faceFor(stream: Stream, die: Die, rows: readonly Row[], given?: number): number | undefined {
  if (!rows.length) return undefined;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const face = (tries ? undefined : given) ?? rollFormula(stream, die.formula);
    if (rows.some((row) => covers(row, face))) return face;
  }
  return rows[rollFace(stream, rows.length) - 1]?.from;
}

/** A party below the first line's level meets that line. */
export function foesAt(scene: RowScene | undefined, level: number): string | undefined {
  if (scene?.kind !== 'fight') return undefined;
  return best(scene.foes, (foes) => (foes.level <= level ? foes.level : -foes.level))?.words;
}

function meetRow(draw: Draw, table: EncounterTable, row: Row): void {
  const { met, stream } = draw;
  const foes = !met.scene && foesAt(row.scene, draw.now.level);
  if (foes) met.foes = rollWords(stream, foes, met.rolls);
  met.scene ??= row.scene ?? null;
  if (row.words) met.lines.push(rollWords(stream, row.words, met.rolls));
  if (row.once || table.lately) met.once.push({ table: table.id, row: row.id });
  const next = linkOf(draw, row);
  if (next) drawFrom(draw, next);
  else if (row.leadsTo) met.lines.push(`Roll on “${row.leadsTo}”, which is not in this campaign.`);
}

function drawFrom(draw: Draw, table: EncounterTable, given?: number): Pick<Met, 'die' | 'face'> | null {
  draw.path.add(table);
  const [rows, die] = [rowsThatFit(draw, table), dieOf(table)];
  const fresh = rows.filter((row) => !table.lately?.includes(row.id) || covers(row, given ?? NaN));
  const face = faceFor(draw.stream, die, fresh.length ? fresh : rows, given);
  if (face === undefined) return null;
  draw.met.rolls.push(`${table.name}, ${die.label}: ${face}`);
  const drawn = rows.filter((row) => covers(row, face)).slice(0, Math.max(1, draw.left));
  draw.left -= drawn.length;
  for (const row of drawn) meetRow(draw, table, row);
  draw.path.delete(table);
  return { die: die.label, face };
}

/**
 * Rolls until a row fits, and gives null if none can. `face` is a number that the DM rolled at the table, which is
 * tried first. Nothing changes but the stream.
 */
export function rollOnTable(
  all: EncounterTables,
  table: EncounterTable,
  now: Circumstances,
  stream: Stream,
  face?: number,
): Met | null {
  const met: Draw['met'] = { foes: null, scene: null, lines: [], rolls: [], once: [] };
  const draw: Draw = { tables: Object.values(all), now, stream, path: new Set(), left: MOST_AT_ONCE, met };
  const first = drawFrom(draw, table, face);
  const { lines, ...rest } = met;
  return first && { ...first, ...rest, words: lines.join('\n') };
}

/** "2 winter wolves. They have been following the sled since…" */
export function metText({ foes, words }: Pick<Met, 'foes' | 'words'>): string {
  return foes ? `${capitalised(foes).replace(/[^.!?]$/, '$&.')} ${words}`.trim() : words || 'Nothing.';
}
