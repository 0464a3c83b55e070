import type { Campaign } from '../state/campaign';
import { clamp, sum } from '../basics/sums';
import { drawnLength, nearestOn, pointAlong } from '../../geometry/lines';
import { ORIGIN, type Point } from '../../geometry/points';
import { waysRound } from '../../geometry/outlines';
import { groundNamed } from './ground';
import {
  endingAt,
  isSketched,
  lengthOf,
  lineOf,
  reversed,
  routeLegs,
  SAME_SPOT,
  splitAt,
  type Stretch,
  type BareLeg,
} from './legs';
import { STEPS_A_MILE, type JourneyLeg, type Terrain } from '../state/travel';
import type { Place, Route } from '../state/map';
import { passageMph } from './passages';

export type Atlas = Pick<Campaign, 'places' | 'routes' | 'regions' | 'terrains'>;
export type Paces = Record<Terrain, number>;

/** Somewhere that a way can begin, end or turn. */
export interface Stop {
  point: Point;
  place: Place | null;
  /** Its position is only a guess, so the open country round it is unknown. */
  guessed: boolean;
  /** Known ground that leads away from it. */
  tracks: { to: Stop; hours: number; legs: () => JourneyLeg[] }[];
  /** The points of nearby routes that it can be left for, or reached from. */
  ramps: Stop[];
}

export interface Network {
  /** The stops that open country joins, each to every other. */
  hubs: Stop[];
  places: Map<string, Stop>;
  start: Stop;
  goal: Stop | null;
}

/** A place, a bare point, or so many steps along a stretch of a journey. */
export type Start = string | Point | (Stretch & { covered: number });

const NEAREST_ROUTES = 3;
const MOST_CORNERS = 32;
const CLEARANCE_MILES = 0.03;

export function hoursOver(legs: readonly BareLeg[], mphOver: (terrain: Terrain) => number): number {
  return sum(
    legs,
    (leg) => leg.steps / STEPS_A_MILE / (leg.passage ? passageMph(leg.passage) : mphOver(leg.terrain)),
  );
}

function stopAt(point: Point, guessed = false, place: Place | null = null): Stop {
  return { point, place, guessed, tracks: [], ramps: [] };
}

function layTrack(a: Stop, b: Stop, legs: JourneyLeg[], mph: Paces): void {
  const hours = hoursOver(legs, (terrain) => mph[terrain]);
  a.tracks.push({ to: b, hours, legs: () => endingAt(legs, null) });
  b.tracks.push({ to: a, hours, legs: () => reversed(legs, null) });
}

interface Road {
  route: Route;
  legs: JourneyLeg[];
  line: Point[];
  /** The stops along it, by their steps from its start. */
  stops: Map<number, Stop>;
}

/** Where to join a route: abreast of the stop, or slanting either way as far as the route's better pace repays. */
function addRamps(stop: Stop, roads: readonly Road[], mph: Paces): void {
  const slant = Math.tan(Math.asin(Math.min(0.9, mph.tundra / mph.road)));
  const nearest = roads
    .filter((road) => !road.legs.some((leg) => leg.passage))
    .map((road) => ({ road, ...nearestOn(road.line, stop.point) }))
    .filter(({ road, miles }) => miles < SAME_SPOT || !(stop.guessed || road.legs.some(isSketched)))
    .sort((a, b) => a.miles - b.miles)
    .slice(0, NEAREST_ROUTES);
  for (const { road, share, miles } of nearest) {
    const aside = miles < SAME_SPOT ? 0 : (miles * slant) / (drawnLength(road.line) || 1);
    const [total, grain] = [lengthOf(road.legs), STEPS_A_MILE / 1000];
    for (const along of new Set([share, share - aside, share + aside])) {
      const steps = clamp(Math.round((along * total) / grain) * grain, 0, total);
      const ramp = road.stops.get(steps) ?? stopAt(pointAlong(road.line, steps / total));
      road.stops.set(steps, ramp);
      ramp.ramps.push(stop);
      stop.ramps.push(ramp);
    }
  }
}

function layRoad({ legs, stops }: Road, mph: Paces): void {
  let [ahead, done, last] = [legs, 0, stops.get(0)];
  for (const [steps, stop] of [...stops].sort(([a], [b]) => a - b).slice(1)) {
    const [part, rest] = splitAt(ahead, steps - done);
    if (last) layTrack(last, stop, part, mph);
    [ahead, done, last] = [rest, steps, stop];
  }
}

/** Whether two legs meet in mid-passage, where nobody can step off. */
function isAboard([one, other]: readonly JourneyLeg[]): boolean {
  return !!one?.passage && one.passage.id === other?.passage?.id;
}

/** The stretch under way is known ground in both directions, whether or not it is a route. It can be left at its `stops`. */
function layStretch(
  { from, to, legs, covered }: Stretch & { covered: number },
  placeStop: (id: string) => Stop,
  mph: Paces,
): { start: Stop; stops: Stop[] } {
  const [behind, ahead] = splitAt(legs, covered);
  const underfoot = [...behind.slice(-1), ...ahead.slice(0, 1)];
  const start = stopAt(
    ahead[0]?.line[0] ?? behind.at(-1)?.line.at(-1) ?? ORIGIN,
    underfoot.every(isSketched),
  );
  const stops = isAboard(underfoot) ? [] : [start];
  for (const [side, end] of [
    [ahead, to],
    [reversed(behind, null), from],
  ] as const) {
    let last = start;
    for (const [index, leg] of side.slice(0, -1).entries()) {
      const next = stopAt(leg.line.at(-1) ?? ORIGIN, side.slice(index, index + 2).every(isSketched));
      layTrack(last, next, [leg], mph);
      if (!isAboard(side.slice(index, index + 2))) stops.push(next);
      last = next;
    }
    layTrack(last, placeStop(end), side.slice(-1), mph);
  }
  return { start, stops };
}

function corners(c: Atlas, mph: Paces): Stop[] {
  return c.regions
    .filter((region) => mph[groundNamed(c, region.terrain).terrain] < mph.tundra)
    .flatMap(({ outline }) => {
      const points = waysRound(outline, CLEARANCE_MILES);
      return points.filter((_, index) => index % Math.ceil(points.length / MOST_CORNERS) === 0);
    })
    .map((point) => stopAt(point));
}

export function networkOf(c: Atlas, from: Start, spot: Point | null, mph: Paces): Network {
  const onRoutes = new Set(c.routes.flatMap((route) => [route.from, route.to]));
  const places = new Map(
    c.places.map((place) => {
      const guessed = place.guessed && (place.unnamed || onRoutes.has(place.id));
      return [place.id, stopAt(place.position, guessed, place)];
    }),
  );
  const placeStop = (id: string): Stop => places.get(id) ?? stopAt(ORIGIN);
  const roads = c.routes.map((route): Road => {
    const legs = routeLegs(c, route);
    const ends = new Map([[0, placeStop(route.from)]]).set(lengthOf(legs), placeStop(route.to));
    return { route, legs, line: lineOf(legs), stops: ends };
  });

  const stretch = typeof from !== 'string' && 'legs' in from ? layStretch(from, placeStop, mph) : null;
  const own = stretch?.stops ?? (typeof from === 'string' ? [] : [stopAt(from as Point)]);
  const goal = spot && stopAt(spot);
  const loose = [...own, ...(goal ? [goal] : [])];
  const offRoad = [...places.values()].filter(
    ({ place }) => place?.unnamed || !onRoutes.has(place?.id ?? ''),
  );
  for (const stop of [...loose, ...offRoad]) addRamps(stop, roads, mph);
  for (const road of roads) layRoad(road, mph);
  return {
    hubs: [...places.values(), ...loose, ...corners(c, mph)],
    places,
    start: stretch?.start ?? own[0] ?? placeStop(from as string),
    goal,
  };
}
