import * as v from 'valibot';
import { FIRE_TROUBLES } from './camp';
import { Count, Id, Moment } from '../basics/fields';
import { WEATHERS } from './weather';
import { COMPLICATIONS, REST_PLANS } from './party';

export const SHORT_REST = 60;
export const LONG_REST = 8 * 60;

const Kind = v.picklist(['short', 'long']);

/** How the rest has gone for one member. The three comforts count only if they held for all of the time outdoors. */
const MemberRest = v.object({
  minutes: Count,
  outdoorMinutes: Count,
  bedroll: v.boolean(),
  covered: v.boolean(),
  byFire: v.boolean(),
  savedAgainstCold: v.boolean(),
});
export type MemberRest = v.InferOutput<typeof MemberRest>;

const NightFire = v.object({
  minutes: Count,
  /** In sixtieths of a pound. */
  woodBurned: Count,
  /** The first time that it was wanted and not burning. */
  trouble: v.nullable(v.object({ at: Moment, kind: v.picklist(FIRE_TROUBLES) })),
});

/** A rest under way or interrupted. */
export const Rest = v.object({
  kind: Kind,
  from: Moment,
  minutes: Count,
  twilightMinutes: v.optional(Count, 0),
  /** Those who were at 0 HP when it began. */
  down: v.optional(v.array(Id), () => []),
  /** The minutes slept at each interruption that has made it an hour longer. */
  brokenAt: v.optional(v.array(Count)),
  /** Fixed when the rest starts, so that the watches do not shuffle as members' conditions change. */
  rota: v.array(v.nullable(Id)),
  weatherMinutes: v.record(v.picklist(WEATHERS), Count),
  fire: NightFire,
  members: v.record(Id, MemberRest),
});
export type Rest = v.InferOutput<typeof Rest>;

/** How long a long rest lasts: the one under way, or else the next. */
export function lengthOfRest(rest: Rest | null): number {
  return LONG_REST + (rest?.brokenAt?.length ?? 0) * 60;
}

export function sleepLeft(rest: Rest | null): number {
  return lengthOfRest(rest) - (rest?.minutes ?? 0);
}

const Gains = v.object({
  member: Id,
  /** 'sleep' is also a short rest sat out. */
  plan: v.picklist(REST_PLANS),
  peace: v.nullable(v.picklist(['found', 'uneasy', 'none'])),
  complication: v.nullable(v.picklist(COMPLICATIONS)),
  con: Count,
  hp: Count,
  /** What hunger kept them from healing. */
  hpWithheld: Count,
  /** The percentage that it took. */
  hungerShare: v.optional(Count, 0),
  hitDice: Count,
  hitDiceSpent: Count,
  slots: Count,
  exhaustionBefore: Count,
  exhaustionAfter: Count,
  savedAgainstCold: v.boolean(),
  /** Null if they needed no save against the night. */
  coldDamage: v.nullable(Count),
});
export type Gains = v.InferOutput<typeof Gains>;

export const Story = v.object({
  teller: Id,
  bonded: v.array(Id),
  /** The HP that each listener regained. */
  healed: v.optional(v.record(Id, Count), () => ({})),
});
export type Story = v.InferOutput<typeof Story>;

export const RestReport = v.object({
  kind: v.picklist(['short', 'long', 'given-up']),
  from: Moment,
  to: Moment,
  weather: v.picklist(WEATHERS),
  fire: NightFire,
  gains: v.array(Gains),
  story: v.nullable(Story),
});
export type RestReport = v.InferOutput<typeof RestReport>;
