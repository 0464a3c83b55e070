import { feedAnimals, feedThoseLeftBehind } from '../../animals/feeding';
import type { Campaign } from '../../state/campaign';
import { bandOf } from '../../party/bands';
import type { TimedRule } from '../../state/timed-rule';
import { inTown } from '../../map/whereabouts';
import { drink } from '../../food/water';
import { payUpkeep } from '../../towns/upkeep';
import { payWages } from '../../towns/wages';
import type { Table } from '../../state/table';
import { mealDayAt, nextMealAt, eatOnTheTrail, eatAtTheInn } from '../../food/meal';
import { lostOf, type Group } from '../../state/group';
import { castForTheMeal } from '../party/standing-spells';

export function serveMeal(c: Campaign, g: Group, table: Table, band = bandOf(c, g)): void {
  const atInn = inTown(c, g);
  g.lastMealDay = Math.max(g.lastMealDay + 1, mealDayAt(c, c.now));
  if (!atInn) castForTheMeal(c, g, table, band);
  const spare = atInn ? eatAtTheInn(c, g, table, band) : eatOnTheTrail(c, g, table, band);
  for (const member of band.members) drink(c, table, member, atInn || !g.withoutWater);
  feedAnimals(c, g, table, band, spare);
  feedThoseLeftBehind(c, g, table);
  payUpkeep(c, g, table);
  payWages(c, g, table);
}

export const mealtime: TimedRule = {
  dueIn: (c, g) => nextMealAt(c, g) - c.now,
  pass(c, g, table) {
    if (c.now < nextMealAt(c, g)) return;
    serveMeal(c, g, table);
    // Those who strayed in this very minute were no group when it began, so have no turn of their own in it.
    const lost = lostOf(c, g);
    if (lost?.search?.since === c.now) serveMeal(c, lost, table);
  },
};
