import { usesMalnutrition } from './hunger';
import type { Campaign } from '../state/campaign';
import { CRUMB, draw, removeItem } from '../gear/items';
import { poundsHeld, stacksOf } from '../gear/stock';
import { boonFor } from '../party/boons';
import type { Member } from '../state/party';
import { sum } from '../basics/sums';

/** Food is reckoned in days for one member, so that fresh and dried can be mixed. */
const PORTIONS = { full: 1, half: 0.5, none: 0 } as const;

/** Meals from packs apart, which are a day's food each whatever they weigh. */
export function storeDays(c: Campaign, holders: readonly string[]): number {
  const { freshPoundsADay, driedPoundsADay } = c.house;
  const mealPounds = sum(stacksOf(c, holders, 'pack-meal'), (meal) =>
    meal.countsAs.includes('dried-food') ? meal.count * meal.pounds : 0,
  );
  return (
    poundsHeld(c, holders, 'fresh-food') / freshPoundsADay +
    (poundsHeld(c, holders, 'dried-food') - mealPounds) / driedPoundsADay
  );
}

export function foodDays(c: Campaign, holders: readonly string[]): number {
  return storeDays(c, holders) + sum(stacksOf(c, holders, 'pack-meal'), (meal) => meal.count);
}

export function foodPounds(c: Campaign, holders: readonly string[]): number {
  return poundsHeld(c, holders, 'fresh-food') + poundsHeld(c, holders, 'dried-food');
}

export function dailyFood(c: Campaign, members: readonly Member[]): number {
  return sum(members, (member) => (boonFor(c, member, 'needs-no-food') ? 0 : PORTIONS[member.ration]));
}

/** What is eaten when there are `days` for each: a day's food at most, and nothing that would count for nothing. */
export function evenShare(days: number): number {
  return days > 1 - CRUMB ? 1 : days > 0.5 - CRUMB ? Math.max(0.5, days) : 0;
}

/** Each eater's share of `days` of food. Too little is shared evenly, and scraps are eaten only where they count. */
export function shareOut(c: Campaign, eaters: readonly Member[], days: number): Map<Member, number> {
  const hungry = eaters.filter((member) => member.ration !== 'none');
  const onHalf = hungry.filter((member) => member.ration === 'half').length;
  const onFull = hungry.length - onHalf;
  const even = evenShare(days / hungry.length);
  // What those on half rations leave goes to the others.
  const scraps = usesMalnutrition(c) && days > CRUMB ? days / hungry.length : 0;
  const most = even ? (onFull ? evenShare((days - onHalf / 2) / onFull) : 1) : scraps;
  const shares = new Map<Member, number>();
  for (const member of eaters) shares.set(member, Math.min(most, PORTIONS[member.ration]));
  return shares;
}

/** Takes `days` of food from the stores, fresh first and meals from packs last, and gives the pounds of each. */
export function eatFromStores(
  c: Campaign,
  holders: readonly string[],
  days: number,
): { fresh: number; dried: number } {
  const { freshPoundsADay, driedPoundsADay } = c.house;
  const fresh = draw(c, holders, 'fresh-food', days * freshPoundsADay);
  let dried = draw(c, holders, 'dried-food', (days - fresh / freshPoundsADay) * driedPoundsADay, 'pack-meal');
  let owed = days - fresh / freshPoundsADay - dried / driedPoundsADay;
  for (const meal of stacksOf(c, holders, 'pack-meal')) {
    if (owed < CRUMB) break;
    const eaten = removeItem(c, meal, Math.min(owed, meal.count));
    owed -= eaten;
    dried += eaten * meal.pounds;
  }
  return { fresh, dried };
}
