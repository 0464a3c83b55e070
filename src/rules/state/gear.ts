import * as v from 'valibot';
import { amount, Count, each, Id, LIMITS, Name, Price, whole } from '../basics/fields';

/** What an item can count as, which is all that the other rules know of it. */
export const USES = {
  'warm-clothing': 'Warm clothing',
  goggles: 'Goggles',
  bedroll: 'Winter bedroll',
  'canvas-tent': 'Canvas tent',
  'fur-tent': 'Fur tent',
  snowshoes: 'Snowshoes',
  rope: 'Rope',
  'dried-food': 'Dried food',
  'fresh-food': 'Fresh food',
  firewood: 'Firewood',
  'fatty-game': 'Fatty game, fit for dogs',
  'pack-meal': 'A meal from a pack',
  'dog-food': 'Dog food',
  offal: 'Offal, for axebeaks',
  hay: 'Hay',
  saddle: 'Exotic saddle',
  handaxe: 'Handaxe',
  'felling-axe': 'Felling axe, battleaxe or saw',
  'ice-saw': 'Cuts a fishing hole',
  tackle: 'Fishing tackle',
  'padded-armor': 'Padded armor',
  'hide-armor': 'Hide armor',
} as const;
export type Use = keyof typeof USES;

/** Used up by the pound. */
export const STORES: readonly Use[] = ['dried-food', 'fresh-food', 'firewood', 'dog-food', 'offal', 'hay'];

export function isStore(uses: readonly Use[]): boolean {
  return uses.some((use) => STORES.includes(use));
}

export const DENOMINATIONS = ['pp', 'gp', 'sp', 'cp'] as const;
export const Coins = each(DENOMINATIONS, Count);
export type Coins = v.InferOutput<typeof Coins>;
export const NO_COINS: Readonly<Coins> = { pp: 0, gp: 0, sp: 0, cp: 0 };

/** A kind of thing, as the catalogue lists it. Weight, price and volume are for one. */
export const Ware = v.object({
  name: Name,
  pounds: amount(0, 100_000, 'pounds'),
  priceCp: Price,
  cubicFeet: v.nullable(amount(0, 10_000, 'cubicFeet')),
  countsAs: v.array(v.picklist(Object.keys(USES) as Use[])),
  warmthBonus: whole(0, 100),
});
export type Ware = Readonly<v.InferOutput<typeof Ware>>;

export const Quantity = amount(0.000001, LIMITS.stack);
/** A count that is typed, which screens show to two decimals. */
export const HowMany = amount(0.01, LIMITS.stack);

export const Item = v.pipe(
  v.object({
    id: Id,
    ...Ware.entries,
    /** A part-eaten ration makes it a fraction. */
    count: Quantity,
    /** A member, a vehicle, a mount, or a place where it is cached. */
    holder: Id,
    /** Read it with `ownerOf`: items from before there were owners have none. */
    owner: v.optional(v.nullable(Id)),
  }),
  v.readonly(),
);
export type Item = v.InferOutput<typeof Item>;
