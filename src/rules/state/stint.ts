import * as v from 'valibot';
import { Count, Moment } from '../basics/fields';
import { Rest } from './rest';
import { Journey } from './travel';

const Steps = Journey.entries.covered;
const SPAN = { from: Moment, until: Moment };

/** One unbroken spell of the day's routine, with what its end needs to know of its beginning. */
export const Stint = v.variant('kind', [
  /** `goal` is the journey's whole length. `waiting` when it began with a search or a hold-up, so that no headway is no news. */
  v.object({ kind: v.literal('march'), ...SPAN, covered: Steps, goal: Steps, waiting: v.boolean() }),
  v.object({ kind: v.literal('halt'), ...SPAN, where: v.string(), pitched: v.boolean() }),
  /** `restMinutes` more follow, which double as a short rest. */
  v.object({ kind: v.literal('dogs'), ...SPAN, restMinutes: Count }),
  /** The rest is kept here between commands, since a group is never left in the midst of a short one. */
  v.object({ kind: v.literal('dogs-and-rest'), ...SPAN, rest: v.nullable(Rest) }),
  /** It runs to the next bite or to `shiftEnd`. `equipped` when the shift began with fishing tackle. */
  v.object({ kind: v.literal('jobs'), ...SPAN, shiftEnd: Moment, equipped: v.boolean() }),
  v.object({ kind: v.literal('sleep'), ...SPAN }),
]);
export type Stint = v.InferOutput<typeof Stint>;
export type StintOf<Kind extends Stint['kind']> = Extract<Stint, { kind: Kind }>;
