import type { Campaign } from '../state/campaign';
import { refuse } from '../basics/refusal';
import { between, type Point } from '../../geometry/points';
import { boundsOf, crossings, encloses, type Bounds } from '../../geometry/outlines';
import type { Line } from '../../geometry/lines';
import { TERRAINS, type JourneyLeg, type Terrain } from '../state/travel';
import type { MapRegion, OwnTerrain } from '../state/map';

export type Country = Pick<Campaign, 'regions' | 'terrains'>;

/** What is underfoot: how it is travelled, and the DM's own terrain if it is one. */
export interface Ground {
  terrain: Terrain;
  own: OwnTerrain | null;
}

/** `id` is one of the three terrains, or one of the DM's own. */
export function groundNamed({ terrains }: Country, id: string): Ground {
  const own = terrains.find((one) => one.id === id) ?? null;
  const terrain = own?.travelledAs ?? TERRAINS.find((one) => one === id);
  return { terrain: terrain ?? refuse('That terrain is no longer in the campaign.', 'terrain'), own };
}

/** Where regions overlap, the one drawn last lies on top. */
function regionAt({ regions }: Country, point: Point): MapRegion | null {
  return regions.findLast(({ outline }) => encloses(outline, point)) ?? null;
}

export function groundAt(c: Country, point: Point): Ground & { region: MapRegion | null } {
  const region = regionAt(c, point);
  return { ...groundNamed(c, region?.terrain ?? 'tundra'), region };
}

const BOUNDS = new WeakMap<Line, Bounds>();

function mayCross(outline: Line, a: Point, b: Point): boolean {
  const bounds = BOUNDS.get(outline) ?? boundsOf(outline);
  BOUNDS.set(outline, bounds);
  return (
    Math.max(a.x, b.x) >= bounds.west &&
    Math.min(a.x, b.x) <= bounds.east &&
    Math.max(a.y, b.y) >= bounds.south &&
    Math.min(a.y, b.y) <= bounds.north
  );
}

/** A part of a straight line that keeps to one ground, between two shares of the line's length. */
export interface Crossing extends Ground {
  from: number;
  to: number;
}

export function groundBetween({ regions, terrains }: Country, a: Point, b: Point): Crossing[] {
  const near = { terrains, regions: regions.filter(({ outline }) => mayCross(outline, a, b)) };
  const borders = near.regions.flatMap(({ outline }) => crossings(outline, a, b)).sort((p, q) => p - q);
  const parts: Crossing[] = [];
  for (const to of [...borders, 1]) {
    const last = parts.at(-1);
    const from = last?.to ?? 0;
    const { terrain, own } = groundAt(near, between(a, b, (from + to) / 2));
    if (last?.terrain === terrain && last.own === own) last.to = to;
    else parts.push({ terrain, own, from, to });
  }
  return parts;
}

/** For the middle of a sentence. */
export function groundText({ terrain, own }: Ground): string {
  return own ? own.name.charAt(0).toLowerCase() + own.name.slice(1) : terrain;
}

export function groundOf(
  { terrains }: Country,
  { terrain, own }: Pick<JourneyLeg, 'terrain' | 'own'>,
): Ground {
  return { terrain, own: terrains.find(({ id }) => id === own) ?? null };
}
