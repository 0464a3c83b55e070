import { sum } from '../../basics/sums';
import { mealDayAt } from '../../food/meal';
import { travellers } from '../../party/members';
import type { Campaign } from '../../state/campaign';
import type { Group } from '../../state/group';
import { forEachGroup, type Table } from '../../state/table';
import { payUpkeep, upkeepOf, type Days } from '../../towns/upkeep';
import { payWages } from '../../towns/wages';
import type { MealRuling } from './clock-meals';

/** The days whose meals each group skips when the clock is set. A meal that is served pays for its own day. */
export type Skipped = ReadonlyMap<Group, Days>;

export function daysSkipped(c: Campaign, moment: number, ruling?: MealRuling): Skipped {
  const last = mealDayAt(c, moment) - (ruling === 'serve' ? 1 : 0);
  const skipping = c.groups.filter(({ lastMealDay }) => lastMealDay < last);
  return new Map(skipping.map((g) => [g, { last, count: last - g.lastMealDay }]));
}

/** Their wages and board, in coppers. */
export function costOf(c: Campaign, skipped: Skipped): number {
  return sum([...skipped], ([g, days]) => {
    const upkeep = c.places.flatMap((place) => upkeepOf(c, g, place, days));
    return (
      days.count * sum(travellers(c, g), ({ wageCp }) => wageCp ?? 0) + sum(upkeep, ({ value }) => value)
    );
  });
}

export function payFor(c: Campaign, table: Table, skipped: Skipped): void {
  forEachGroup(c, table, (g) => {
    const days = skipped.get(g);
    if (!days) return;
    payUpkeep(c, g, table, days);
    payWages(c, g, table, days.count);
  });
}
