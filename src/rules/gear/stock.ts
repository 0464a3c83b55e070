import type { Campaign } from '../campaign';
import { sum } from '../sums';
import type { Item, Use } from './schema';

/** What one holder carries. */
export interface Stock {
  items: Item[];
  pounds: number;
  cubicFeet: number;
  /** Of the best item only. */
  warmthBonus: number;
  countOf: Partial<Record<Use, number>>;
  poundsOf: Partial<Record<Use, number>>;
}

function emptyStock(): Stock {
  return { items: [], pounds: 0, cubicFeet: 0, warmthBonus: 0, countOf: {}, poundsOf: {} };
}

const NOTHING = emptyStock();

// A campaign's list of items is replaced whenever it changes, so a tally kept by list is never stale.
const tallies = new WeakMap<readonly Item[], Map<string, Stock>>();

function tally(items: readonly Item[]): Map<string, Stock> {
  const stocks = new Map<string, Stock>();
  for (const item of items) {
    let stock = stocks.get(item.holder);
    if (!stock) stocks.set(item.holder, (stock = emptyStock()));
    const pounds = item.count * item.pounds;
    stock.items.push(item);
    stock.pounds += pounds;
    stock.cubicFeet += item.count * (item.cubicFeet ?? 0);
    stock.warmthBonus = Math.max(stock.warmthBonus, item.warmthBonus);
    for (const use of item.countsAs) {
      stock.countOf[use] = (stock.countOf[use] ?? 0) + item.count;
      stock.poundsOf[use] = (stock.poundsOf[use] ?? 0) + pounds;
    }
  }
  tallies.set(items, stocks);
  return stocks;
}

export function stockOf(c: Campaign, holder: string): Stock {
  return (tallies.get(c.items) ?? tally(c.items)).get(holder) ?? NOTHING;
}

export function holds(c: Campaign, holder: { id: string }, use: Use): boolean {
  return (stockOf(c, holder.id).countOf[use] ?? 0) >= 1;
}

export function countHeld(c: Campaign, holders: readonly string[], use: Use): number {
  return Math.floor(sum(holders, (holder) => stockOf(c, holder).countOf[use] ?? 0));
}

export function poundsHeld(c: Campaign, holders: readonly string[], use: Use): number {
  return sum(holders, (holder) => stockOf(c, holder).poundsOf[use] ?? 0);
}

/** An item that counts as several of `uses`, as yeti does, is counted once. */
export function poundsHeldOfAny(c: Campaign, holders: readonly string[], uses: readonly Use[]): number {
  const counts = (item: Item): boolean => item.countsAs.some((use) => uses.includes(use));
  return sum(holders, (holder) =>
    sum(stockOf(c, holder).items, (item) => (counts(item) ? item.count * item.pounds : 0)),
  );
}
