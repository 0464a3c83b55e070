import * as v from 'valibot';
import { Count, Moment } from './fields';
import type { RuleId } from './rule-titles';

export const ENTRY_KINDS = {
  travel: 'Travel',
  weather: 'Weather and light',
  cold: 'Cold',
  camp: 'Camp',
  food: 'Food and water',
  rest: 'Rest',
  health: 'Health',
  party: 'Party',
  gear: 'Gear and coins',
  animals: 'Animals',
  town: 'Town',
  hazard: 'Hazards',
  ruling: 'Rulings',
  note: 'Notes',
} as const;
export type EntryKind = keyof typeof ENTRY_KINDS;

/** JSON would write an infinity as null. */
const Figure = v.pipe(v.number(), v.finite());

export const Part = v.object({ label: v.string(), value: Figure });
/** One named term of a sum. */
export type Part = v.InferOutput<typeof Part>;

export const RollRecord = v.object({
  /** Names the roll within its command, so that it can be changed. */
  key: v.string(),
  title: v.string(),
  dice: v.string(),
  /** Empty when the table gave only a total or an outcome. */
  faces: v.array(Figure),
  /** The face that counted, of a d20 test's one or two. */
  kept: v.nullable(Figure),
  parts: v.array(Part),
  edge: v.nullable(v.string()),
  /** Null when the table gave only pass or fail. */
  total: v.nullable(Figure),
  dc: v.nullable(Figure),
  passed: v.nullable(v.boolean()),
});
export type RollRecord = v.InferOutput<typeof RollRecord>;

/** What a rule tells the journal. It is kept as told and never worked out again. */
export interface Happening {
  kind: EntryKind;
  text: string;
  who?: readonly { id: string; name: string }[];
  rule?: RuleId;
  rolls?: readonly RollRecord[];
  details?: readonly string[];
  /** For the DM's eyes only. */
  secret?: boolean;
}

export const Entry = v.object({
  /** Its place in the journal, from 0. */
  index: Count,
  at: Moment,
  kind: v.picklist(Object.keys(ENTRY_KINDS) as EntryKind[]),
  text: v.string(),
  who: v.array(v.object({ id: v.string(), name: v.string() })),
  rule: v.nullable(v.string()),
  rolls: v.array(RollRecord),
  details: v.array(v.string()),
  secret: v.boolean(),
});
export type Entry = v.InferOutput<typeof Entry>;
