import type { Place, Route } from './map-schema';

const NAMES = {
  'bryn-shander': 'Bryn Shander',
  targos: 'Targos',
  bremen: 'Bremen',
  termalaine: 'Termalaine',
  lonelywood: 'Lonelywood',
  'good-mead': 'Good Mead',
  'dougans-hole': 'Dougan’s Hole',
  easthaven: 'Easthaven',
  'caer-dineval': 'Caer-Dineval',
  'caer-konig': 'Caer-Konig',
};
type Town = keyof typeof NAMES;

export const TEN_TOWNS: readonly Place[] = Object.entries(NAMES).map(([id, name]) => ({
  id,
  name,
  town: true,
  terrain: 'tundra',
  fishing: id !== 'bryn-shander',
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
