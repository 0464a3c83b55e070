import { outlookOf } from '../../forecast/outlook';
import { apart, compassPoint } from '../../geometry/points';
import { sum } from '../../rules/basics/sums';
import { capitalised, listed, miles } from '../../rules/basics/words';
import { groundNamed, groundText } from '../../rules/map/ground';
import { milesOf, splitAt } from '../../rules/map/legs';
import { positionOf } from '../../rules/map/position';
import { placeById, whereText } from '../../rules/map/whereabouts';
import type { Campaign } from '../../rules/state/campaign';
import { partyWord, type Group } from '../../rules/state/group';
import { TERRAIN_NAMES } from '../../rules/state/house/headings';
import type { MapRegion, OwnTerrain, Place, Route } from '../../rules/state/map';
import { startOf } from '../../rules/travel/course';
import { optionsFrom, optionsOf, type Option } from '../parts';
import { businessOf, type Business } from '../town/business';
import { chartOf, nightMarks, type Chart, type Mark } from './chart';
import { pictureView, type PictureView } from './picture';

export interface MapPlace extends Place {
  here: boolean;
  /** From the group, in a straight line. */
  bearing: string;
}

export interface MapRoute extends Route {
  summary: string;
}

export interface MapView {
  chart: Chart;
  picture: PictureView | null;
  /** Along the course that is set. */
  nights: Mark[];
  where: string;
  /** The group that distances are measured from. */
  whom: string;
  /** The nearest first. */
  places: MapPlace[];
  routes: MapRoute[];
  regions: (MapRegion & { ground: string })[];
  ownTerrains: readonly OwnTerrain[];
  /** The three, and the DM's own. */
  terrains: Option[];
  business: Business[];
}

function whereOnTheMap(c: Campaign, g: Group): string {
  const start = startOf(g);
  if (typeof start === 'string') return capitalised(whereText(c, g));
  const [behind, ahead] = splitAt(start.legs, start.covered).map((legs) => miles(milesOf(legs)));
  const onward = `${ahead} to ${placeById(c, start.to).name}`;
  // After a change of course, the way back can lead to the very place that is now ahead.
  return start.from === start.to ? onward : `${behind} from ${placeById(c, start.from).name}, ${onward}`;
}

function placesOf(c: Campaign, g: Group): MapPlace[] {
  const from = positionOf(c, g);
  return c.places
    .toSorted((a, b) => apart(a.position, from) - apart(b.position, from))
    .map((place) => {
      const here = place.id === g.at;
      const way = compassPoint(from, place.position);
      // Where a place was never put on the map, a distance read off it would be no more than the guess.
      const bearing = place.guessed
        ? way
        : `${miles(Math.round(apart(from, place.position) * 10) / 10)} ${way}`;
      return { ...place, here, bearing: here ? 'here' : bearing };
    });
}

function routeView(route: Route): MapRoute {
  const terrains = listed([...new Set(route.legs.map((leg) => leg.passage?.by ?? leg.terrain))]);
  const length = miles(sum(route.legs, (leg) => leg.miles));
  return { ...route, summary: `${length} ${route.legs[0]?.passage ? 'by' : 'of'} ${terrains}` };
}

export function mapView(c: Campaign, g: Group): MapView {
  return {
    chart: chartOf(c, g),
    picture: c.picture && pictureView(c.picture),
    nights: nightMarks(outlookOf(c, g)),
    where: whereOnTheMap(c, g),
    whom: `the ${partyWord(c, g)}`,
    places: placesOf(c, g),
    routes: c.routes.map(routeView),
    regions: c.regions.map((one) => ({
      ...one,
      ground: capitalised(groundText(groundNamed(c, one.terrain))),
    })),
    ownTerrains: c.terrains,
    terrains: [...optionsFrom(TERRAIN_NAMES), ...optionsOf(c.terrains)],
    business: businessOf(c, g),
  };
}
