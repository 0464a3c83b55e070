import { apart, refitter, rounded, type Point } from '../../geometry/points';
import { LIMITS } from '../basics/fields';
import { checkRoom } from '../basics/refusal';
import { sum } from '../basics/sums';
import { plainWords } from '../basics/words';
import { newId, type Campaign } from '../state/campaign';
import type { Group } from '../state/group';
import type { Place, Route } from '../state/map';
import type { Leg } from '../state/travel';
import { guessPosition } from './guess';
import { stretchesOf } from './legs';
import { positionOf } from './position';
import { placeById } from './whereabouts';

export type NewPlace = Pick<Place, 'name' | 'town' | 'terrain' | 'fishing'> & Partial<Omit<Place, 'id'>>;

/** How far from the group a place is drawn while nothing says where it is. */
const NEARBY_MILES = 3;

/** However the DM typed its capitals, hyphens and apostrophes. */
export function placeNamed(c: Campaign, name: string): Place | undefined {
  return oneNamed(c.places, name);
}

export function oneNamed<Thing extends { name: string }>(
  things: readonly Thing[],
  name: string,
): Thing | undefined {
  const plain = (text: string): string => plainWords(text).replaceAll(' ', '') || text;
  return things.find((thing) => plain(thing.name) === plain(name));
}

/** One that is given no position is drawn `miles` from the group. */
export function addPlace(c: Campaign, g: Group, given: NewPlace, miles = NEARBY_MILES): Place {
  checkRoom(c.places, LIMITS.places, 'places');
  const place = {
    id: newId(c, 'place'),
    shop: given.town,
    pricePercent: 100,
    haven: false,
    shelter: null,
    guessed: !given.position,
    unnamed: false,
    secret: false,
    notes: '',
    ...given,
    position: rounded(given.position ?? guessPosition(c, [{ from: positionOf(c, g), miles }], given)),
  };
  c.places = [...c.places, place];
  return place;
}

/** The place that typed legs lead to, which stands on the ground of the last of them. */
export function addFarEnd(c: Campaign, g: Group, name: string, town: boolean, legs: readonly Leg[]): Place {
  const terrain = legs.at(-1)?.terrain === 'mountain' ? 'mountain' : 'tundra';
  const miles = sum(legs, (leg) => leg.miles);
  return addPlace(c, g, { name, town, terrain, fishing: false }, miles);
}

export function changePlace(c: Campaign, old: Place, change: Partial<Place>): void {
  c.places = c.places.map((place) => (place.id === old.id ? { ...place, ...change } : place));
}

/** Routes and journeys are redrawn to follow, and keep their lengths. */
export function movePlaces(c: Campaign, positions: ReadonlyMap<string, Point>): void {
  const was = (id: string): Point => placeById(c, id).position;
  const now = (id: string): Point => rounded(positions.get(id) ?? was(id));
  const redrawn = (line: Point[], { from, to }: { from: string; to: string }): Point[] =>
    positions.has(from) || positions.has(to)
      ? line.map(refitter([was(from), was(to)], [now(from), now(to)]))
      : line;
  c.routes = c.routes.map((route) => ({ ...route, bends: redrawn(route.bends, route) }));
  for (const { journey } of c.groups)
    for (const stretch of journey ? stretchesOf(journey.origin, journey.legs) : [])
      for (const leg of stretch.legs) leg.line = redrawn(leg.line, stretch);
  c.places = c.places.map((place) =>
    positions.has(place.id) ? { ...place, position: now(place.id) } : place,
  );
}

/** A place whose position is only a guess is drawn again to suit its first route. */
export function suitToRoute(c: Campaign, route: Route): void {
  const isLoose = ({ id, guessed }: Place): boolean =>
    guessed && !c.routes.some((other) => other.id !== route.id && (other.from === id || other.to === id));
  const [from, to] = [placeById(c, route.from), placeById(c, route.to)];
  const [loose, fixed] = isLoose(to) ? [to, from] : [from, to];
  const miles = sum(route.legs, (leg) => leg.miles);
  if (!isLoose(loose) || route.bends.length || Math.abs(apart(from.position, to.position) - miles) < 0.01)
    return;
  const others = { ...c, routes: c.routes.filter(({ id }) => id !== route.id) };
  movePlaces(c, new Map([[loose.id, guessPosition(others, [{ from: fixed.position, miles }], loose)]]));
}
