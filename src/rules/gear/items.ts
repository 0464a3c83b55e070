import { newId, type Campaign } from '../state/campaign';
import { sum } from '../basics/sums';
import { LIMITS } from '../basics/fields';
import { number, thousands } from '../basics/words';
import { ownerOf, usualOwner, type Owner } from './owners';
import { isStore, type Item, type Use, type Ware } from '../state/gear';
import { setCounts, setStacks, stacksOf } from './stock';
import { checkRoom, find, refuse } from '../basics/refusal';
import { type Sentence, say, wareWords } from '../basics/sentences';
import { SIZED_WARES } from '../../text/ware-names';

/** Thirds of a ration never add up exactly, so less than this is nothing. */
export const CRUMB = 0.001;

export function itemById(c: Campaign, id: string): Item {
  return find(c.items, id, 'item');
}

export function holderWords(c: Campaign, holder: string): Sentence {
  const place = c.places.find(({ id }) => id === holder);
  return place
    ? say`the cache at ${place}`
    : say`${find([...c.members, ...c.vehicles, ...c.animals], holder, 'holder')}`;
}

export function holderName(c: Campaign, holder: string): string {
  return holderWords(c, holder).text;
}

export function soldByThePound(ware: Ware): boolean {
  return ware.pounds === 1 && isStore(ware.countsAs);
}

/** Part of a ration is told by its weight, and not as 0.67 of one. */
export function toldByWeight(ware: Ware, count: number): boolean {
  return soldByThePound(ware) || (isStore(ware.countsAs) && !Number.isInteger(count));
}

export function itemWords(ware: Ware, count: number): Sentence {
  const name = wareWords(ware);
  if (toldByWeight(ware, count)) return say`${name} (${{ pounds: count * ware.pounds }})`;
  return count === 1 ? name : say`${name} × ${number(count, 2)}`;
}

/** With how many there are, but with no weight or size. */
export function itemName(ware: Ware, count: number): string {
  const name = SIZED_WARES.get(ware.name)?.[0] ?? ware.name;
  return toldByWeight(ware, count) ? name : itemText({ ...ware, name }, count);
}

export function itemText(ware: Ware, count: number): string {
  return itemWords(ware, count).text;
}

export function wareOf({ name, pounds, priceCp, cubicFeet, countsAs, warmthBonus }: Ware): Ware {
  return { name, pounds, priceCp, cubicFeet, countsAs, warmthBonus };
}

export function sameWare(one: Ware, other: Ware): boolean {
  return (
    one.name === other.name &&
    one.pounds === other.pounds &&
    one.priceCp === other.priceCp &&
    one.cubicFeet === other.cubicFeet &&
    one.warmthBonus === other.warmthBonus &&
    one.countsAs.length === other.countsAs.length &&
    one.countsAs.every((use, i) => use === other.countsAs[i])
  );
}

export function wareFor(c: Campaign, use: Use): Ware | undefined {
  return c.house.catalogue.find((ware) => ware.countsAs.includes(use));
}

function stackOf(id: string, ware: Ware, count: number, holder: string, owner: Owner): Item {
  const { name, pounds, priceCp, cubicFeet, countsAs, warmthBonus } = ware;
  return { id, name, pounds, priceCp, cubicFeet, countsAs, warmthBonus, count, holder, owner };
}

/** Gives each of `stacks` a new count. */
function recount(c: Campaign, stacks: readonly Item[], countOf: (stack: Item, i: number) => number): void {
  const items = c.items.slice();
  let emptied = false;
  stacks.forEach((stack, i) => {
    const exact = countOf(stack, i);
    const count = exact < CRUMB ? 0 : Math.round(exact * 1e6) / 1e6;
    const place = count === stack.count ? -1 : items.indexOf(stack);
    if (place >= 0) items[place] = stackOf(stack.id, stack, count, stack.holder, ownerOf(c, stack));
    emptied ||= !count;
  });
  if (!emptied) return setCounts(c, items);
  const kept = items.filter((item) => item.count > 0);
  setStacks(c, kept);
}

export function checkStack(count: number, field: string | null = null): void {
  if (count > LIMITS.stack) refuse(`A stack holds at most ${thousands(LIMITS.stack)}.`, field);
}

export function stackWith(c: Campaign, holder: string, ware: Ware, owner: Owner): Item | undefined {
  return c.items.find((item) => item.holder === holder && sameWare(item, ware) && ownerOf(c, item) === owner);
}

/** Joins the holder's stack of the same thing and owner, if there is one. */
export function addItem(
  c: Campaign,
  holder: string,
  ware: Ware,
  count: number,
  owner = usualOwner(c, holder, ware),
): void {
  const stack = stackWith(c, holder, ware, owner);
  checkStack(count + (stack?.count ?? 0), 'count');
  if (stack) return recount(c, [stack], () => stack.count + count);
  if (count < CRUMB) return;
  checkRoom(c.items, LIMITS.items, 'stacks of items');
  setStacks(c, [...c.items, stackOf(newId(c, 'item'), ware, count, holder, owner)]);
}

/** Screens show counts to two decimals, so what looks like the whole stack is the whole stack. Gives the count removed. */
export function removeItem(c: Campaign, item: Item, count: number, field = 'count'): number {
  if (count > item.count + 0.005) refuse(`There are only ${number(item.count, 2)}.`, field);
  const removed = count > item.count - 0.005 ? item.count : count;
  recount(c, [item], () => item.count - removed);
  return removed;
}

export function moveItem(c: Campaign, item: Item, count: number, holder: string): void {
  addItem(c, holder, item, removeItem(c, item, count), ownerOf(c, item));
}

/** All that a member or a lender owned becomes the party's. */
export function disown(c: Campaign, owner: string): void {
  const owned = c.items.filter((item) => ownerOf(c, item) === owner);
  c.items = c.items.filter((item) => !owned.includes(item));
  for (const item of owned) addItem(c, item.holder, item, item.count, null);
}

export function moveAll(c: Campaign, from: string, to: string): void {
  const held = c.items.filter((item) => item.holder === from);
  c.items = c.items.filter((item) => item.holder !== from);
  for (const item of held) addItem(c, to, item, item.count, ownerOf(c, item));
}

/** Takes at once the whole pieces that are sure to go if `wanted` pounds come off the top of what is `left`. Gives their weight. */
function skim(stacks: readonly Item[], left: number[], wanted: number): number {
  // The last piece off each stack can take it below the level.
  const sure = wanted - sum(stacks, ({ pounds }) => pounds);
  // Parts of a pound round one way when multiplied and another when taken singly, which would break ties differently.
  if (sure <= 0 || !stacks.every(({ pounds }) => Number.isInteger(pounds))) return 0;
  const level = Math.max(0, left.reduce((top, one) => Math.max(top, one)) - sure / stacks.length);
  let taken = 0;
  stacks.forEach(({ pounds }, i) => {
    const bite = Math.max(0, Math.floor(((left[i] ?? 0) - level) / pounds)) * pounds;
    left[i] = (left[i] ?? 0) - bite;
    taken += bite;
  });
  return taken;
}

/**
 * Uses up to `wanted` pounds of a store, and gives the pounds used. Each pound comes off the heaviest
 * stack, so that packs lighten evenly and nobody is left without a share if they are separated.
 */
export function draw(
  c: Campaign,
  holders: readonly string[],
  use: Use,
  wanted: number,
  except?: Use,
): number {
  if (wanted < CRUMB) return 0;
  const stacks: Item[] = [];
  const left: number[] = [];
  for (const item of stacksOf(c, holders, use)) {
    if (item.pounds <= 0 || (except && item.countsAs.includes(except))) continue;
    stacks.push(item);
    left.push(item.count * item.pounds);
  }
  if (!stacks.length) return 0;
  let owed = wanted - skim(stacks, left, wanted);
  while (owed >= CRUMB) {
    let heaviest = 0;
    for (let i = 1; i < left.length; i++) if ((left[i] ?? 0) > (left[heaviest] ?? 0)) heaviest = i;
    const piece = stacks.length > 1 ? (stacks[heaviest]?.pounds ?? 0) : owed;
    const bite = Math.min(owed, left[heaviest] ?? 0, piece);
    if (bite < CRUMB / 1000) break;
    left[heaviest] = (left[heaviest] ?? 0) - bite;
    owed -= bite;
  }
  if (owed < wanted) recount(c, stacks, (stack, i) => (left[i] ?? 0) / stack.pounds);
  return wanted - owed;
}
