import type { Campaign } from '../state/campaign';
import type { Use } from '../state/gear';
import { poundsHeld, poundsHeldOfAny } from '../gear/stock';
import { bandOf } from '../party/bands';
import { least, sum } from '../basics/sums';
import { inTown } from '../map/whereabouts';
import type { Animal } from '../state/animals';
import { isHorse } from '../state/stat-blocks';
import { isOnTrip, animalsOf } from '../party/roster';
import type { RuleId } from '../basics/rule-titles';
import { groupOf, type Group } from '../state/group';

/** In the order that they are served. */
export const EATERS = ['dog', 'axebeak', 'horse'] as const;
export type Eater = (typeof EATERS)[number];

interface Diet {
  /** Of the first of `own`, which is the feed that is bought for it. */
  name: string;
  /** What it eats, in order: its own feed, and then the party's if the DM allows it. */
  own: [Use, ...Use[]];
  shared: Use[];
  rule: RuleId;
}

export const DIETS: Record<Eater, Diet> = {
  dog: { name: 'Dog food', own: ['dog-food'], shared: ['fatty-game'], rule: 'dogs.feed' },
  axebeak: { name: 'Axebeak feed', own: ['offal', 'dog-food'], shared: ['fresh-food'], rule: 'axebeak.care' },
  horse: { name: 'Hay', own: ['hay'], shared: [], rule: 'horses.care' },
};

export function eaterOf(animal: Animal): Eater {
  return isHorse(animal) ? 'horse' : (animal.kind as Eater);
}

export function dietOf(g: Group, eater: Eater): Use[] {
  return g.handling.shareFreshFood ? [...DIETS[eater].own, ...DIETS[eater].shared] : DIETS[eater].own;
}

/** In a town's stable or kennel, where it is fed for a fee. */
export function isBoarded(c: Campaign, animal: Animal): boolean {
  if (animal.dead || animal.lost) return false;
  return animal.leftAt === null
    ? inTown(c, groupOf(c, animal))
    : c.places.some((place) => place.id === animal.leftAt && place.town);
}

/** Pounds a day for the animals on the trip. */
export function dailyFeed(c: Campaign, g: Group, eater: Eater): number {
  let mouths = 0;
  for (const animal of animalsOf(c, g)) if (isOnTrip(animal) && eaterOf(animal) === eater) mouths += 1;
  return mouths * c.house.animals.feedPounds[eater];
}

/** Pounds of the feed that is theirs to count on. Dog food is the axebeaks' only where there are no dogs. */
export function feedHeld(c: Campaign, g: Group, eater: Eater): number {
  const { holders } = bandOf(c, g);
  const { own } = DIETS[eater];
  return eater === 'axebeak' && !dailyFeed(c, g, 'dog')
    ? poundsHeldOfAny(c, holders, own)
    : poundsHeld(c, holders, own[0]);
}

/** Whether the axebeaks, with no offal, have only the dogs' food to eat. */
export function allEatDogFood(c: Campaign, g: Group): boolean {
  return dailyFeed(c, g, 'dog') > 0 && !(dailyFeed(c, g, 'axebeak') && feedHeld(c, g, 'axebeak'));
}

/** Axebeaks eat dog food when their offal is gone, so the two have one store that must do for both. */
export const SHARING = { meat: ['dog', 'axebeak'], hay: ['horse'] } as const;

export interface FeedSupply {
  /** Those of them that are on the trip. */
  eaters: Eater[];
  pounds: number;
  days: number;
  /** The pounds that so many days would take beyond those; negative if there is some to spare. */
  lacking(days: number): number;
}

/** All that some who share a store can eat. Null if none of them is on the trip. */
export function feedSupply(c: Campaign, g: Group, sharing: readonly Eater[]): FeedSupply | null {
  const { holders } = bandOf(c, g);
  const eaters = sharing.filter((eater) => dailyFeed(c, g, eater));
  // The first alone, and then all of them, must each have enough.
  const groups = eaters.map((_, i) => {
    const group = eaters.slice(0, i + 1);
    const diet = group.flatMap((eater) => dietOf(g, eater));
    return { held: poundsHeldOfAny(c, holders, diet), daily: sum(group, (eater) => dailyFeed(c, g, eater)) };
  });
  const all = groups.at(-1);
  if (!all) return null;
  return {
    eaters,
    pounds: all.held,
    days: least(groups, ({ held, daily }) => held / daily),
    lacking: (days) => Math.max(...groups.map(({ held, daily }) => days * daily - held)),
  };
}
