import type { Use, Ware } from '../gear';

const SP = 10;
const GP = 100;

/** A pound of packed meat. */
const BY_WEIGHT = { cubicFeet: 0.016 };

function ware(
  name: string,
  pounds: number,
  priceCp: number,
  countsAs: Use[] = [],
  extra: Partial<Ware> = {},
): Ware {
  return { name, pounds, priceCp, cubicFeet: null, countsAs, warmthBonus: 0, ...extra };
}

/** For each use, the first ware listed is the one that outfitting buys. */
export const CATALOGUE: Ware[] = [
  ware('Cold weather clothing', 5, 10 * GP, ['warm-clothing', 'goggles']),
  ware('Padded cold weather clothing', 8, 15 * GP, ['warm-clothing', 'goggles', 'padded-armor']),
  ware('Cold weather hide armor', 20, 20 * GP, ['warm-clothing', 'goggles', 'hide-armor']),
  ware('Winter bedroll', 10, 15 * SP, ['bedroll'], { cubicFeet: 0.25 }),
  ware('Heavy fur cloak', 20, 15 * GP, [], { warmthBonus: 5 }),
  ware('Canvas tent', 20, 2 * GP, ['canvas-tent'], { cubicFeet: 0.5 }),
  ware('Fur tent', 40, 20 * GP, ['fur-tent'], { cubicFeet: 1 }),
  ware('Snowshoes', 4, 2 * GP, ['snowshoes']),
  ware('Dried rations', 2, 5 * SP, ['dried-food'], { cubicFeet: 0.03 }),
  ware('Fresh food', 1, 1 * SP, ['fresh-food'], BY_WEIGHT),
  ware('Firewood', 1, 1, ['firewood'], { cubicFeet: 0.025 }),
  ware('Rope, 50 ft', 10, 1 * GP, ['rope']),
  ware('Goggles', 0, 1 * GP, ['goggles']),
  ware('Tinderbox', 1, 5 * SP),
  ware('Fishing tackle', 4, 1 * GP, ['tackle']),
  ware('Ice saw', 5, 3 * GP, ['ice-saw', 'felling-axe']),
  ware('Handaxe', 2, 5 * GP, ['handaxe']),
  ware('Felling axe', 5, 5 * GP, ['felling-axe']),
  ware('Shovel', 5, 2 * GP),
  ware('Lantern', 2, 5 * GP),
  ware('Flask of oil', 1, 1 * SP),
  ware('Torch', 1, 1),
  ware('Climber’s kit', 12, 25 * GP),
  ware('Hunting trap', 25, 5 * GP),
  ware('Healer’s kit', 3, 5 * GP),
  ware('Potion of healing', 0.5, 50 * GP),
  ware('Dog food', 1, 1 * SP, ['dog-food'], BY_WEIGHT),
  ware('Offal', 1, 2, ['offal'], BY_WEIGHT),
  ware('Hay, 30 lb', 30, 1 * GP, ['hay'], { cubicFeet: 1 }),
  ware('Exotic saddle', 40, 75 * GP, ['saddle']),
  ware('Pack saddle', 15, 7 * GP),
  ware('Saddlebags', 8, 5 * GP),
];
