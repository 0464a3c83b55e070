import type { Place, Route } from '../state/map';

const TOWNS = {
  'bryn-shander': { name: 'Bryn Shander', x: 2, y: 2 },
  targos: { name: 'Targos', x: 1, y: 2 },
  bremen: { name: 'Bremen', x: 0, y: 2 },
  termalaine: { name: 'Termalaine', x: 1, y: 0 },
  lonelywood: { name: 'Lonelywood', x: 0, y: 0 },
  'good-mead': { name: 'Good Mead', x: 2, y: 4 },
  'dougans-hole': { name: 'Dougan’s Hole', x: 1, y: 4 },
  easthaven: { name: 'Easthaven', x: 4, y: 3 },
  'caer-dineval': { name: 'Caer-Dineval', x: 3, y: 1 },
  'caer-konig': { name: 'Caer-Konig', x: 4, y: 0 },
};
type Town = keyof typeof TOWNS;

export const TEN_TOWNS: readonly Place[] = Object.entries(TOWNS).map(([id, { name, x, y }]) => ({
  id,
  name,
  town: true,
  terrain: 'tundra',
  fishing: id !== 'bryn-shander',
  shop: true,
  pricePercent: 100,
  haven: false,
  shelter: null,
  square: { x, y },
}));

const MILES_AN_HOUR = 1.5;

const WALKING_HOURS: [Town, Town, number][] = [
  ['bryn-shander', 'targos', 2],
  ['bryn-shander', 'good-mead', 6],
  ['bryn-shander', 'easthaven', 7.5],
  ['bryn-shander', 'caer-dineval', 10.5],
  ['targos', 'bremen', 2],
  ['targos', 'termalaine', 4],
  ['termalaine', 'lonelywood', 2],
  ['good-mead', 'dougans-hole', 4],
  ['good-mead', 'easthaven', 4.5],
  ['good-mead', 'caer-dineval', 8],
  ['caer-dineval', 'caer-konig', 2],
  ['caer-dineval', 'easthaven', 9],
];

export const TEN_TOWNS_ROADS: readonly Route[] = WALKING_HOURS.map(([from, to, hours]) => ({
  id: `${from}-to-${to}`,
  from,
  to,
  legs: [{ miles: hours * MILES_AN_HOUR, terrain: 'road' }],
}));
