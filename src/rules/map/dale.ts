import { smoothed } from '../../geometry/lines';
import type { MapRegion, OwnTerrain, Place, Route } from '../state/map';
import { ORIGIN, type Point } from '../../geometry/points';
import type { Atlas } from './network';

/** Reads "x y, x y", in miles east and north of Bryn Shander. */
export function drawn(text: string): Point[] {
  return text.split(',').map((pair) => {
    const [x = 0, y = 0] = pair.trim().split(' ').map(Number);
    return { x, y };
  });
}

const TOWNS = {
  'bryn-shander': { name: 'Bryn Shander', x: 0, y: 0 },
  targos: { name: 'Targos', x: -2.3, y: 1.7 },
  bremen: { name: 'Bremen', x: -3.8, y: 2.6 },
  termalaine: { name: 'Termalaine', x: 2.2, y: 5.6 },
  lonelywood: { name: 'Lonelywood', x: 0.9, y: 7.4 },
  'good-mead': { name: 'Good Mead', x: 5.2, y: -3 },
  'dougans-hole': { name: 'Dougan’s Hole', x: 2.2, y: -4.5 },
  easthaven: { name: 'Easthaven', x: 10.8, y: -1.2 },
  'caer-dineval': { name: 'Caer-Dineval', x: 11.3, y: 3 },
  'caer-konig': { name: 'Caer-Konig', x: 13, y: 5.4 },
};
type Town = keyof typeof TOWNS;

function town(id: string, name: string, position: Point, fishing: boolean): Place {
  const usual = { shop: true, pricePercent: 100, haven: false, shelter: null, notes: '' };
  return {
    id,
    name,
    town: true,
    terrain: 'tundra',
    fishing,
    ...usual,
    position,
    guessed: false,
    unnamed: false,
    secret: false,
  };
}

export const TEN_TOWNS: readonly Place[] = Object.entries(TOWNS).map(([id, { name, x, y }]) =>
  town(id, name, { x, y }, id !== 'bryn-shander'),
);

const MILES_AN_HOUR = 1.5;

/** Each road's hours on foot, and where it bends. */
const ROADS: [Town, Town, number, string][] = [
  ['bryn-shander', 'targos', 2, '-0.7 0.8, -1.6 1'],
  ['bryn-shander', 'good-mead', 6, '0.5 -1.3, 1.9 -1.2, 2.7 -2.3, 4.1 -1.8'],
  ['bryn-shander', 'easthaven', 7.5, '2.4 0.1, 5 -0.6, 7.6 -0.5, 9.4 -1.3'],
  ['bryn-shander', 'caer-dineval', 10.5, '1.5 1.3, 3.6 1.2, 5 2.9, 7.2 2.7, 8.7 4, 10.3 3.7'],
  ['targos', 'bremen', 2, '-2.9 1.3, -3.8 1.6'],
  ['targos', 'termalaine', 4, '-1 1.8, 0.7 2.7, 1.5 3.9, 2.3 4.7'],
  ['termalaine', 'lonelywood', 2, '2.4 6.5, 1.7 7.3'],
  ['good-mead', 'dougans-hole', 4, '4.3 -2.8, 3.6 -3.7, 2.4 -3.4'],
  ['good-mead', 'easthaven', 4.5, '6.7 -3.3, 8.3 -2.5, 9.9 -2.5'],
  ['good-mead', 'caer-dineval', 8, '6.1 -1.9, 6 0.1, 7.3 1.7, 9 2, 10 3'],
  ['caer-dineval', 'caer-konig', 2, '11.4 4, 12.2 5'],
  ['caer-dineval', 'easthaven', 9, '10.9 2, 9.5 1.3, 10.7 0.7, 9.7 -0.1'],
];

export const TEN_TOWNS_ROADS: readonly Route[] = ROADS.map(([from, to, hours, bends]) => ({
  id: `${from}-to-${to}`,
  from,
  to,
  legs: [{ miles: hours * MILES_AN_HOUR, terrain: 'road' }],
  bends: smoothed(smoothed([TOWNS[from], ...drawn(bends), TOWNS[to]])).slice(1, -1),
}));

const LIKE_TUNDRA = { travelledAs: 'tundra', woodDc: null, forageDc: null } as const;

export const DALE_TERRAINS: readonly OwnTerrain[] = [
  { id: 'forest', name: 'Forest', look: 'trees', ...LIKE_TUNDRA },
  { id: 'lake-ice', name: 'Lake ice', look: 'water', ...LIKE_TUNDRA },
  { id: 'sea-ice', name: 'Sea ice', look: 'floes', ...LIKE_TUNDRA },
  { id: 'glacier', name: 'Glacier', look: 'ice', ...LIKE_TUNDRA },
];

function region(id: string, name: string, terrain: string, label: string, outline: string): MapRegion {
  return { id, name, terrain, label: drawn(label)[0] ?? ORIGIN, outline: drawn(outline) };
}

export const DALE_REGIONS: readonly MapRegion[] = [
  region(
    'sea-of-moving-ice',
    'Sea of Moving Ice',
    'sea-ice',
    '-20 20',
    `-12 17, -9.5 19, -8.5 22, -5 23.5, -3.5 27, 1 29, 3 33, 9 36, 12 42, 20 47, 24 58, 20 72, -20 80, -70 72, -84 30,
     -76 -6, -58 -9, -47 -5, -40 -5.5, -34 -1, -29 0, -26.5 4, -22 5.5, -21 9, -17.5 10.5, -17 13.5, -13.5 14.5`,
  ),
  region(
    'reghed-glacier',
    'Reghed Glacier',
    'glacier',
    '46 15',
    `40 15, 41.5 11, 40.5 7, 43 3, 42.5 -1, 46 -5, 47 -10, 53 -15, 80 -17, 104 -4, 110 36, 92 70, 56 72, 44 58, 45 47,
     41 40, 42.5 33, 39.5 28, 41.5 23, 39.8 19`,
  ),
  region(
    'spine-of-the-world',
    'Spine of the World',
    'mountain',
    '5 -16.5',
    `-62 -17, -48 -13.5, -38 -15, -29 -13.6, -21 -14.8, -14 -13.7, -7 -14.6, 0 -14, 6 -14.4, 12 -13.6, 19 -14.6,
     26 -13.5, 34 -14.5, 42 -13, 53 -13.8, 70 -14, 88 -17, 94 -28, 70 -39, 20 -42, -30 -40, -64 -31`,
  ),
  region(
    'kelvins-cairn',
    'Kelvin’s Cairn',
    'mountain',
    '9.4 11.9',
    '9.3 6.7, 10.7 6.9, 11.7 7.9, 11.9 9.3, 11.1 10.7, 9.7 11.4, 8.2 11, 7.1 9.8, 6.9 8.4, 7.9 7.2',
  ),
  region(
    'lonely-wood',
    '',
    'forest',
    '1 9',
    '-1.6 7.6, -0.3 7.8, 0.9 8, 2.2 7.8, 2.9 6.9, 3.9 7.3, 4.2 8.7, 3.2 10, 1.5 10.8, -0.4 10.5, -1.8 9.3',
  ),
  region(
    'mead-wood',
    '',
    'forest',
    '8.3 -4.3',
    '6.7 -3.8, 7.8 -3.3, 9.2 -3.1, 10 -4, 9.6 -5.3, 8.5 -6.1, 7.7 -5.6, 7.4 -4.5',
  ),
  region(
    'maer-dualdon',
    'Maer Dualdon',
    'lake-ice',
    '-0.8 4.7',
    `-2.2 2, -1.3 2.3, -0.4 2.8, 0.4 3.3, 0.9 4.2, 1.7 4.8, 1.95 5.7, 1.3 6.3, 0.8 7.1, 0 7.3, -0.9 7, -1.4 6.2,
     -2.4 5.7, -2.7 4.6, -3.5 3.8, -3.55 2.8, -2.9 2.45`,
  ),
  region(
    'lac-dinneshere',
    'Lac Dinneshere',
    'lake-ice',
    '13.5 1.7',
    `11.05 -1, 12 -1.3, 13.1 -1.1, 13.9 -0.2, 15 0.3, 15.6 1.6, 15.2 2.8, 14.9 4, 14 4.9, 13.15 5.15, 12.6 4.4,
     12.2 3.6, 11.6 2.9, 11.8 2, 11.4 1.1, 11.5 0.2`,
  ),
  region(
    'redwaters',
    'Redwaters',
    'lake-ice',
    '5.2 -5.2',
    `5.2 -3.3, 6.1 -3.8, 6.9 -4.5, 7.3 -5.6, 6.7 -6.6, 5.6 -7, 4.5 -6.6, 3.8 -5.8, 2.8 -5.4, 2.5 -4.65, 3.4 -4.35,
     4.3 -3.9`,
  ),
];

export const THE_DALE: Atlas = {
  places: TEN_TOWNS,
  routes: TEN_TOWNS_ROADS,
  regions: DALE_REGIONS,
  terrains: DALE_TERRAINS,
};

/** A party must stand somewhere, so even an empty map has one town. */
export function emptyMap(id: string, name: string): Atlas {
  return { places: [town(id, name, ORIGIN, false)], routes: [], regions: [], terrains: DALE_TERRAINS };
}
