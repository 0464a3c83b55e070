import { balanceLoads } from '../rules/travel/balance';
import { woodGathered } from '../rules/camp/errands';
import { scratchCopy, type Campaign } from '../rules/state/campaign';
import { outfit } from '../rules/towns/outfit';
import type { Use } from '../rules/state/gear';
import type { Line } from '../rules/towns/basket';
import { wareKey } from '../rules/towns/counter';
import { refillsForSale } from '../rules/towns/refills';
import { needsOf } from './needs';
import {
  axebeakLines,
  beastOfBurden,
  buy,
  poundsOver,
  shopFor,
  supplyLines,
  type Purchase,
} from './shopping';
import { FEEDS, WOOD, type Store } from './stores';
import { dogLines, walkersOf } from './teams';
import { type Trip, partyOn } from './trip';
import { sameGroup, type Group } from '../rules/state/group';

const MOST_BEASTS = 32;
const MOST_ROUNDS = 6;

/** In pounds an hour, for the whole party. With less, an evening's work would not feed the night's fire. */
const WORTH_GATHERING = 5;

/** After this many rounds the list may only grow, so that it cannot swing to and fro. */
const FREE_ROUNDS = 2;

export interface Packing extends Purchase {
  lines: Line[];
  /** The pounds that are more than can be moved at full speed. */
  over: number;
  /** The animals on the list to bear the weight, and the pounds that were too much before any was added. */
  beasts: number;
  overWithout: number;
  /** The stores that were cut down to what can be carried. */
  cut: 'wood' | 'all' | null;
  /** It fits only once the loads are balanced, as they are in `after`. */
  balanced: boolean;
}

/** The winter gear that the party lacks and this trip would use. */
function kitFor(trip: Trip, sleepsOut: boolean): Line[] {
  const [c, g] = [trip.start, partyOn(trip)];
  const outfitted = scratchCopy(c);
  const offRoad = !!g.journey?.legs.some((leg) => leg.terrain !== 'road' && !leg.passage);
  const snowshoes = offRoad && c.house.distance === 'speed' && walkersOf(c, g).length > 0;
  const unwanted: Use[] = [
    ...(sleepsOut ? [] : ['bedroll' as const]),
    ...(g.formation === 'roped' ? [] : ['rope' as const]),
  ];
  const gear = outfit(outfitted, sameGroup(outfitted, g), {
    foodDays: 0,
    woodPounds: 0,
    tents: sleepsOut,
    snowshoes,
  });
  return [
    ...[...gear]
      .filter(([ware]) => !ware.countsAs.some((use) => unwanted.includes(use)))
      .map(([ware, count]) => ({ offer: wareKey(ware), count })),
    ...refillsForSale(c, g, shopFor(c, g)).map(({ key, most = 0 }) => ({
      offer: key,
      count: most,
    })),
  ];
}

interface Order {
  kit: Line[];
  supplies: Map<Store, number>;
  beasts: number;
}

function fill(c: Campaign, g: Group, { kit, supplies, beasts }: Order): Omit<Packing, 'overWithout' | 'cut'> {
  const lines = [
    ...(beastOfBurden(c, g) === 'dog' ? dogLines(c, g, beasts) : axebeakLines(beasts)),
    ...kit,
    ...[...supplies].flatMap(([store, lb]) => supplyLines(c, store.use, lb)),
  ];
  const purchase = buy(c, g, lines);
  const over = poundsOver(purchase.after, sameGroup(purchase.after, g));
  if (!over || beasts) return { ...purchase, lines, beasts, over, balanced: false };
  const after = scratchCopy(purchase.after);
  const afterGroup = sameGroup(after, g);
  balanceLoads(after, afterGroup);
  return poundsOver(after, afterGroup)
    ? { ...purchase, lines, beasts, over, balanced: false }
    : { ...purchase, after, lines, beasts, over: 0, balanced: true };
}

/** The order with the fewest more animals that could move it and their own feed; null if no number could. */
function* withMoreBeasts(c: Campaign, g: Group, order: Order, days: number): Generator<void, Order | null> {
  const kind = beastOfBurden(c, g);
  for (let more = 1; order.beasts + more <= MOST_BEASTS; more++) {
    const feed = (order.supplies.get(FEEDS[kind]) ?? 0) + more * days * c.house.animals.feedPounds[kind];
    const supplies = new Map(order.supplies).set(FEEDS[kind], Math.max(0, feed));
    const tried = { ...order, supplies, beasts: order.beasts + more };
    if (!fill(c, g, tried).over) return tried;
    yield;
  }
  return null;
}

/** The order with as much of these stores as can be carried; null if it is too heavy without them. */
function* cutDown(
  c: Campaign,
  g: Group,
  order: Order,
  stores: readonly Store[],
): Generator<void, Order | null> {
  const withShare = (share: number): Order => ({
    ...order,
    supplies: new Map(
      [...order.supplies].map(([store, lb]) => [store, stores.includes(store) ? lb * share : lb]),
    ),
  });
  if (fill(c, g, withShare(0)).over) return null;
  let [fits, tooMuch] = [0, 1];
  while (tooMuch - fits > 1 / 64) {
    const share = (fits + tooMuch) / 2;
    if (fill(c, g, withShare(share)).over) tooMuch = share;
    else fits = share;
    yield;
  }
  return withShare(fits);
}

/** Wood that can be gathered is left behind sooner than an animal is bought for it. Failing animals, stores are cut. */
function* madeToFit(
  c: Campaign,
  g: Group,
  order: Order,
  days: number,
): Generator<void, [Order, Packing['cut']]> {
  const gathering = woodGathered(c, g) >= WORTH_GATHERING ? yield* cutDown(c, g, order, [WOOD]) : null;
  if (gathering) return [gathering, 'wood'];
  const helped = yield* withMoreBeasts(c, g, order, days);
  if (helped) return [helped, null];
  const less = yield* cutDown(c, g, order, [...order.supplies.keys()]);
  return less ? [less, 'all'] : [order, null];
}

/**
 * A list that sees the trip through. Weight slows a party and a slow party eats more, so the trip is played again
 * with the list aboard until the list stops changing.
 */
export function* packFor(trip: Trip): Generator<void, Packing> {
  const c = trip.start;
  const g = partyOn(trip, c);
  let order: Order = { kit: kitFor(trip, true), supplies: new Map(), beasts: 0 };
  let packing = fill(c, g, order);
  let overWithout = 0;
  let cut: Packing['cut'] = null;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const { after, lines } = packing;
    const { short, days, sleepsOut } = yield* needsOf({ ...trip, start: after });
    order.kit = kitFor(trip, sleepsOut);
    for (const [store, lb] of short) {
      const wanted = store.held(after, sameGroup(after, g)) - store.held(c, g) + lb;
      const least = round < FREE_ROUNDS ? -Infinity : (order.supplies.get(store) ?? 0);
      order.supplies.set(store, Math.max(wanted, least));
    }
    packing = fill(c, g, order);
    cut = null;
    if (packing.over) {
      overWithout ||= packing.over;
      [order, cut] = yield* madeToFit(c, g, order, days);
      packing = fill(c, g, order);
      if (packing.over || cut === 'all') break;
    }
    if (JSON.stringify(packing.lines) === JSON.stringify(lines)) break;
  }
  return { ...packing, overWithout, cut };
}
