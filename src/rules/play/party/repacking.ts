import { CRUMB, moveItem, sameWare } from '../../gear/items';
import { ownerOf } from '../../gear/owners';
import type { Arrangement } from '../../state/arrangement';
import { type Campaign, newId } from '../../state/campaign';
import type { Item } from '../../state/gear';
import { sum } from '../../basics/sums';

type Packing = Arrangement['packing'];

function isAlike(c: Campaign, one: Item, other: Item): boolean {
  return sameWare(one, other) && ownerOf(c, one) === ownerOf(c, other);
}

/** Where `holders` kept those of the goods in `before` that have since changed hands. */
export function packingUpset(c: Campaign, before: readonly Item[], holders: readonly string[]): Packing {
  const untouched = new Set(c.items);
  const moved = before.filter((stack) => !untouched.has(stack));
  return before.flatMap((stack, index) =>
    holders.includes(stack.holder) && moved.some((other) => isAlike(c, stack, other)) ? { stack, index } : [],
  );
}

/** A pack can hold two stacks of one ware, once either has been edited. */
function alongside(c: Campaign, items: readonly Item[], stack: Item): Item[] {
  return items.filter((item) => item.holder === stack.holder && isAlike(c, item, stack));
}

/** How many more of its ware the stack's holder has than they used to. */
function surplusOf(c: Campaign, packing: Packing, stack: Item): number {
  const countIn = (items: readonly Item[]): number => sum(alongside(c, items, stack), ({ count }) => count);
  return countIn(c.items) - countIn(packing.map((was) => was.stack));
}

/** From those who hold more of it than they used to. */
function topUp(c: Campaign, old: Item, packing: Packing, holders: readonly string[]): void {
  for (const spare of c.items.filter((item) => holders.includes(item.holder) && isAlike(c, item, old))) {
    const count = Math.min(spare.count, surplusOf(c, packing, spare), -surplusOf(c, packing, old));
    if (count >= CRUMB) moveItem(c, spare, count, old.holder);
  }
}

/** A stack that is whole again is the one that it was, in its old place in the pack. */
function reinstate(c: Campaign, packing: Packing): void {
  const isWhole = (stack: Item): boolean => Math.abs(surplusOf(c, packing, stack)) < CRUMB / 100;
  const whole = packing.filter(({ stack }) => isWhole(stack));
  const replaced = new Set(whole.flatMap(({ stack }) => alongside(c, c.items, stack)));
  const items = c.items.filter((item) => !replaced.has(item));
  // One that has been edited into another ware still has its id.
  for (const { stack, index } of whole)
    items.splice(
      index,
      0,
      items.some(({ id }) => id === stack.id) ? { ...stack, id: newId(c, 'item') } : stack,
    );
  c.items = items;
}

/** What is left of the goods among `holders` goes back to whichever of the `takers` had it. */
export function repack(
  c: Campaign,
  packing: Packing,
  holders: readonly string[],
  takers: readonly string[],
): void {
  const wanted = packing.filter(({ stack }) => takers.includes(stack.holder));
  for (const { stack } of wanted) topUp(c, stack, packing, holders);
  reinstate(c, wanted);
}
