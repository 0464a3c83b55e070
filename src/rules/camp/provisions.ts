import { dailyFeed, dietOf, DIETS, EATERS, type Eater } from '../animals/feed';
import { woodADay } from './tonight';
import type { Campaign } from '../state/campaign';
import { sharesNeeded } from '../food/meal';
import { foodDays } from '../food/rations';
import { bandOf } from '../party/bands';
import { CRUMB } from '../gear/items';
import type { Use } from '../state/gear';
import { poundsHeld, poundsHeldOfAny } from '../gear/stock';
import { least } from '../basics/sums';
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

/** Axebeaks eat dog food when their offal is gone, so the two have one store that must do for both. */
const SHARING: readonly (readonly Eater[])[] = [['dog', 'axebeak'], ['horse']];

/** Those of them that are on the trip, with the pounds that they can eat between them, and do eat in a day. */
function troughOf(c: Campaign, g: Group, sharing: readonly Eater[]): { pounds: number; daily: number } {
  const diets: Use[] = [];
  let daily = 0;
  for (const eater of sharing) {
    const feed = dailyFeed(c, g, eater);
    if (feed) diets.push(...dietOf(g, eater));
    daily += feed;
  }
  return { pounds: daily && poundsHeldOfAny(c, bandOf(c, g).holders, diets), daily };
}

function servedBefore(eater: Eater): Eater[] {
  return SHARING.flatMap((sharing) => sharing.slice(0, Math.max(0, sharing.indexOf(eater))));
}

function feedOf(eater: Eater): Provision {
  const { name, rule, own } = DIETS[eater];
  const before = servedBefore(eater);
  const sharing = [...before, eater];
  return {
    name,
    rule,
    use: own[0],
    reckon(c, g, { meals }) {
      const first = troughOf(c, g, before);
      const taken = Math.min(first.pounds, first.daily && meals * first.daily);
      return {
        needed: meals * dailyFeed(c, g, eater),
        held: troughOf(c, g, sharing).pounds - taken,
      };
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

/** The feed that is theirs however long the trip, once those served first have had all that they can eat. */
export function ownFeed(c: Campaign, g: Group, eater: Eater): number {
  return FEEDS[eater].reckon(c, g, { meals: Infinity, wood: 0 }).held;
}

/** Whether the axebeaks, if there are any, have only the dogs' food to eat. */
export function allEatDogFood(c: Campaign, g: Group): boolean {
  return dailyFeed(c, g, 'dog') > 0 && ownFeed(c, g, 'axebeak') < CRUMB;
}

export interface FeedStore {
  eaters: Eater[];
  pounds: number;
  /** Until the first of them goes short. */
  days: number;
}

/** One for each store that animals on the trip share. */
export function feedStoresOf(c: Campaign, g: Group): FeedStore[] {
  return SHARING.flatMap((sharing) => {
    const eaters = sharing.filter((eater) => dailyFeed(c, g, eater));
    const troughs = eaters.map((eater) => troughOf(c, g, [...servedBefore(eater), eater]));
    const days = least(troughs, ({ pounds, daily }) => pounds / daily);
    return eaters.length ? { eaters, pounds: troughOf(c, g, eaters).pounds, days } : [];
  });
}
