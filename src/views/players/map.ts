import { boundsOf } from '../../geometry/outlines';
import type { Point } from '../../geometry/points';
import { tilesInView, type Tile } from '../../geometry/tiles';
import { pointOn, positionOf, trailOf } from '../../rules/map/position';
import { placeHere } from '../../rules/map/whereabouts';
import type { Campaign } from '../../rules/state/campaign';
import type { Group } from '../../rules/state/group';
import type { Place } from '../../rules/state/map';
import type { Picture } from '../../rules/state/picture';
import { routeLegs } from '../../rules/map/legs';
import { capitalised } from '../../rules/basics/words';
import {
  aheadOf,
  chartLegs,
  chartPicture,
  chartRegions,
  homeOf,
  regionMark,
  type Mark,
  chartUnit,
} from '../map/chart';
import { inBlizzard } from './known';
import type { PlayersMap } from './view';
import { moverMarks } from '../map/movers';

/** The map's share of a television, and the least ground that it shows. */
const PIXELS_ACROSS = 1400;
const LEAST_MILES = 6;

/** A spot that was marked in a blizzard is where the group truly is, which it may not know. */
function believedPosition(known: Campaign, g: Group): Point {
  return g.journey && inBlizzard(known) && placeHere(known, g)?.unnamed
    ? pointOn(g.journey)
    : positionOf(known, g);
}

function placeMark({ town, position, name }: Place): Mark {
  return { id: '', kind: town ? 'town' : 'place', position, label: capitalised(name) };
}

/** A players' screen cannot ask for tiles, so it is sent those round `home`, for a frame of any likely shape. */
function tilesAround(picture: Picture, home: readonly Point[]): Tile[] {
  const { west, east, south, north } = boundsOf(home);
  const reach = Math.max(east - west, north - south, LEAST_MILES) * 0.8;
  const [x, y] = [(west + east) / 2, (south + north) / 2];
  return tilesInView(
    picture,
    { west: x - reach, east: x + reach, south: y - reach, north: y + reach },
    PIXELS_ACROSS,
  );
}

/** `known` is the campaign as the party takes it to be. */
export function playersMap(known: Campaign, g: Group): PlayersMap {
  const places = known.places.filter(({ secret, unnamed }) => !secret && !unnamed);
  const open = new Set(places.map(({ id }) => id));
  const picture = known.picture?.shared ? known.picture : null;
  const here = believedPosition(known, g);
  const home = homeOf({ places, regions: picture ? [] : known.regions }, g, here);
  const marks: Mark[] = [
    { id: '', kind: 'group', position: here, label: '' },
    ...moverMarks(known, 'players'),
    ...places.map(placeMark),
    ...(picture ? [] : known.regions.map((region) => regionMark(known, region))),
  ];
  return {
    chart: {
      picture: picture && chartPicture(picture),
      regions: picture ? [] : chartRegions(known).map((region, index) => ({ ...region, id: String(index) })),
      routes: known.routes
        .filter(({ from, to }) => open.has(from) && open.has(to))
        .flatMap((route) => chartLegs(routeLegs(known, route))),
      trails: [trailOf(g)],
      courses: aheadOf(g),
      marks: marks.map((mark, index) => ({ ...mark, id: String(index) })),
      home,
      unit: chartUnit(),
    },
    tiles: picture ? tilesAround(picture, home) : [],
  };
}
