import type { Campaign } from '../state/campaign';
import type { Item, Use } from '../state/gear';

/** What one holder carries. */
export interface Stock {
  items: Item[];
  pounds: number;
}

/** What a holder's stacks come to in one list of items. */
interface Load {
  readonly items: readonly Item[];
  readonly pounds: number;
  readonly cubicFeet: number;
}

interface Holding {
  places: number[];
  load: Load | null;
}

interface Supply {
  places: number[];
  /** The holders last asked about, and those of the places that are theirs. The rules ask about one band many times running. */
  holders: readonly string[];
  theirs: readonly number[];
}

/** Where in a list of items each holder's and each use's stacks are. It holds for as long as only counts change. */
interface Layout {
  byHolder: Map<string, Holding>;
  byUse: Map<Use, Supply>;
  warmthBonus: Map<string, number>;
}

const NOWHERE: readonly number[] = [];
const NOBODY: readonly string[] = [];
const NO_LOAD: Load = { items: [], pounds: 0, cubicFeet: 0 };

// A campaign's list of items is replaced whenever it changes, so a layout kept by list is never stale.
const layouts = new WeakMap<readonly Item[], Layout>();
let latest: { items: readonly Item[]; layout: Layout | null } = { items: [], layout: null };

function layOut(items: readonly Item[]): Layout {
  const byHolder = new Map<string, Holding>();
  const byUse = new Map<Use, Supply>();
  const warmthBonus = new Map<string, number>();
  items.forEach(({ holder, countsAs, warmthBonus: bonus }, place) => {
    const holding = byHolder.get(holder);
    if (holding) holding.places.push(place);
    else byHolder.set(holder, { places: [place], load: null });
    if (bonus && bonus > (warmthBonus.get(holder) ?? 0)) warmthBonus.set(holder, bonus);
    for (const use of countsAs) {
      const places = byUse.get(use)?.places;
      if (!places) byUse.set(use, { places: [place], holders: NOBODY, theirs: NOWHERE });
      else if (places.at(-1) !== place) places.push(place);
    }
  });
  return { byHolder, byUse, warmthBonus };
}

function keptLayout(items: readonly Item[]): Layout {
  const layout = layouts.get(items) ?? layOut(items);
  layouts.set(items, layout);
  return layout;
}

function layoutOf({ items }: Campaign): Layout {
  if (latest.items !== items) latest = { items, layout: keptLayout(items) };
  return (latest.layout ??= layOut(items));
}

/** For a list that the next meal or log is likely to replace, so that its layout is not worth keeping. */
export function setStacks(c: Campaign, items: readonly Item[]): void {
  latest = { items, layout: null };
  c.items = items;
}

/** For a list that differs from the campaign's in its counts alone, as it does after every meal and log. */
export function setCounts(c: Campaign, items: readonly Item[]): void {
  latest = { items, layout: layoutOf(c) };
  c.items = items;
}

export function stockOf(c: Campaign, holder: string): Stock {
  return {
    items: (layoutOf(c).byHolder.get(holder)?.places ?? NOWHERE).map((place) => c.items[place] as Item),
    pounds: poundsOn(c, holder),
  };
}

/** Of the best item only. */
export function warmthBonusOn(c: Campaign, holder: string): number {
  const { warmthBonus } = layoutOf(c);
  return warmthBonus.size && (warmthBonus.get(holder) ?? 0);
}

function weigh(items: readonly Item[], places: readonly number[]): Load {
  let pounds = 0;
  let cubicFeet = 0;
  for (const place of places) {
    const item = items[place] as Item;
    pounds += item.count * item.pounds;
    cubicFeet += item.count * (item.cubicFeet ?? 0);
  }
  return { items, pounds, cubicFeet };
}

export function loadOn(c: Campaign, holder: string): Load {
  const holding = layoutOf(c).byHolder.get(holder);
  if (!holding) return NO_LOAD;
  if (holding.load?.items !== c.items) holding.load = weigh(c.items, holding.places);
  return holding.load;
}

export function poundsOn(c: Campaign, holder: string): number {
  return loadOn(c, holder).pounds;
}

function placesOf(c: Campaign, holders: readonly string[], use: Use): readonly number[] {
  const supply = layoutOf(c).byUse.get(use);
  if (!supply) return NOWHERE;
  if (supply.holders !== holders) {
    supply.holders = holders;
    supply.theirs = supply.places.filter((place) => holders.includes((c.items[place] as Item).holder));
  }
  return supply.theirs;
}

export function stacksOf(c: Campaign, holders: readonly string[], use: Use): Item[] {
  const stacks: Item[] = [];
  for (const place of placesOf(c, holders, use)) stacks.push(c.items[place] as Item);
  return stacks;
}

export function holds(c: Campaign, holder: { id: string }, use: Use): boolean {
  let count = 0;
  for (const place of layoutOf(c).byUse.get(use)?.places ?? NOWHERE) {
    const item = c.items[place] as Item;
    if (item.holder === holder.id && (count += item.count) >= 1) return true;
  }
  return false;
}

export function countHeld(c: Campaign, holders: readonly string[], use: Use): number {
  let count = 0;
  for (const place of placesOf(c, holders, use)) count += (c.items[place] as Item).count;
  return Math.floor(count);
}

export function poundsHeld(c: Campaign, holders: readonly string[], use: Use): number {
  let pounds = 0;
  for (const place of placesOf(c, holders, use)) {
    const item = c.items[place] as Item;
    pounds += item.count * item.pounds;
  }
  return pounds;
}

/** An item that counts as several of `uses`, as yeti does, is counted once, and so is a use listed twice. */
export function poundsHeldOfAny(c: Campaign, holders: readonly string[], uses: readonly Use[]): number {
  const counted: number[] = [];
  let pounds = 0;
  for (const use of uses)
    for (const place of placesOf(c, holders, use)) {
      if (counted.includes(place)) continue;
      counted.push(place);
      const item = c.items[place] as Item;
      pounds += item.count * item.pounds;
    }
  return pounds;
}
