import * as v from 'valibot';
import { KILLS } from './camp';
import { whole, Name, Dc, amount, Price, Prose, Id } from '../basics/fields';
import { Upslope } from './hazards/avalanche';
import { HailSize, HailRounds } from './hazards/hail';
import { thousands } from '../basics/words';

export const MOST_TABLES = 200;
export const MOST_ROWS = 10_000;
const HIGHEST_FACE = 1_000_000;

const Level = whole(1, 20);
const Face = whole(-1000, HIGHEST_FACE);

/** Who is fought by a party of this level or more, until a later line takes over. */
const Foes = v.object({ level: Level, words: Name });

/** What playing a row leads to, with what that scene needs. */
export const RowScene = v.variant('kind', [
  v.object({ kind: v.literal('fight'), foes: v.pipe(v.array(Foes), v.maxLength(20)) }),
  /** `name` is what the party would call whoever or whatever it meets. */
  v.object({ kind: v.literal('talk'), name: v.optional(Name) }),
  v.object({ kind: v.literal('avalanche'), upslopeFeet: Upslope }),
  v.object({ kind: v.literal('hail'), size: HailSize, rounds: HailRounds }),
  /** `dc` is that of the DEX save to stay out of the water. */
  v.object({ kind: v.literal('thin-ice'), dc: Dc }),
  v.object({
    kind: v.literal('kill'),
    name: Name,
    pounds: amount(0.1, 100_000, 'pounds'),
    quality: v.picklist(KILLS),
  }),
  v.object({ kind: v.literal('find'), name: Name, worthCp: Price, pounds: amount(0, 100_000, 'pounds') }),
  v.object({ kind: v.literal('survival-dice') }),
  v.object({ kind: v.literal('axebeak') }),
]);
export type RowScene = v.InferOutput<typeof RowScene>;

const ROW = {
  from: Face,
  to: Face,
  words: v.pipe(Prose, v.trim()),
  time: v.optional(v.picklist(['day', 'night'])),
  weather: v.optional(v.picklist(['severe', 'fair'])),
  doing: v.optional(v.picklist(['moving', 'halted'])),
  fromLevel: v.optional(Level),
  toLevel: v.optional(Level),
  once: v.optional(v.literal(true)),
  /** Another table, by name, so that the two can be imported in either order. */
  leadsTo: v.optional(Name),
  scene: v.optional(RowScene),
};

/** A row as it is typed or read from a file. */
export const NewRow = v.pipe(
  v.object(ROW),
  v.forward(
    v.check(({ from, to }) => from <= to, 'A range runs from the lower number to the higher.'),
    ['to'],
  ),
  v.forward(
    v.check(({ fromLevel = 1, toLevel = 20 }) => fromLevel <= toLevel, 'The lower level comes first.'),
    ['toLevel'],
  ),
);
export type NewRow = v.InferOutput<typeof NewRow>;

/** A row from its form, where a field that is null or undefined has been cleared. */
export type TypedRow = { [Key in keyof NewRow]: NewRow[Key] | null };

export const NewRows = v.pipe(
  v.array(NewRow),
  v.maxLength(MOST_ROWS, `A table holds at most ${thousands(MOST_ROWS)} rows.`),
);

const Row = v.object({ id: whole(1, 1_000_000_000), ...ROW });
export type Row = Readonly<v.InferOutput<typeof Row>>;

export const EncounterTable = v.object({
  id: Id,
  name: Name,
  /** Such as "2d6". Without it, or where the ranges do not agree with it, every number is as likely as another. */
  dice: v.nullable(Prose),
  /** The terrains and regions that roll on it. */
  grounds: v.pipe(v.array(Id), v.readonly()),
  /** The once-only rows that have been met. */
  met: v.pipe(v.array(Row.entries.id), v.readonly()),
  /** Only in a table that avoids repeating itself: the rows last played or turned down, oldest first. */
  lately: v.optional(v.pipe(v.array(Row.entries.id), v.readonly())),
  /** In no order. A list is checked, stored and sorted once, and from then on is known by its identity. */
  rows: v.pipe(v.array(Row), v.maxLength(MOST_ROWS), v.readonly()),
});
export type EncounterTable = Readonly<v.InferOutput<typeof EncounterTable>>;

/** By id and not in a list, so that removing one is no change to those after it. Replaced, never changed in place. */
export const EncounterTables = v.pipe(v.record(Id, EncounterTable), v.maxEntries(MOST_TABLES), v.readonly());
export type EncounterTables = Readonly<Record<string, EncounterTable>>;

export function numbered(rows: readonly NewRow[]): Row[] {
  return rows.map((row, index) => ({ ...row, id: index + 1 }));
}
