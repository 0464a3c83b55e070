import type { Campaign } from '../state/campaign';
import { sum } from '../basics/sums';
import type { Item, Use } from '../state/gear';

/** What one holder carries. */
export interface Stock {
  items: Item[];
  pounds: number;
}

/** Where in a list of items each holder's and each use's stacks are. It holds for as long as only counts change. */
interface Layout {
  byHolder: Map<string, number[]>;
  byUse: Map<Use, number[]>;
  warmthBonus: Map<string, number>;
}

const NOWHERE: readonly number[] = [];

// A campaign's list of items is replaced whenever it changes, so a layout kept by list is never stale.
const layouts = new WeakMap<readonly Item[], Layout>();
let latest = { items: [] as readonly Item[], layout: layOut([]) };

function layOut(items: readonly Item[]): Layout {
  const layout: Layout = { byHolder: new Map(), byUse: new Map(), warmthBonus: new Map() };
  function file<Key>(index: Map<Key, number[]>, key: Key, place: number): void {
    const places = index.get(key);
    if (!places) index.set(key, [place]);
    else if (places.at(-1) !== place) places.push(place);
  }
  items.forEach((item, place) => {
    file(layout.byHolder, item.holder, place);
    if (item.warmthBonus > (layout.warmthBonus.get(item.holder) ?? 0))
      layout.warmthBonus.set(item.holder, item.warmthBonus);
    for (const use of item.countsAs) file(layout.byUse, use, place);
  });
  layouts.set(items, layout);
  return layout;
}

function layoutOf({ items }: Campaign): Layout {
  if (latest.items !== items) latest = { items, layout: layouts.get(items) ?? layOut(items) };
  return latest.layout;
}

/** For a list that differs from the campaign's in its counts alone, as it does after every meal and log. */
export function setCounts(c: Campaign, items: readonly Item[]): void {
  latest = { items, layout: layoutOf(c) };
  c.items = items;
}

export function stockOf(c: Campaign, holder: string): Stock {
  return {
    items: (layoutOf(c).byHolder.get(holder) ?? NOWHERE).map((place) => c.items[place] as Item),
    pounds: poundsOn(c, holder),
  };
}

/** Of the best item only. */
export function warmthBonusOn(c: Campaign, holder: string): number {
  return layoutOf(c).warmthBonus.get(holder) ?? 0;
}

export function poundsOn(c: Campaign, holder: string): number {
  let pounds = 0;
  for (const place of layoutOf(c).byHolder.get(holder) ?? NOWHERE) {
    const item = c.items[place] as Item;
    pounds += item.count * item.pounds;
  }
  return pounds;
}

export function cubicFeetOn(c: Campaign, holder: string): number {
  let cubicFeet = 0;
  for (const place of layoutOf(c).byHolder.get(holder) ?? NOWHERE) {
    const item = c.items[place] as Item;
    cubicFeet += item.count * (item.cubicFeet ?? 0);
  }
  return cubicFeet;
}

export function stacksOf(c: Campaign, holders: readonly string[], use: Use): Item[] {
  const stacks: Item[] = [];
  for (const place of layoutOf(c).byUse.get(use) ?? NOWHERE) {
    const item = c.items[place] as Item;
    if (holders.includes(item.holder)) stacks.push(item);
  }
  return stacks;
}

export function holds(c: Campaign, holder: { id: string }, use: Use): boolean {
  let count = 0;
  for (const place of layoutOf(c).byUse.get(use) ?? NOWHERE) {
    const item = c.items[place] as Item;
    if (item.holder === holder.id && (count += item.count) >= 1) return true;
  }
  return false;
}

export function countHeld(c: Campaign, holders: readonly string[], use: Use): number {
  let count = 0;
  for (const place of layoutOf(c).byUse.get(use) ?? NOWHERE) {
    const item = c.items[place] as Item;
    if (holders.includes(item.holder)) count += item.count;
  }
  return Math.floor(count);
}

export function poundsHeld(c: Campaign, holders: readonly string[], use: Use): number {
  let pounds = 0;
  for (const place of layoutOf(c).byUse.get(use) ?? NOWHERE) {
    const item = c.items[place] as Item;
    if (holders.includes(item.holder)) pounds += item.count * item.pounds;
  }
  return pounds;
}

/** An item that counts as several of `uses`, as yeti does, is counted once, and so is a use listed twice. */
export function poundsHeldOfAny(c: Campaign, holders: readonly string[], uses: readonly Use[]): number {
  const counted: Item[] = [];
  for (const use of uses)
    for (const item of stacksOf(c, holders, use)) if (!counted.includes(item)) counted.push(item);
  return sum(counted, (item) => item.count * item.pounds);
}
