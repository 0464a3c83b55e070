import * as v from 'valibot';
import { Id, Name } from '../fields';
import { Legs, TERRAINS } from './schema';

export const Place = v.pipe(
  v.object({
    id: Id,
    name: Name,
    /** A town keeps off the cold and feeds the party. */
    town: v.boolean(),
    terrain: v.picklist(TERRAINS),
    fishing: v.boolean(),
  }),
  v.readonly(),
);
export type Place = v.InferOutput<typeof Place>;

/** A known way between two places, in either direction. */
export const Route = v.pipe(v.object({ id: Id, from: Id, to: Id, legs: Legs }), v.readonly());
export type Route = v.InferOutput<typeof Route>;
