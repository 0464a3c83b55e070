import { scaleOf } from '../../text/units';
import { drawnLength, pointAlong, type Line } from '../../geometry/lines';
import { boundsOf } from '../../geometry/outlines';
import { apart, type Point } from '../../geometry/points';
import type { Laid } from '../../geometry/tiles';
import type { Picture } from '../../rules/state/picture';
import type { Outlook } from '../../forecast/outlook';
import { sum } from '../../rules/basics/sums';
import { capitalised, miles } from '../../rules/basics/words';
import { groundNamed } from '../../rules/map/ground';
import { lineOf, routeLegs, routeLine, splitAt } from '../../rules/map/legs';
import { positionOf, trailOf } from '../../rules/map/position';
import type { Campaign } from '../../rules/state/campaign';
import { type Group, playedGroups } from '../../rules/state/group';
import type { MapRegion, OwnTerrain, Place, Route } from '../../rules/state/map';
import type { JourneyLeg, Terrain } from '../../rules/state/travel';
import { destinationOf } from '../../rules/map/whereabouts';
import { areTogether } from '../../rules/map/apart';
import { moverMarks } from './movers';
import { unitsInUse } from '../../rules/basics/amounts';

/** A marker, a name, or both. */
export interface Mark {
  id: string;
  kind:
    | 'pin'
    | 'group'
    | 'town'
    | 'mover'
    | 'night'
    | 'waypoint'
    | 'place'
    | 'spot'
    | 'land'
    | 'water'
    | 'distance';
  position: Point;
  label: string;
  /** The miles across the thing that it names. The name is left out while it would be wider than that. */
  span?: number;
  /** Its name is given room before any other. */
  foremost?: boolean;
  cache?: boolean;
  secret?: boolean;
}

export interface ChartLeg {
  line: Line;
  terrain: Terrain;
}

export interface ChartRegion {
  id: string;
  outline: Line;
  look: OwnTerrain['look'];
}

export interface ChartPicture extends Laid {
  hash: string;
}

/** All that a map draws, in miles. */
export interface Chart {
  picture: ChartPicture | null;
  regions: ChartRegion[];
  routes: ChartLeg[];
  trails: Line[];
  /** The way ahead of each group. */
  courses: ChartLeg[];
  marks: Mark[];
  /** What is in view at first. */
  home: Line;
  /** Of the scale bar. */
  unit: { name: string; perMile: number };
}

/** Places and regions this near a group that has no course are in view at first. */
const NEIGHBOURHOOD_MILES = 20;

export function chartLegs(legs: readonly JourneyLeg[]): ChartLeg[] {
  return legs.map(({ line, terrain }) => ({ line, terrain }));
}

export function nightMarks({ nights }: Outlook): Mark[] {
  return nights.map((position, index) => ({
    id: `night-${index}`,
    kind: 'night',
    position,
    label: `Night ${index + 1}`,
  }));
}

/** The places where gear, animals, vehicles or a body have been left. */
export function cachesOf(c: Campaign): Set<string | null> {
  return new Set([
    ...c.items.map((item) => item.holder),
    ...[...c.animals.filter(({ dead, lost }) => !dead && !lost), ...c.vehicles].map((one) => one.leftAt),
    ...c.members.filter(({ dead, away }) => dead && away).map((member) => member.liesAt),
  ]);
}

function lookOf(c: Campaign, region: MapRegion): ChartRegion['look'] {
  const { own, terrain } = groundNamed(c, region.terrain);
  return own?.look ?? (terrain === 'mountain' ? 'peaks' : 'plain');
}

export function chartRegions(c: Campaign): ChartRegion[] {
  return c.regions.map((region) => ({ id: region.id, outline: region.outline, look: lookOf(c, region) }));
}

export function chartPicture({ hash, width, height, corner, miles: across }: Picture): ChartPicture {
  return { hash, width, height, corner, miles: across };
}

export function aheadOf({ journey }: Group): ChartLeg[] {
  return chartLegs(journey ? splitAt(journey.legs, journey.covered)[1] : []);
}

export function regionMark(c: Campaign, region: MapRegion): Mark {
  const { west, east } = boundsOf(region.outline);
  const kind = ['water', 'floes'].includes(lookOf(c, region)) ? 'water' : 'land';
  return {
    id: region.id,
    kind,
    position: region.label,
    label: c.places.some(({ name }) => name === region.name) ? '' : region.name,
    span: (east - west) * (kind === 'land' ? 2.5 : 1.5),
  };
}

function lengthMark(c: Campaign, route: Route): Mark {
  const line = routeLine(c, route);
  const label = miles(sum(route.legs, (leg) => leg.miles));
  return {
    id: route.id,
    kind: 'distance',
    position: pointAlong(line, 0.5),
    label,
    span: drawnLength(line) / 3,
  };
}

function placeMarks(c: Campaign, g: Group): Mark[] {
  const goal = g.journey ? destinationOf(g.journey) : g.at;
  const caches = cachesOf(c);
  return c.places.map(({ id, name, town, unnamed, position, secret }) => ({
    id,
    kind: town ? 'town' : unnamed ? 'spot' : 'place',
    position,
    label: unnamed ? (caches.has(id) ? 'Cache' : '') : capitalised(name),
    foremost: id === goal,
    cache: caches.has(id),
    secret,
  }));
}

export function homeOf(
  { places, regions }: { places: readonly Place[]; regions: readonly MapRegion[] },
  g: Group,
  here: Point,
): Line {
  if (g.journey) return [here, ...lineOf(splitAt(g.journey.legs, g.journey.start)[1])];
  const isNear = (point: Point): boolean => apart(point, here) < NEIGHBOURHOOD_MILES;
  const corners = regions.flatMap(({ outline }) => (outline.every(isNear) ? outline : []));
  return [here, ...places.map(({ position }) => position).filter(isNear), ...corners];
}

/** Groups that are together share a ring, so that no name is crowded out. A whole party needs none. */
function groupMarks(c: Campaign, groups: readonly Group[]): Mark[] {
  return groups.flatMap((one): Mark[] => {
    const here = groups.filter((other) => areTogether(c, one, other));
    const label = groups.length > 1 ? here.map(({ name }) => capitalised(name)).join(', ') : '';
    return here[0] === one ? [{ id: one.id, kind: 'group', position: positionOf(c, one), label }] : [];
  });
}

/** The DM's map, secrets and all, with `g`'s way and every other group in view. */
export function chartOf(c: Campaign, g: Group): Chart {
  const groups = playedGroups(c);
  return {
    picture: c.picture && chartPicture(c.picture),
    regions: chartRegions(c),
    routes: c.routes.flatMap((route) => chartLegs(routeLegs(c, route))),
    trails: groups.map(trailOf),
    courses: groups.flatMap(aheadOf),
    marks: [
      ...groupMarks(c, groups),
      ...moverMarks(c, 'dm'),
      ...placeMarks(c, g),
      ...c.regions.map((region) => regionMark(c, region)),
      ...c.routes.map((route) => lengthMark(c, route)),
    ],
    home: [
      ...homeOf(c, g, positionOf(c, g)),
      ...groups.flatMap((one) => (one === g ? [] : positionOf(c, one))),
    ],
    unit: chartUnit(),
  };
}

/** For a corner of another screen, where only places have room for a name. */
export function smallChart(c: Campaign, g: Group): Chart {
  const chart = chartOf(c, g);
  return {
    ...chart,
    home: homeOf(c, g, positionOf(c, g)),
    marks: chart.marks.filter(({ span }) => span === undefined),
  };
}

export function chartUnit(): Chart['unit'] {
  const { symbol: name, per: perMile } = scaleOf('miles', unitsInUse());
  return { name, perMile };
}
