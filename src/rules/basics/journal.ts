import * as v from 'valibot';
import { Count, Moment } from './fields';
import type { RuleId } from './rule-titles';
import { type Words, Mark } from './sentences';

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
  encounter: 'Encounters',
  event: 'Calendar',
  ruling: 'Rulings',
  note: 'Notes',
  evening: 'Evenings’ recaps',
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
  /** The title already says whose roll it is. */
  named: v.optional(v.boolean()),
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

export const Audience = v.picklist(['all', 'dm']);
/** Who may read an entry's sentence: the players too, or the DM alone. Its dice and details are always the DM's. */
export type Audience = v.InferOutput<typeof Audience>;

export const WEIGHTS = ['routine', 'notable', 'turning'] as const;
/** How much of a story an entry is. The last is a turning point. */
export type Weight = (typeof WEIGHTS)[number];

/** What an entry does to the party's sense of where it is: it is sure again, is led by a secret check, or takes a new course. */
const Bearings = v.picklist(['sure', 'blind', 'turned']);

/** What is done to a name: a place is left or reached, a foe is fought, a storm is weathered, a thing is won or lost. */
const DEEDS = ['left', 'reached', 'met', 'fought', 'weathered', 'won', 'lost'] as const;
export type Deed = (typeof DEEDS)[number];

/** What befalls the members that an entry is about. Several entries of one plight are told as one. */
const PLIGHTS = [
  'joined',
  'hurt',
  'down',
  'hungry',
  'starving',
  'unfed',
  'thirsty',
  'chilled',
  'footsore',
  'delayed',
  'unpaid',
] as const;
export type Plight = (typeof PLIGHTS)[number];

const Beat = v.union([
  v.strictObject({
    deed: v.picklist(DEEDS),
    name: v.string(),
    story: v.optional(v.string()),
    /** The worth of coins that are won, so that they can be added up. */
    cp: v.optional(Figure),
  }),
  v.strictObject({ plight: v.picklist(PLIGHTS) }),
]);
/** An entry's part in a retelling. It tells no more than the entry's sentence does, and holds no measure. */
export type Beat = v.InferOutput<typeof Beat>;

/** What a rule tells the journal. It is kept as told and never worked out again. */
export interface Happening {
  kind: EntryKind;
  to: Audience;
  /** Routine, unless the rule says more. */
  weight?: Weight;
  beat?: Beat;
  text: Words;
  who?: readonly { id: string; name: string }[];
  rule?: RuleId;
  rolls?: readonly RollRecord[];
  details?: readonly Words[];
  bearings?: v.InferOutput<typeof Bearings>;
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
  to: Audience,
  /** Whose it is. An entry of the whole party, or of the sky or the calendar, has none. */
  group: v.optional(v.object({ id: v.string(), name: v.string() })),
  /** The groups that there were, for an entry of the sky or the calendar while the party is split. */
  sharedBy: v.optional(v.array(v.string())),
  /** These are left out where there is nothing to say, to keep a long journal small. */
  weight: v.optional(v.picklist(WEIGHTS)),
  beat: v.optional(Beat),
  /** They count along the text and then each detail, with one place between. */
  marks: v.optional(v.array(Mark)),
  bearings: v.optional(Bearings),
});
export type Entry = v.InferOutput<typeof Entry>;

export type NewEntry = Omit<Entry, 'index'>;
