import type { Campaign } from '../../rules/campaign';
import { nextMealAt, planMeal } from '../../rules/food/meal';
import { foodDays, shareOut } from '../../rules/food/rations';
import { fedByRealFood } from '../../rules/food/survival-die';
import { mainBand } from '../../rules/party/bands';
import type { Band } from '../../rules/party/boons';
import { travellers } from '../../rules/party/members';
import type { Member } from '../../rules/party/schema';
import { clockText, dayOf } from '../../rules/time/calendar';
import { inTown } from '../../rules/travel/whereabouts';
import { counted, names } from '../../rules/words';
import { present, type Badge } from './parts';
import { feedStores, foodStores, type Store } from './stores';

export interface MealView {
  status: string;
  plan: Badge[];
  canServe: boolean;
  withoutWater: boolean;
  /** By the food model: each member's rations, or whether real food stands in for the dice. */
  rations: Pick<Member, 'id' | 'name' | 'ration'>[] | null;
  eatRealFood: boolean | null;
  stores: Store[];
}

function byPounds(c: Campaign, band: Band, eaters: Member[]): Badge[] {
  const shares = [...shareOut(eaters, foodDays(c, band.holders))];
  const eating = (fits: (share: number) => boolean): Member[] =>
    shares.filter(([, share]) => fits(share)).map(([member]) => member);
  const [short, hungry] = [eating((share) => share > 0 && share < 1), eating((share) => share === 0)];
  return present<Badge>([
    short.length > 0 && { text: `Short rations: ${names(short)}`, tone: 'warn' },
    hungry.length > 0 && { text: `Nothing for ${names(hungry)}`, tone: 'bad' },
    !short.length && !hungry.length && { text: 'Everyone eats', tone: 'good' },
  ]);
}

function byDice(c: Campaign, band: Band, eaters: Member[]): Badge[] {
  const fed = fedByRealFood(c, band, eaters);
  const rest = eaters.filter((member) => !fed.includes(member));
  const empty = rest.filter((member) => !member.survivalDie);
  return present<Badge>([
    fed.length > 0 && { text: `Real food for ${fed.length}`, tone: 'good' },
    rest.length > empty.length && {
      text: `${counted(rest.length - empty.length, 'Survival Die', 'Survival Dice')} to roll`,
      tone: 'plain',
    },
    empty.length > 0 && { text: `Nothing for ${names(empty)}`, tone: 'bad' },
  ]);
}

function planOf(c: Campaign): Badge[] {
  if (inTown(c)) return [{ text: 'The inn provides', tone: 'good' }];
  const band = mainBand(c);
  const { boonMeals, eaters } = planMeal(c, band);
  const boons = boonMeals
    .filter(({ fed }) => fed.length)
    .map(({ boon, fed }): Badge => ({ text: `${boon.name} feeds ${fed.length}`, tone: 'good' }));
  return [...boons, ...(c.house.food === 'pounds' ? byPounds : byDice)(c, band, eaters)];
}

export function mealView(c: Campaign): MealView {
  const eaten = c.lastMealDay >= dayOf(c.now);
  const byWeight = c.house.food === 'pounds';
  return {
    status: eaten ? 'Eaten today' : `Due at ${clockText(nextMealAt(c))}`,
    plan: planOf(c),
    canServe: !eaten,
    withoutWater: c.withoutWater,
    rations: byWeight ? travellers(c).map(({ id, name, ration }) => ({ id, name, ration })) : null,
    eatRealFood: byWeight ? null : c.eatRealFood,
    stores: [...foodStores(c, null), ...feedStores(c, null)],
  };
}
