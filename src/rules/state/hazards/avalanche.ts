import * as v from 'valibot';
import { Count, Id, LIMITS, whole } from '../../basics/fields';

const FARTHEST_FEET = 50_000;
export const MOST_SECTORS = 100;

/** Along the line of march from where the lead stood, or downslope from that line. */
export const Feet = whole(-FARTHEST_FEET, FARTHEST_FEET, 'feet');
export const SlideWidth = whole(10, 1000, 'feet');
export const SlideRounds = whole(1, 20);
export const Upslope = whole(0, 5000, 'feet');

/** Stored places leave room for the slide to carry a member on from the farthest that can be typed. */
const Place = whole(-10 * FARTHEST_FEET, 10 * FARTHEST_FEET);

const Runner = v.object({
  member: Id,
  along: Place,
  below: Place,
  initiative: v.number(),
  state: v.picklist(['afoot', 'carried', 'escaped']),
  carriedFeet: Count,
  /** Since their last save. */
  roundFeet: v.optional(Count, 0),
  /** Carried in this round, and yet to save for it. */
  owesSave: v.boolean(),
});
export type Runner = v.InferOutput<typeof Runner>;

/** What the summary tells of one member who was caught. */
const Toll = v.object({ carriedFeet: Count, damage: Count, fate: v.string() });

const Tolls = v.record(Id, Toll);

export const Slide = v.object({
  kind: v.literal('slide'),
  widthFeet: SlideWidth,
  lengthFeet: whole(1, 1000),
  centre: Feet,
  upslopeFeet: Upslope,
  rounds: SlideRounds,
  /** Null until somebody has looked at the slope. */
  spotted: v.nullable(v.boolean()),
  /** 0 until the DM sets it off. */
  round: whole(0, 20),
  ranFeet: Count,
  /** The turns of this round that are over. */
  taken: v.array(v.string()),
  runners: v.pipe(v.array(Runner), v.maxLength(LIMITS.members)),
  /** Where the animals and sleds were when it let go. */
  beasts: v.array(v.object({ name: v.string(), along: Place, below: Place })),
  tolls: Tolls,
});
export type Slide = v.InferOutput<typeof Slide>;

const Victim = v.object({
  member: Id,
  /** Secret. Null for the partly buried, who are in plain sight. */
  sector: v.nullable(whole(0, MOST_SECTORS)),
  /** Of exhaustion, gained under the snow. */
  levels: whole(0, 6),
});
export type Victim = v.InferOutput<typeof Victim>;

const Sector = v.object({
  /** In seconds of one rescuer's work when no victim calls out. */
  dug: Count,
  /** Whom it gave up, by name; null until it has been searched. */
  found: v.nullable(v.array(v.string())),
});

export const Rescue = v.object({
  kind: v.literal('rescue'),
  seconds: Count,
  sectors: v.pipe(v.array(Sector), v.minLength(1), v.maxLength(MOST_SECTORS)),
  /** Those still in the snow. */
  victims: v.pipe(v.array(Victim), v.maxLength(LIMITS.members)),
  /** The sector that each rescuer was last sent to. */
  orders: v.record(Id, whole(0, MOST_SECTORS)),
  /** The animals and sleds that the slide ran over, by name. */
  swept: v.array(v.string()),
  tolls: Tolls,
});
export type Rescue = v.InferOutput<typeof Rescue>;
