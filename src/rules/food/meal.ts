import { feedAnimals, feedThoseLeftBehind } from '../animals/feeding';
import { animalsOnTrip } from '../animals/stable';
import type { Campaign } from '../campaign';
import { stopClock, type Table } from '../dice/table';
import { CRUMB } from '../gear/items';
import { bands } from '../party/bands';
import { amountOf, bandBoons, boonFor, useUp, type Band } from '../party/boons';
import type { Boon, Member } from '../party/schema';
import { sum } from '../sums';
import { DAY, dayOf } from '../time/calendar';
import type { TimedRule } from '../time/timed-rule';
import { inTown } from '../travel/whereabouts';
import { listed, names, pounds } from '../words';
import { digest, eatWell } from './hunger';
import { dailyFood, eatFromStores, foodDays, foodPounds, shareOut } from './rations';
import { eatByDice } from './survival-die';
import { drink } from './water';
import { payUpkeep } from '../towns/upkeep';

/** The last day whose meal time has come by `moment`. */
export function mealDayAt(c: Campaign, moment: number): number {
  return dayOf(moment - c.house.mealTime);
}

export function nextMealAt(c: Campaign): number {
  return (c.lastMealDay + 1) * DAY + c.house.mealTime;
}

export interface BoonMeal {
  boon: Boon;
  kind: 'feeds-daily' | 'feeds-once';
  fed: Member[];
  /** Meals left over for animals. */
  spare: number;
}

/** Whom boons will feed, the hungriest first, and who is left to the stores. A daily boon is used before a single one is spent. */
export function planMeal(
  c: Campaign,
  band: Band,
  kinds: BoonMeal['kind'][] = ['feeds-daily', 'feeds-once'],
): { boonMeals: BoonMeal[]; eaters: Member[] } {
  const needy = band.members.filter((member) => !boonFor(c, member, 'needs-no-food'));
  if (!kinds.some((kind) => bandBoons(c, band, kind).length)) return { boonMeals: [], eaters: needy };
  const waiting = needy.toSorted((a, b) => b.daysWithoutFood - a.daysWithoutFood);
  let animals = animalsOnTrip(c).length;
  const boonMeals: BoonMeal[] = [];
  for (const kind of kinds) {
    for (const boon of bandBoons(c, band, kind)) {
      if (!waiting.length && animals <= 0) break;
      const fed = waiting.splice(0, amountOf(boon, kind));
      const spare = amountOf(boon, kind) - fed.length;
      animals -= spare;
      boonMeals.push({ boon, kind, fed, spare });
    }
  }
  return { boonMeals, eaters: band.members.filter((member) => waiting.includes(member)) };
}

/** The days of food for one that each meal takes. A boon that feeds every day is counted on; one that feeds once is not. */
export function dailyShares(c: Campaign, band: Band): number {
  return dailyFood(c, planMeal(c, band, ['feeds-daily']).eaters);
}

/** The days of food for one that so many meals take, with every boon counted. */
export function sharesNeeded(c: Campaign, band: Band, meals: number): number {
  return meals && dailyFood(c, planMeal(c, band).eaters) + (meals - 1) * dailyShares(c, band);
}

function eatRations(c: Campaign, table: Table, band: Band, eaters: Member[]): void {
  const wanted = dailyFood(c, eaters);
  const days = foodDays(c, band.holders);
  const shares = shareOut(eaters, days);
  const eaten = sum([...shares.values()], (share) => share);
  const { fresh, dried } = eatFromStores(c, band.holders, eaten);
  if (eaten > 0 && table.tell) {
    const food = listed(
      [
        fresh > 0 && `${pounds(fresh)} of fresh food`,
        dried > 0 && `${pounds(dried)} of dried rations`,
      ].filter((part) => part !== false),
    );
    const details = [`${pounds(foodPounds(c, band.holders))} of food is left.`];
    table.tell({
      kind: 'food',
      rule: 'food.rations',
      who: eaters,
      details,
      text: `${band.lost ? `Alone in the snow, ${names(eaters)}` : 'The party'} eats ${food}.`,
    });
  }
  if (eaten > 0 && days - eaten < wanted / 2 - CRUMB)
    stopClock(table, band.lost ? `${names(eaters)} is out of food.` : 'The food has run out.');
  for (const [member, share] of shares) digest(c, table, member, share);
}

/** Gives the boon meals that are left for animals. */
function eatOnTheTrail(c: Campaign, table: Table, band: Band): number {
  const { boonMeals, eaters } = planMeal(c, band);
  for (const { boon, kind, fed } of boonMeals) {
    table.tell?.({
      kind: 'food',
      rule: 'party.boons',
      who: fed,
      text: `${boon.name} ${fed.length ? `feeds ${names(fed)}` : 'provides food'}.`,
    });
    if (kind === 'feeds-once') useUp(c, boon, kind);
  }
  for (const member of band.members.filter((one) => !eaters.includes(one))) {
    const boon = boonFor(c, member, 'needs-no-food');
    if (boon)
      table.tell?.({
        kind: 'food',
        rule: 'party.boons',
        who: [member],
        text: `${member.name} needs no food, thanks to ${boon.name}.`,
      });
    eatWell(table, member);
  }
  if (c.house.food === 'pounds') eatRations(c, table, band, eaters);
  else eatByDice(c, table, band, eaters);
  return sum(boonMeals, (meal) => meal.spare);
}

function eatAtTheInn(table: Table, { members }: Band): number {
  if (members.length)
    table.tell?.({ kind: 'food', rule: 'food.rations', who: members, text: 'The party eats at the inn.' });
  for (const member of members) eatWell(table, member);
  return 0;
}

export function serveMeal(c: Campaign, table: Table): void {
  const atInn = inTown(c);
  c.lastMealDay = Math.max(c.lastMealDay + 1, mealDayAt(c, c.now));
  for (const band of bands(c)) {
    const spare = atInn ? eatAtTheInn(table, band) : eatOnTheTrail(c, table, band);
    for (const member of band.members) drink(c, table, member, atInn || !c.withoutWater);
    feedAnimals(c, table, band, spare);
  }
  feedThoseLeftBehind(c, table);
  payUpkeep(c, table);
}

export const mealtime: TimedRule = {
  dueIn: (c) => nextMealAt(c) - c.now,
  pass(c, table) {
    if (c.now >= nextMealAt(c)) serveMeal(c, table);
  },
};
