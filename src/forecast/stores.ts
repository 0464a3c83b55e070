import { dailyFeed, eaterOf, EATERS, feedHeld, type Eater } from '../rules/animals/feed';
import { animalsOnTrip } from '../rules/animals/stable';
import { woodMinutes } from '../rules/camp/fire';
import type { Campaign } from '../rules/campaign';
import { dailyFood, foodDays } from '../rules/food/rations';
import type { Use } from '../rules/gear/schema';
import { poundsHeld } from '../rules/gear/stock';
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

/** Fresh food is counted as the dried rations that would go as far. */
const FOOD: Store = {
  name: 'Food',
  rule: 'food.rations',
  use: 'dried-food',
  drawnAt: 'meal',
  held: (c) => foodDays(c, mainBand(c).holders) * c.house.driedPoundsADay,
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

const LONGEST_EVENING_HOURS = 16;

const WOOD: Store = {
  name: 'Firewood',
  rule: 'camp.fire',
  use: 'firewood',
  drawnAt: 'night',
  held: (c) => poundsHeld(c, mainBand(c).holders, 'firewood'),
  mostAtOnce: (c) => LONGEST_EVENING_HOURS * c.camp.fire.poundsAnHour,
  fellShort: (c) => !!c.lastRest?.fire.trouble && woodMinutes(c) < 1,
};

function feed(eater: Eater, name: string, use: Use, rule: RuleId): Store {
  // Axebeaks eat the dog food too, which is theirs to count on where there are no dogs.
  const held = (c: Campaign): number =>
    feedHeld(c, eater) + (eater === 'axebeak' && !dailyFeed(c, 'dog') ? feedHeld(c, 'dog') : 0);
  return {
    name,
    rule,
    use,
    drawnAt: 'meal',
    held,
    mostAtOnce: (c) => dailyFeed(c, eater),
    fellShort: (c) =>
      animalsOnTrip(c).some((animal) => animal.daysWithoutFood > 0 && eaterOf(animal) === eater) &&
      held(c) < dailyFeed(c, eater),
  };
}

export const FEEDS: Record<Eater, Store> = {
  dog: feed('dog', 'Dog food', 'dog-food', 'dogs.feed'),
  axebeak: feed('axebeak', 'Axebeak feed', 'offal', 'axebeak.care'),
  horse: feed('horse', 'Hay', 'hay', 'horses.care'),
};

/** Those that this party and these house rules draw on. */
export function storesOf(c: Campaign): Store[] {
  return [
    c.house.food === 'pounds' ? FOOD : DICE,
    ...EATERS.filter((eater) => dailyFeed(c, eater)).map((eater) => FEEDS[eater]),
    ...(c.house.countFirewood && c.camp.fire.plan !== 'none' ? [WOOD] : []),
  ];
}
