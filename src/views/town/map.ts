import type { Campaign } from '../../rules/state/campaign';
import { stockOf } from '../../rules/gear/stock';
import { best, sum } from '../../rules/basics/sums';
import { stabledAt } from '../../rules/towns/leaving';
import { courses, splitAt } from '../../rules/travel/course';
import type { Place, Route, Square } from '../../rules/state/map';
import { freeSquares } from '../../rules/map/places';
import { STEPS_A_MILE, type Journey, type Terrain } from '../../rules/state/travel';
import { destinationOf, lengthOf, placeById, placeHere, whereText } from '../../rules/map/whereabouts';
import { capitalised, listed, miles, number } from '../../rules/basics/words';
import type { Group } from '../../rules/state/group';

export interface MapPlace extends Place {
  here: boolean;
  isDestination: boolean;
  /** Something of the party's is there, or is due there. */
  awaited: boolean;
  /** The quickest known way from where the party stands. */
  way: string | null;
}

export interface MapRoute extends Route {
  ends: [Square, Square];
  terrain: Terrain;
  miles: string;
  summary: string;
}

export interface MapView {
  places: MapPlace[];
  routes: MapRoute[];
  /** Between two squares while the party is between places. */
  party: Square;
  where: string;
  /** From the last place passed to the destination. */
  course: Square[];
  /** Where a place could be moved to. */
  free: Square[];
}

type Progress = Pick<MapView, 'party' | 'where' | 'course'>;

function progressOn(c: Campaign, journey: Journey): Progress {
  const [behind, ahead] = splitAt(journey.legs, journey.covered);
  const last = behind.findLastIndex((leg) => leg.to !== null);
  const from = placeById(c, behind[last]?.to ?? journey.origin);
  const stops = ahead.flatMap((leg) => (leg.to ? placeById(c, leg.to) : []));
  const [to = from] = stops;
  const done = lengthOf(behind.slice(last + 1));
  const left = lengthOf(ahead.slice(0, ahead.findIndex((leg) => leg.to !== null) + 1));
  const along = (axis: keyof Square): number =>
    from.square[axis] + ((to.square[axis] - from.square[axis]) * done) / (done + left);
  return {
    party: { x: along('x'), y: along('y') },
    where: `${miles(done / STEPS_A_MILE)} from ${from.name}, ${miles(left / STEPS_A_MILE)} to ${to.name}`,
    course: [from, ...stops].map((place) => place.square),
  };
}

function progressOf(c: Campaign, g: Group): Progress {
  const here = placeHere(c, g);
  const progress = g.journey ? progressOn(c, g.journey) : { party: { x: 0, y: 0 }, where: '', course: [] };
  return here ? { ...progress, party: here.square, where: capitalised(whereText(c, g)) } : progress;
}

function routeView(c: Campaign, route: Route): MapRoute {
  const length = sum(route.legs, (leg) => leg.miles);
  return {
    ...route,
    ends: [placeById(c, route.from).square, placeById(c, route.to).square],
    terrain: best(route.legs, (leg) => leg.miles)?.terrain ?? 'tundra',
    miles: number(length, 2),
    summary: `${miles(length)} of ${listed([...new Set(route.legs.map((leg) => leg.terrain))])}`,
  };
}

export function mapView(c: Campaign, g: Group): MapView {
  const ways = courses(c, g);
  const ordered = new Set(c.towns.orders.map((order) => order.place));
  return {
    ...progressOf(c, g),
    free: freeSquares(c),
    routes: c.routes.map((route) => routeView(c, route)),
    places: c.places.map((place) => {
      const way = ways.get(place.id);
      const distance = way && miles((lengthOf(way.legs) - way.covered) / STEPS_A_MILE);
      return {
        ...place,
        here: place.id === g.at,
        isDestination: !!g.journey && destinationOf(g.journey) === place.id,
        awaited:
          ordered.has(place.id) || stockOf(c, place.id).items.length + stabledAt(c, place.id).length > 0,
        way: way ? `${distance}, ${number(way.hours)} h on the move` : null,
      };
    }),
  };
}
