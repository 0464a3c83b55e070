import type { Campaign } from '../state/campaign';
import { CRUMB } from '../gear/items';
import { amountOf, bandBoons, boonFor, useUp } from '../party/boons';
import type { Boon, Member } from '../state/party';
import { sum } from '../basics/sums';
import { DAY, dayOf } from '../basics/calendar';
import { names, plural } from '../basics/words';
import { digest, eatWell } from './hunger';
import { dailyFood, eatFromStores, foodDays, foodPounds, shareOut } from './rations';
import { eatByDice } from './survival-die';
import { stopClock, type Table } from '../state/table';
import type { Band } from '../state/conditions';
import { animalsOnTrip } from '../party/roster';
import { type Group, partyWord } from '../state/group';
import { say } from '../basics/sentences';
import { standingSpells } from '../party/spells';
import { mouthsFedBy, spellsAtMeals } from './conjured';

/** The last day whose meal time has come by `moment`. */
export function mealDayAt(c: Campaign, moment: number): number {
  return dayOf(moment - c.house.mealTime);
}

export function nextMealAt(c: Campaign, g: Group): number {
  return (g.lastMealDay + 1) * DAY + c.house.mealTime;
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
  g: Group,
  band: Band,
  kinds: BoonMeal['kind'][] = ['feeds-daily', 'feeds-once'],
): { boonMeals: BoonMeal[]; eaters: Member[] } {
  const needy = band.members.filter((member) => !boonFor(c, member, 'needs-no-food'));
  if (!kinds.some((kind) => bandBoons(c, band, kind).length)) return { boonMeals: [], eaters: needy };
  const waiting = needy.toSorted((a, b) => b.daysWithoutFood - a.daysWithoutFood);
  let animals = animalsOnTrip(c, g).length;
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
export function dailyShares(c: Campaign, g: Group, band: Band): number {
  return dailyFood(c, planMeal(c, g, band, ['feeds-daily']).eaters);
}

/** The days of food for one that so many meals take, with every boon and standing spell counted. */
export function sharesNeeded(c: Campaign, g: Group, band: Band, meals: number): number {
  if (!meals) return 0;
  const [first, later] = [planMeal(c, g, band).eaters, planMeal(c, g, band, ['feeds-daily']).eaters];
  if (!standingSpells(c, band.members, 'meal').length)
    return dailyFood(c, first) + (meals - 1) * dailyFood(c, later);
  const sittings = Array.from({ length: meals }, (_, meal) => (meal ? later : first));
  const cast = spellsAtMeals(c, g, band, sittings);
  const unfed = sittings.flatMap((eaters, meal) => eaters.slice(sum(cast[meal] ?? [], mouthsFedBy)));
  return dailyFood(c, unfed);
}

function eatRations(c: Campaign, g: Group, table: Table, band: Band, eaters: Member[]): void {
  const wanted = dailyFood(c, eaters);
  const days = foodDays(c, band.holders);
  const shares = shareOut(c, eaters, days);
  const eaten = sum([...shares.values()], (share) => share);
  const { fresh, dried } = eatFromStores(c, band.holders, eaten);
  if (eaten > 0 && table.tell) {
    const food = [
      fresh > 0 && say`${{ pounds: fresh }} of fresh food`,
      dried > 0 && say`${{ pounds: dried }} of dried rations`,
    ].filter((part) => part !== false);
    const details = [say`${{ pounds: foodPounds(c, band.holders) }} of food is left.`];
    table.tell({
      kind: 'food',
      rule: 'food.rations',
      who: eaters,
      details,
      to: 'all',
      text: g.search
        ? say`Alone in the snow, ${eaters} ${plural(eaters.length, 'eats', 'eat')} ${food}.`
        : say`The ${partyWord(c, g)} eats ${food}.`,
    });
  }
  if (eaten > 0 && days - eaten < wanted / 2 - CRUMB)
    stopClock(
      table,
      'supplies',
      g.search
        ? `${names(eaters)} ${plural(eaters.length, 'is', 'are')} out of food.`
        : 'The food has run out.',
    );
  digest(c, table, shares);
}

/** Gives the boon meals that are left for animals. */
export function eatOnTheTrail(c: Campaign, g: Group, table: Table, band: Band): number {
  const { boonMeals, eaters } = planMeal(c, g, band);
  for (const { boon, kind, fed } of boonMeals) {
    table.tell?.({
      kind: 'food',
      rule: 'party.boons',
      who: fed,
      to: 'all',
      text: say`${boon} ${fed.length ? say`feeds ${fed}` : 'provides food'}.`,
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
        to: 'all',
        text: say`${member} needs no food, thanks to ${boon}.`,
      });
    eatWell(table, member);
  }
  if (c.house.food === 'pounds') eatRations(c, g, table, band, eaters);
  else eatByDice(c, g, table, band, eaters);
  return sum(boonMeals, (meal) => meal.spare);
}

export function eatAtTheInn(c: Campaign, g: Group, table: Table, { members }: Band): number {
  if (members.length)
    table.tell?.({
      kind: 'food',
      rule: 'food.rations',
      who: members,
      to: 'all',
      text: `The ${partyWord(c, g)} eats at the inn.`,
    });
  for (const member of members) eatWell(table, member);
  return 0;
}
