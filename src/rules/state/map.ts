import * as v from 'valibot';
import { SITES } from './camp';
import { Id, Name, whole } from '../basics/fields';
import { Legs, TERRAINS } from './travel';

export const MAP_REACH = 20;

/** A square of the schematic map, counted east and south. It says nothing of distance: routes do. */
export const Square = v.object({ x: whole(-MAP_REACH, MAP_REACH), y: whole(-MAP_REACH, MAP_REACH) });
export type Square = v.InferOutput<typeof Square>;

export const Place = v.pipe(
  v.object({
    id: Id,
    name: Name,
    /** A town keeps off the cold and feeds the party. */
    town: v.boolean(),
    terrain: v.picklist(TERRAINS),
    fishing: v.boolean(),
    shop: v.boolean(),
    /** Of the list price, for goods and board alike. */
    pricePercent: whole(1, 1000),
    /** Restores limited rests as a town does. */
    haven: v.boolean(),
    /** What a camp here has without building anything. */
    shelter: v.nullable(v.picklist(SITES)),
    square: Square,
  }),
  v.readonly(),
);
export type Place = v.InferOutput<typeof Place>;

/** A known way between two places, in either direction. */
export const Route = v.pipe(v.object({ id: Id, from: Id, to: Id, legs: Legs }), v.readonly());
export type Route = v.InferOutput<typeof Route>;
