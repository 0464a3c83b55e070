import { isStore, type Ware } from '../rules/state/gear';
import { clamp } from '../rules/basics/sums';
import { plainWords } from '../rules/basics/words';
import type { FoundStack } from './found';
import type { Listing, Outfitter } from './wares';

const DRINK =
  /\b(water\w*|\w*skins?|ales?|beers?|wines?|mead|rum|whiske?y|brandy|cider|liquor|tea|coffee|flasks?|canteens?|tankards?|potions?)\b/;
const FOODSTUFF =
  /\b(food|provisions|bread|loaf|loaves|cheese|meat|ham|bacon|sausages?|fish|trout|salmon|biscuits?|oats|nuts|apples?)\b/;

/** An item, with what its file says about eating it. */
export interface Eatable extends Listing {
  /** Filed under food, as drink is too. */
  edible?: boolean;
  /** It is kept when its uses run out, as a waterskin is. */
  refills?: boolean;
  /** Of the one that has been started. */
  uses?: { left: number; most: number };
}

/** Whether an item that the catalogue does not know is more likely food than not; undefined where there is nothing to ask. */
function foodGuess({ name, pounds, edible, refills }: Eatable): boolean | undefined {
  const words = plainWords(name);
  if (FOODSTUFF.test(words)) return !!edible && !!pounds;
  return edible && !DRINK.test(words) ? !!pounds && !refills : undefined;
}

/** Food is kept by the pound, so spent uses come off its count. */
function uneaten(item: Eatable, outfitter: Outfitter, like?: Ware): Listing {
  const { name, count, pounds = 0, uses } = item;
  if (!uses || uses.most <= 1 || count < 1) return item;
  const left = clamp(uses.left, 0, uses.most);
  const weighsOneDay = like?.countsAs.includes('dried-food') && pounds <= like.pounds * 1.25;
  if (!like || !weighsOneDay) return { ...item, count: count - 1 + left / uses.most };
  outfitter.assume('Each use that is left is taken as a day’s ration', name);
  return {
    ...item,
    pounds: like.pounds,
    countsAs: [...like.countsAs],
    count: (count - 1) * uses.most + left,
  };
}

/** An item's stacks, less what is eaten of it, and both ways where it may or may not be food. */
export function foodOrGear(item: Eatable, outfitter: Outfitter): FoundStack[] {
  const like = outfitter.like(item);
  if (like) return outfitter.stacksOf(isStore(like.countsAs) ? uneaten(item, outfitter, like) : item);
  const isFood = foodGuess(item);
  if (isFood === undefined) return outfitter.stacksOf(item);
  const left = item.refills && !isFood ? item : uneaten(item, outfitter);
  return outfitter.stacksOf({ ...left, weightless: false }).map(({ ware, count }) => {
    const food: Ware = { ...ware, pounds: ware.pounds < 0.01 ? 1 : ware.pounds, countsAs: ['dried-food'] };
    const other = item.weightless ? { ...ware, pounds: 0 } : ware;
    return { ware: isFood ? food : other, count, either: { food, other } };
  });
}
