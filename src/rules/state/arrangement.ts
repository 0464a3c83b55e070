import * as v from 'valibot';
import { Count, Id, Moment } from '../basics/fields';
import { Animal } from './animals';
import { Coins, Item } from './gear';
import { Group } from './group';
import { Member } from './party';

/** How a group was arranged before a split upset it. What it names may since have gone. */
export const Arrangement = v.object({
  /** The group that the split made. */
  group: Id,
  at: Moment,

  carriers: v.array(Id),
  seats: v.array(v.pick(Member, ['id', 'seat', 'carriedBy'])),
  harness: v.array(v.pick(Animal, ['id', 'hitchedTo', 'riding'])),
  /** Each stack of the wares that changed hands, with its place in the list of items. */
  packing: v.array(v.object({ stack: Item, index: Count })),
  purse: Coins,
  ...v.pick(Group, ['rota', 'order']).entries,
});
export type Arrangement = v.InferOutput<typeof Arrangement>;
