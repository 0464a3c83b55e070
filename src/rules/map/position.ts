import type { Entry } from '../basics/journal';
import { pointAlong } from '../../geometry/lines';
import { apart, compassPoint, ORIGIN, rounded, type Point } from '../../geometry/points';
import { LIMITS } from '../basics/fields';
import { best } from '../basics/sums';
import type { Campaign } from '../state/campaign';
import type { Group } from '../state/group';
import type { MapRegion, Place } from '../state/map';
import type { Journey } from '../state/travel';
import { groundAt, groundOf, type Ground } from './ground';
import { lineOf, splitAt } from './legs';
import { placeHere, positionOn, terrainHere } from './whereabouts';

export function pointOn(journey: Journey): Point {
  const on = positionOn(journey);
  if (!on) return journey.legs.at(-1)?.line.at(-1) ?? ORIGIN;
  return rounded(pointAlong(on.leg.line, 1 - on.left / on.leg.steps));
}

/** Where a group is, in miles east and north. */
export function positionOf(c: Campaign, g: Group): Point {
  return placeHere(c, g)?.position ?? (g.journey ? pointOn(g.journey) : ORIGIN);
}

/**
 * What a group stands on. A place's or a leg's own terrain outranks the map's, though a road through a forest is still in
 * the forest.
 */
export function groundHere(c: Campaign, g: Group): Ground & { region: MapRegion | null } {
  const { own, region } = groundAt(c, positionOf(c, g));
  const terrain = terrainHere(c, g);
  const leg = g.at === null && g.journey ? positionOn(g.journey)?.leg : undefined;
  if (leg?.source === 'open' || leg?.own) return { ...groundOf(c, leg), region };
  return { terrain, own: terrain === 'road' || own?.travelledAs === terrain ? own : null, region };
}

/** Where a group has been, up to where it stands. */
export function trailOf({ trail, journey }: Group): readonly Point[] {
  if (!journey || journey.covered <= journey.start) return trail;
  const [, walked] = splitAt(splitAt(journey.legs, journey.covered)[0], journey.start);
  return [...trail, ...lineOf(walked)].slice(-LIMITS.points);
}

/** In words that give no secret away. */
export function spotName(c: Pick<Campaign, 'places'>, point: Point): string {
  const known = c.places.filter(({ secret, unnamed }) => !secret && !unnamed);
  const nearest = best(known, ({ position }) => -apart(position, point));
  return nearest
    ? `a spot ${compassPoint(nearest.position, point)} of ${nearest.name}`
    : 'a spot in the wild';
}

/** What the players may hear a place called. */
export function publicName(c: Campaign, place: Place): string {
  return place.secret ? spotName(c, place.position) : place.name;
}

/** Who may read of what is done at these places, or with what they hold. Other ids make no difference. */
export function audienceAt(c: Campaign, ...ids: (string | null)[]): Entry['to'] {
  return c.places.some(({ id, secret }) => secret && ids.includes(id)) ? 'dm' : 'all';
}
