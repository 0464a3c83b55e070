import * as v from 'valibot';
import { amount, Dc, Id, LIMITS, Name, Prose, whole } from '../basics/fields';
import { SITES } from './camp';
import { Legs, Point, TERRAINS } from './travel';

export const MAP_REACH = 10_000;

/** A point as the DM gives it. */
export const Spot = v.object({
  x: amount(-MAP_REACH, MAP_REACH, 'miles'),
  y: amount(-MAP_REACH, MAP_REACH, 'miles'),
});
export const Spots = v.pipe(v.array(Spot), v.maxLength(LIMITS.points));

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
    position: Point,
    /** The DM has stated only how far away it is, so its routes are the way there, and not the country on the map. */
    guessed: v.boolean(),
    /** A spot that was headed for, or where something was left. It is forgotten once nothing refers to it. */
    unnamed: v.boolean(),
    /** Kept from the players until a group gets there. */
    secret: v.boolean(),
    /** Shown to the DM on arrival. */
    notes: Prose,
  }),
  v.readonly(),
);
export type Place = v.InferOutput<typeof Place>;

/** A known way between two places, in either direction. Its legs give its length; its `bends` only how it is drawn. */
export const Route = v.pipe(
  v.object({ id: Id, from: Id, to: Id, legs: Legs, bends: v.array(Point) }),
  v.readonly(),
);
export type Route = v.InferOutput<typeof Route>;

const LOOKS = ['plain', 'trees', 'peaks', 'water', 'floes', 'ice'] as const;

/** One of the DM's own. A null DC is the house rules'. */
export const OwnTerrain = v.object({
  id: Id,
  name: Name,
  travelledAs: v.picklist(TERRAINS),
  woodDc: v.nullable(Dc),
  forageDc: v.nullable(Dc),
  look: v.picklist(LOOKS),
});
export type OwnTerrain = v.InferOutput<typeof OwnTerrain>;

export const MapRegion = v.object({
  id: Id,
  /** Empty for one that is only a patch of its terrain. */
  name: v.pipe(Prose, v.trim()),
  /** One of the three, or the id of one of the DM's own. */
  terrain: Id,
  outline: v.pipe(v.array(Point), v.minLength(3, 'A region needs at least three corners.')),
  /** Where its name is written. */
  label: Point,
});
export type MapRegion = v.InferOutput<typeof MapRegion>;
