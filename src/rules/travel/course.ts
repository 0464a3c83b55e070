import { angleTo, type Point } from '../../geometry/points';
import { refuse } from '../basics/refusal';
import { endingAt, lengthOf, reversed, splitAt, statedLegs, stretchesOf } from '../map/legs';
import type { Start } from '../map/network';
import { positionOf, trailOf } from '../map/position';
import { quickestWay } from '../map/ways';
import { destinationOf, placeById, passageUnderWay } from '../map/whereabouts';
import type { Campaign } from '../state/campaign';
import type { Group } from '../state/group';
import type { Journey, JourneyLeg, Leg } from '../state/travel';
import { pacesOf } from './roads';

/** A line of legs from a place, and how far along it the group stands. */
export interface Course {
  origin: string;
  legs: JourneyLeg[];
  covered: number;
  /** It leads back over the ground just covered. */
  back?: boolean;
  /** See `Journey`. */
  turned?: boolean;
}

/** The place where a group stands, or the part of its journey between the last place and the next. */
export function startOf({ at, journey }: Group): Exclude<Start, Point> {
  if (at !== null || !journey) return at ?? '';
  let covered = journey.covered;
  for (const stretch of stretchesOf(journey.origin, journey.legs)) {
    if (covered < lengthOf(stretch.legs)) return { ...stretch, covered };
    covered -= lengthOf(stretch.legs);
  }
  return destinationOf(journey);
}

function headingOf([leg]: readonly JourneyLeg[]): number {
  const [from, to] = leg?.line ?? [];
  return from && to ? angleTo(from, to) : NaN;
}

/** Legs that start where a group stands. The way from the last place that it left stays behind it, for turning back. */
export function courseOver(c: Campaign, g: Group, ahead: readonly JourneyLeg[]): Course {
  const from = startOf(g);
  if (typeof from === 'string') return { origin: from, legs: [...ahead], covered: 0 };
  const origin = g.journey?.turned ? from.to : from.from;
  const behind = reversed(quickestWay(c, { from, to: origin, mph: pacesOf(c, g), keepToRoutes: true }), null);
  const turn = headingOf(ahead) - headingOf(splitAt(from.legs, from.covered)[1]);
  const back = ahead[0]?.source !== 'typed' && Math.cos(turn) < 0;
  return { origin, legs: [...behind, ...ahead], covered: lengthOf(behind), back };
}

export function typedCourse(c: Campaign, g: Group, legs: readonly Leg[], to: string): Course {
  const line = [positionOf(c, g), placeById(c, to).position];
  return courseOver(c, g, endingAt(statedLegs(legs, line, 'typed'), to));
}

/** The whole of a journey the other way, from its far end. */
export function wayHome(journey: Journey): Course {
  return { origin: destinationOf(journey), legs: reversed(journey.legs, journey.origin), covered: 0 };
}

export function courseBack({ journey, at }: Group): Course {
  if (!journey || (!journey.covered && at !== null)) refuse('They have not set out yet.');
  const covered = lengthOf(journey.legs) - journey.covered;
  return { ...wayHome(journey), covered, back: true, turned: at === null && !journey.turned };
}

/** A new course is an order to travel. The hour under way carries over, so changing course never dodges a navigation check. */
export function follow(g: Group, { origin, legs, covered: reached, back, turned = false }: Course): void {
  // A lost hour can leave the party at the very gate, which it must still walk through.
  const covered = Math.min(reached, lengthOf(legs) - 1);
  const { setOutAt = null, hour = { minutes: 0, steps: 0, climbed: 0 } } = g.journey ?? {};
  const atStake = (steps: number): number => (back ? 0 : Math.min(steps, covered));
  const aboard = passageUnderWay(g);
  g.trail = trailOf(g);
  g.order = 'travel';
  g.journey = {
    origin,
    legs: legs.map((leg) => ({ ...leg })),
    covered,
    start: covered,
    turned,
    astray: back ? 0 : (g.journey?.astray ?? 0),
    aboard: !!aboard && aboard.id === splitAt(legs, covered)[1][0]?.passage?.id,
    setOutAt,
    hour: { minutes: hour.minutes, steps: atStake(hour.steps), climbed: atStake(hour.climbed) },
  };
}
