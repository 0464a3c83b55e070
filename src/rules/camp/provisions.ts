import { dailyFeed, DIETS, EATERS, feedSupply, SHARING, type Eater } from '../animals/feed';
import { woodADay } from './tonight';
import type { Campaign } from '../state/campaign';
import { sharesNeeded } from '../food/meal';
import { foodDays } from '../food/rations';
import { bandOf } from '../party/bands';
import { CRUMB } from '../gear/items';
import type { Use } from '../state/gear';
import { poundsHeld } from '../gear/stock';
import type { RuleId } from '../basics/rule-titles';
import type { Group } from '../state/group';

/** What a stretch of time out of town calls for. */
export interface Demand {
  meals: number;
  /** In pounds. */
  wood: number;
}

export const NO_DEMAND: Demand = { meals: 0, wood: 0 };

/** So many ordinary days on the trail. */
export function demandOfDays(c: Campaign, g: Group, days: number): Demand {
  return { meals: days, wood: days * woodADay(c, g) };
}

/** A store that is bought by the pound. Travel's gauges, the handouts, restocking and Plan all reckon by these. */
export interface Provision {
  name: string;
  rule: RuleId;
  use: Use;
  /** In pounds. `held` is what would be there for it, after those who are served first. */
  reckon(c: Campaign, g: Group, demand: Demand): { needed: number; held: number };
}

/** Fresh food is counted as the dried rations that would go as far. */
export const FOOD: Provision = {
  name: 'Food',
  rule: 'food.rations',
  use: 'dried-food',
  reckon(c, g, { meals }) {
    const band = bandOf(c, g);
    const { food, driedPoundsADay } = c.house;
    return {
      needed: food === 'pounds' ? sharesNeeded(c, g, band, meals) * driedPoundsADay : 0,
      held: foodDays(c, band.holders) * driedPoundsADay,
    };
  },
};

export const WOOD: Provision = {
  name: 'Firewood',
  rule: 'camp.fire',
  use: 'firewood',
  reckon: (c, g, { wood }) => ({
    needed: c.house.countFirewood ? Math.max(0, Math.ceil(wood - CRUMB)) : 0,
    held: poundsHeld(c, bandOf(c, g).holders, 'firewood'),
  }),
};

function feedOf(eater: Eater): Provision {
  const { name, rule, own } = DIETS[eater];
  const servedFirst: Eater[] = eater === 'axebeak' ? SHARING.meat.filter((one) => one !== eater) : [];
  return {
    name,
    rule,
    use: own[0],
    reckon(c, g, { meals }) {
      const first = feedSupply(c, g, servedFirst);
      const taken = first ? first.pounds + Math.min(0, first.lacking(meals)) : 0;
      const held = (feedSupply(c, g, [...servedFirst, eater])?.pounds ?? 0) - taken;
      return { needed: meals * dailyFeed(c, g, eater), held };
    },
  };
}

export const FEEDS: Record<Eater, Provision> = {
  dog: feedOf('dog'),
  axebeak: feedOf('axebeak'),
  horse: feedOf('horse'),
};

export const PROVISIONS: readonly Provision[] = [FOOD, ...EATERS.map((eater) => FEEDS[eater]), WOOD];

/** In pounds; none if there is enough. */
export function poundsShort(c: Campaign, g: Group, provision: Provision, demand: Demand): number {
  const { needed, held } = provision.reckon(c, g, demand);
  return needed - held > CRUMB ? needed - held : 0;
}
