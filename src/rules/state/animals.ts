import * as v from 'valibot';
import { amount, Count, Id, Moment, Name, whole } from '../basics/fields';
import { Quantity, Ware } from './gear';
import { Exhaustion, HitPoints } from './party';

export const BREEDS = ['dog', 'axebeak', 'riding-horse', 'draft-horse'] as const;
export type Breed = (typeof BREEDS)[number];

export const VEHICLE_KINDS = ['dogsled', 'troika', 'sledge'] as const;
export type VehicleKind = (typeof VEHICLE_KINDS)[number];

/** Who rode an animal when it died or was lost, and where its load went, so that the DM can take that back. */
const Bore = v.object({
  riders: v.array(v.object({ id: Id, driving: v.boolean() })),
  goods: v.array(v.object({ ware: Ware, owner: v.nullable(Id), count: Quantity, holder: Id })),
});

export const Animal = v.object({
  id: Id,
  name: Name,
  kind: v.picklist(BREEDS),
  group: Id,
  female: v.boolean(),
  hp: HitPoints,
  dead: v.boolean(),
  exhaustion: Exhaustion,
  daysWithoutFood: amount(0, 100_000),
  /** The place where it waits; null while it is with the party. */
  leftAt: v.nullable(Id),
  /** Left behind on the trail. */
  lost: v.boolean(),
  hitchedTo: v.nullable(Id),
  bore: v.optional(v.nullable(Bore)),

  /** A dog that has dropped out rides on its sled. */
  riding: v.boolean(),
  /** A dog's running time, in half minutes because a held-back team tires at half the rate. */
  ranHalfMinutes: Count,

  /** An axebeak's behavior rating, and its riding time towards the next check. */
  rating: whole(1, 4),
  ratingKnown: v.boolean(),
  riddenMinutes: Count,
  /** Null unless an axebeak has been turned loose to feed itself. */
  looseMinutes: v.nullable(Count),
  fedItself: v.boolean(),

  troikaTrained: v.boolean(),
});
export type Animal = v.InferOutput<typeof Animal>;

export const Vehicle = v.object({
  id: Id,
  name: Name,
  kind: v.picklist(VEHICLE_KINDS),
  group: Id,
  leftAt: v.nullable(Id),
  /** A troika has either this or a cargo bed. */
  secondBench: v.boolean(),
});
export type Vehicle = v.InferOutput<typeof Vehicle>;

export function isAnimal(one: Animal | Vehicle): one is Animal {
  return 'hitchedTo' in one;
}

export const Handling = v.object({
  /** Whether animals may eat the party's fresh food once their own is gone. */
  shareFreshFood: v.boolean(),
  /** Axebeaks ridden more than 100 ft apart never meet. */
  spreadOut: v.boolean(),
  togetherMinutes: Count,
  /** The last hold-up by an axebeak: when its hour began, the longest delay of that hour, and what is left to wait. */
  holdUp: v.nullable(v.object({ since: Moment, longest: Count, minutesLeft: Count })),
});
