import type { Campaign } from '../state/campaign';
import type { Use, Ware } from '../state/gear';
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

const OWN_FEEDS = EATERS.flatMap((eater) => DIETS[eater].own);

/** Whether any animal lives on it. */
export function isFeed({ countsAs }: Ware): boolean {
  return countsAs.some((use) => OWN_FEEDS.includes(use));
}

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
