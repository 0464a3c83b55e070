import { isScraps, MALNUTRITION_DC } from '../rules/food/hunger';
import type { Campaign } from '../rules/state/campaign';
import { nextMealAt, planMeal } from '../rules/food/meal';
import { foodDays, shareOut } from '../rules/food/rations';
import { fedByRealFood } from '../rules/food/survival-die';
import { bandOf } from '../rules/party/bands';
import { everyoneWith } from '../rules/party/members';
import type { Boon, Member } from '../rules/state/party';
import { clockText, dayOf } from '../rules/basics/calendar';
import { inTown } from '../rules/map/whereabouts';
import { counted, names } from '../rules/basics/words';
import { present, type Badge } from './parts';
import { feedStores, foodStores, type Store } from './stores';
import type { Band } from '../rules/state/conditions';
import type { Group } from '../rules/state/group';
import { spellsAtMeals } from '../rules/food/conjured';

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
  const shares = [...shareOut(c, eaters, foodDays(c, band.holders))];
  const eating = (fits: (share: number) => boolean): Member[] =>
    shares.filter(([, share]) => fits(share)).map(([member]) => member);
  const [short, hungry] = [eating((share) => share > 0 && share < 1), eating((share) => share === 0)];
  const shortText = eating(isScraps).length
    ? `Scraps, and a DC ${MALNUTRITION_DC} CON save`
    : 'Short rations';
  return present<Badge>([
    short.length > 0 && { text: `${shortText}: ${names(short)}`, tone: 'warn' },
    hungry.length > 0 && { text: `Nothing for ${names(hungry)}`, tone: 'bad' },
    !short.length && !hungry.length && { text: 'Everyone eats', tone: 'good' },
  ]);
}

function byDice(c: Campaign, g: Group, band: Band, eaters: Member[]): Badge[] {
  const fed = fedByRealFood(c, g, band, eaters);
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

/** The campaign as it will be once standing orders have been cast for the next meal. */
function withSpellsCast(c: Campaign, g: Group, band: Band): Campaign {
  const [spells = []] = spellsAtMeals(c, g, band, [planMeal(c, g, band).eaters]);
  const cast = spells.map(({ name, effects }): Boon => ({
    id: name,
    name,
    effects,
    holder: null,
    group: g.id,
    endsAt: null,
    creditedOn: null,
  }));
  return { ...c, boons: [...c.boons, ...cast] };
}

function planOf(c: Campaign, g: Group): Badge[] {
  if (inTown(c, g)) return [{ text: 'The inn provides', tone: 'good' }];
  const band = bandOf(c, g);
  const { boonMeals, eaters } = planMeal(withSpellsCast(c, g, band), g, band);
  const boons = boonMeals
    .filter(({ fed }) => fed.length)
    .map(({ boon, fed }): Badge => ({ text: `${boon.name} feeds ${fed.length}`, tone: 'good' }));
  return [...boons, ...(c.house.food === 'pounds' ? byPounds(c, band, eaters) : byDice(c, g, band, eaters))];
}

export function mealView(c: Campaign, g: Group): MealView {
  const eaten = g.lastMealDay >= dayOf(c.now);
  const byWeight = c.house.food === 'pounds';
  return {
    status: eaten ? 'Eaten today' : `Due at ${clockText(nextMealAt(c, g))}`,
    plan: planOf(c, g),
    canServe: !eaten,
    withoutWater: g.withoutWater,
    rations: byWeight ? everyoneWith(c, g).map(({ id, name, ration }) => ({ id, name, ration })) : null,
    eatRealFood: byWeight ? null : g.eatRealFood,
    stores: [...foodStores(c, g, null), ...feedStores(c, g, null)],
  };
}
