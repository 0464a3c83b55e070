import {
  allEatDogFood,
  dailyFeed,
  DIETS,
  eaterOf,
  EATERS,
  feedHeld,
  type Eater,
} from '../rules/animals/feed';
import { isOnTrip } from '../rules/animals/stable';
import { woodHeld } from '../rules/camp/fire';
import { woodADay, woodTonight } from '../rules/camp/tonight';
import type { Campaign } from '../rules/campaign';
import { dailyFood } from '../rules/food/rations';
import * as provisions from '../rules/gear/provisions';
import type { Use } from '../rules/gear/schema';
import { mainBand } from '../rules/party/bands';
import { travellers } from '../rules/party/members';
import { SURVIVAL_DICE } from '../rules/party/schema';
import type { RuleId } from '../rules/reference/rules';
import { sum } from '../rules/sums';

/** Something that a trip uses up. */
export interface Store {
  name: string;
  rule: RuleId;
  /** What is bought to top it up, by the pound; null for Survival Dice, which are counted in steps. */
  use: Use | null;
  drawnAt: 'meal' | 'night';
  held(c: Campaign): number;
  /** The most that one move of the routine can take. */
  mostAtOnce(c: Campaign): number;
  /** Whether the meal or night just past wanted more than there was. */
  fellShort(c: Campaign): boolean;
}

function storeOf(provision: provisions.Provision): Pick<Store, 'name' | 'rule' | 'use' | 'held'> {
  const { name, rule, use } = provision;
  return { name, rule, use, held: (c) => provision.reckon(c, provisions.NO_DEMAND).held };
}

const FOOD: Store = {
  ...storeOf(provisions.FOOD),
  drawnAt: 'meal',
  mostAtOnce: (c) => dailyFood(c, travellers(c)) * c.house.driedPoundsADay,
  fellShort: (c) =>
    mainBand(c).members.some((member) => member.ration !== 'none' && member.daysWithoutFood > 0) &&
    FOOD.held(c) < FOOD.mostAtOnce(c),
};

const DICE: Store = {
  name: 'Survival Dice',
  rule: 'food.survival-die',
  use: null,
  drawnAt: 'meal',
  held: (c) => sum(travellers(c), (member) => SURVIVAL_DICE.indexOf(member.survivalDie)),
  mostAtOnce: () => 0,
  fellShort: (c) => travellers(c).some((member) => !member.survivalDie),
};

export const WOOD: Store = {
  ...storeOf(provisions.WOOD),
  drawnAt: 'night',
  mostAtOnce: (c) => Math.ceil(woodTonight(c)),
  fellShort: (c) => !!(c.rest ?? c.lastRest)?.fire.trouble && woodHeld(c) < 1,
};

function feedOf(eater: Eater): Store {
  const { name, rule, use } = provisions.FEEDS[eater];
  const eaters = EATERS.filter((one) => DIETS[one].own.includes(use));
  const held = (c: Campaign): number => feedHeld(c, eater);
  const mostAtOnce = (c: Campaign): number => sum(eaters, (one) => dailyFeed(c, one));
  const fellShort = (c: Campaign): boolean =>
    c.animals.some(
      (animal) => animal.daysWithoutFood > 0 && isOnTrip(animal) && eaters.includes(eaterOf(animal)),
    ) && held(c) < mostAtOnce(c);
  return { name, rule, use, drawnAt: 'meal', held, mostAtOnce, fellShort };
}

export const FEEDS: Record<Eater, Store> = {
  dog: feedOf('dog'),
  axebeak: feedOf('axebeak'),
  horse: feedOf('horse'),
};

/** Those that this party and these house rules draw on. Axebeaks with no offal are reckoned with the dogs. */
export function storesOf(c: Campaign): Store[] {
  const fed = EATERS.filter((eater) => dailyFeed(c, eater) && !(eater === 'axebeak' && allEatDogFood(c)));
  return [
    c.house.food === 'pounds' ? FOOD : DICE,
    ...fed.map((eater) => FEEDS[eater]),
    ...(c.house.countFirewood && (woodADay(c) || woodTonight(c)) ? [WOOD] : []),
  ];
}
