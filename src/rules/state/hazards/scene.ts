import * as v from 'valibot';
import { Moment } from '../../basics/fields';
import { Rescue, Slide } from './avalanche';
import { Challenge } from './challenge';
import { Hail } from './hail';
import { StoredWords } from '../../basics/sentences';

const Scene = v.variant('kind', [Slide, Rescue, Hail, Challenge]);
export type Scene = v.InferOutput<typeof Scene>;

export const Hazards = v.object({
  /** One at a time. It names members by id, and must cope with any of them having gone. */
  scene: v.nullable(Scene),
  /** How the last scene came out. */
  ending: v.nullable(
    v.object({
      at: Moment,
      title: v.string(),
      lines: v.array(StoredWords),
      /** Whether animals or sleds were in an avalanche's path, for the DM to rule on. */
      beastsSwept: v.optional(v.boolean()),
    }),
  ),
});
export type Hazards = v.InferOutput<typeof Hazards>;

export function newHazards(): Hazards {
  return { scene: null, ending: null };
}
