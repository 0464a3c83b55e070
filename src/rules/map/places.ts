import { newId, type Campaign } from '../state/campaign';
import { LIMITS } from '../basics/fields';
import { best, sum } from '../basics/sums';
import { MAP_REACH, type Place, type Square } from '../state/map';
import { plainWords } from '../basics/words';
import type { Leg } from '../state/travel';
import { basePlace } from './whereabouts';
import { checkRoom } from '../basics/refusal';
import type { Group } from '../state/group';

export type NewPlace = Pick<Place, 'name' | 'town' | 'terrain' | 'fishing'> & Partial<Omit<Place, 'id'>>;

/** However the DM typed its capitals, hyphens and apostrophes. */
export function placeNamed(c: Campaign, name: string): Place | undefined {
  const plain = (text: string): string => plainWords(text).replaceAll(' ', '') || text;
  return c.places.find((place) => plain(place.name) === plain(name));
}

function span(values: number[]): number[] {
  const first = Math.max(-MAP_REACH, Math.min(...values) - 1);
  const last = Math.min(MAP_REACH, Math.max(...values) + 1);
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

/** The empty squares of the map as drawn, and of a margin around it. */
export function freeSquares(c: Campaign): Square[] {
  const squares = c.places.map((place) => place.square);
  const taken = new Set(squares.map(({ x, y }) => `${x} ${y}`));
  const columns = span(squares.map(({ x }) => x));
  return span(squares.map(({ y }) => y))
    .flatMap((y) => columns.map((x) => ({ x, y })))
    .filter(({ x, y }) => !taken.has(`${x} ${y}`));
}

/** Close to the party, where other places crowd it least. A wider map fits a phone badly, so that comes last. */
function squareForNewPlace(c: Campaign, g: Group): Square {
  const origin = { x: 0, y: 0 };
  const near = c.places.find(({ id }) => id === basePlace(g))?.square ?? origin;
  const columns = new Set(c.places.map((place) => place.square.x));
  const apart = (a: Square, b: Square): number => Math.hypot(a.x - b.x, a.y - b.y);
  const crowding = (square: Square): number => sum(c.places, (place) => apart(square, place.square) ** -2);
  const nearest = freeSquares(c)
    .sort((a, b) => apart(a, near) - apart(b, near))
    .slice(0, 12);
  return (
    best(nearest, (square) => -apart(square, near) - crowding(square) - (columns.has(square.x) ? 0 : 2)) ??
    origin
  );
}

export function addPlace(c: Campaign, g: Group, given: NewPlace): Place {
  checkRoom(c.places, LIMITS.places, 'places');
  const usual = { shop: given.town, pricePercent: 100, haven: false, shelter: null };
  const place = { id: newId(c, 'place'), ...usual, square: squareForNewPlace(c, g), ...given };
  c.places = [...c.places, place];
  return place;
}

/** The place that typed legs lead to, which stands on the ground of the last of them. */
export function addFarEnd(c: Campaign, g: Group, name: string, town: boolean, legs: readonly Leg[]): Place {
  const terrain = legs.at(-1)?.terrain === 'mountain' ? 'mountain' : 'tundra';
  return addPlace(c, g, { name, town, terrain, fishing: false });
}

export function changePlace(c: Campaign, old: Place, change: Partial<Place>): void {
  c.places = c.places.map((place) => (place.id === old.id ? { ...place, ...change } : place));
}
