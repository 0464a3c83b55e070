import * as v from 'valibot';
import { amount, whole } from '../basics/fields';
import { MAP_REACH } from './map';
import { Point } from './travel';

export const PICTURE_LIMITS = { megabytes: 40, pixels: 12_000, leastMiles: 0.1, miles: MAP_REACH } as const;

const Side = whole(1, PICTURE_LIMITS.pixels);

/** A picture that storage holds. The campaign has only its name, so no checkpoint or undo step copies it. */
export const StoredPicture = v.object({
  hash: v.pipe(v.string(), v.regex(/^[\da-f]{64}$/, 'Choose a picture.')),
  width: Side,
  height: Side,
});
export type StoredPicture = v.InferOutput<typeof StoredPicture>;

export const Picture = v.object({
  ...StoredPicture.entries,
  /** The north-west one. */
  corner: Point,
  /** From its west edge to its east. */
  miles: amount(PICTURE_LIMITS.leastMiles, PICTURE_LIMITS.miles),
  /** Until it is, `miles` is only a guess. */
  scaled: v.boolean(),
  /** Something has been put on the map by eye since the picture was laid, so a new scale should carry the map with it. */
  traced: v.boolean(),
  shared: v.boolean(),
});
export type Picture = v.InferOutput<typeof Picture>;
