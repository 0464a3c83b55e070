import { dailyFeed, DIETS, eaterOf, EATERS, type Eater } from '../rules/animals/feed';
import { woodHeld } from '../rules/camp/fire';
import { woodADay, woodTonight } from '../rules/camp/tonight';
import type { Campaign } from '../rules/state/campaign';
import { dailyFood } from '../rules/food/rations';
import * as provisions from '../rules/camp/provisions';
import type { Use } from '../rules/state/gear';
import { bandOf } from '../rules/party/bands';
import { travellers } from '../rules/party/members';
import { SURVIVAL_DICE } from '../rules/state/party';
import { sum } from '../rules/basics/sums';
import { isOnTrip } from '../rules/party/roster';
import type { RuleId } from '../rules/basics/rule-titles';
import type { Group } from '../rules/state/group';

/** Something that a trip uses up. */
export interface Store {
  name: string;
  rule: RuleId;
  /** What is bought to top it up, by the pound; null for Survival Dice, which are counted in steps. */
  use: Use | null;
  drawnAt: 'meal' | 'night';
  held(c: Campaign, g: Group): number;
  /** The most that one move of the routine can take. */
  mostAtOnce(c: Campaign, g: Group): number;
  /** Whether the meal or night just past wanted more than there was. */
  fellShort(c: Campaign, g: Group): boolean;
}

function storeOf(provision: provisions.Provision): Pick<Store, 'name' | 'rule' | 'use' | 'held'> {
  const { name, rule, use } = provision;
  return { name, rule, use, held: (c, g) => provision.reckon(c, g, provisions.NO_DEMAND).held };
}

const FOOD: Store = {
  ...storeOf(provisions.FOOD),
  drawnAt: 'meal',
  mostAtOnce: (c, g) => dailyFood(c, travellers(c, g)) * c.house.driedPoundsADay,
  fellShort: (c, g) =>
    bandOf(c, g).members.some((member) => member.ration !== 'none' && member.daysWithoutFood > 0) &&
    FOOD.held(c, g) < FOOD.mostAtOnce(c, g),
};

const DICE: Store = {
  name: 'Survival Dice',
  rule: 'food.survival-die',
  use: null,
  drawnAt: 'meal',
  held: (c, g) => sum(travellers(c, g), (member) => SURVIVAL_DICE.indexOf(member.survivalDie)),
  mostAtOnce: () => 0,
  fellShort: (c, g) => travellers(c, g).some((member) => !member.survivalDie),
};

export const WOOD: Store = {
  ...storeOf(provisions.WOOD),
  drawnAt: 'night',
  mostAtOnce: (c, g) => Math.ceil(woodTonight(c, g)),
  fellShort: (c, g) => !!(g.rest ?? g.lastRest)?.fire.trouble && woodHeld(c, g) < 1,
};

function feedOf(eater: Eater): Store {
  const { name, rule, use } = provisions.FEEDS[eater];
  const eaters = EATERS.filter((one) => DIETS[one].own.includes(use));
  const held = (c: Campaign, g: Group): number => provisions.ownFeed(c, g, eater);
  const mostAtOnce = (c: Campaign, g: Group): number => sum(eaters, (one) => dailyFeed(c, g, one));
  const fellShort = (c: Campaign, g: Group): boolean =>
    c.animals.some(
      (animal) => animal.daysWithoutFood > 0 && isOnTrip(animal) && eaters.includes(eaterOf(animal)),
    ) && held(c, g) < mostAtOnce(c, g);
  return { name, rule, use, drawnAt: 'meal', held, mostAtOnce, fellShort };
}

export const FEEDS: Record<Eater, Store> = {
  dog: feedOf('dog'),
  axebeak: feedOf('axebeak'),
  horse: feedOf('horse'),
};

/** Those that this party and these house rules draw on. Axebeaks with no offal are reckoned with the dogs. */
export function storesOf(c: Campaign, g: Group): Store[] {
  const fed = EATERS.filter(
    (eater) => dailyFeed(c, g, eater) && !(eater === 'axebeak' && provisions.allEatDogFood(c, g)),
  );
  return [
    c.house.food === 'pounds' ? FOOD : DICE,
    ...fed.map((eater) => FEEDS[eater]),
    ...(c.house.countFirewood && (woodADay(c, g) || woodTonight(c, g)) ? [WOOD] : []),
  ];
}
