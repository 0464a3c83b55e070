import * as v from 'valibot';
import { DiceState } from '../basics/dice/generator';
import { Count, Id, Moment, whole } from '../basics/fields';
import { RowScene } from './encounter-tables';

export const MOST_COMING = 200;

/** What was rolled for an encounter: the row of its table, and whatever comes with it. */
const Found = v.object({
  foes: v.nullable(v.string()),
  words: v.string(),
  scene: v.nullable(RowScene),
  /** Each roll on the way, in words. */
  rolls: v.array(v.string()),
  once: v.array(v.object({ table: Id, row: Count })),
  /** How far off it would be with nothing to hide it. */
  feet: Count,
  /** 0 unless the blizzard die won. */
  blizzardHours: whole(0, 8),
});
export type Found = v.InferOutput<typeof Found>;

const Coming = v.object({
  at: Moment,
  /** The lowest setting at which it happens: 1 is half as often, 3 twice as often, and 0 even with encounters off. */
  rarity: whole(0, 3),
  /** The tamest ground on which it happens. Only the DM puts one in a town. */
  ground: v.picklist(['wild', 'road', 'town']),
  /** Kept by one that was put off. */
  found: v.nullable(Found),
});
export type Coming = v.InferOutput<typeof Coming>;

/** An encounter that has stopped the clock. */
const Meeting = v.object({
  found: Found,
  doing: v.picklist(['moving', 'halted', 'sleeping']),
  /** Played, and waiting for the DM to say how it went. */
  isPlaying: v.boolean(),
});
export type Meeting = v.InferOutput<typeof Meeting>;

export const Encounters = v.object({
  /** A stream of its own, so that no other roll, and no undo, changes what is coming. */
  dice: DiceState,
  /** And another for what is met, so that calling one or rolling it again changes no later day. */
  finding: v.object({ dice: DiceState }),
  /** The days that are rolled, up to but not including `toDay`. */
  fromDay: Moment,
  toDay: Moment,
  /** In order, and never two in one minute unless they are kept waiting. */
  coming: v.array(Coming),
  meeting: v.nullable(Meeting),
});
export type Encounters = v.InferOutput<typeof Encounters>;
