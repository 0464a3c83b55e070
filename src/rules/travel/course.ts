import type { Campaign } from '../state/campaign';
import { quickestWays, reversed, timerFor, toJourneyLegs } from './roads';
import type { Journey, JourneyLeg, Leg } from '../state/travel';
import { destinationOf, lengthOf, positionOn } from '../map/whereabouts';
import { refuse } from '../basics/refusal';
import type { Group } from '../state/group';

/** A line of legs from a place, and how far along it the party stands. */
export interface Course {
  origin: string;
  legs: JourneyLeg[];
  covered: number;
  /** It leads back over the ground just covered. */
  back?: true;
}

/** Splits legs at a distance along them. */
export function splitAt(legs: readonly JourneyLeg[], steps: number): [JourneyLeg[], JourneyLeg[]] {
  const [behind, ahead]: [JourneyLeg[], JourneyLeg[]] = [[], []];
  let left = steps;
  for (const leg of legs) {
    if (left >= leg.steps) behind.push(leg);
    else if (left <= 0) ahead.push(leg);
    else {
      behind.push({ ...leg, steps: left, to: null });
      ahead.push({ ...leg, steps: leg.steps - left });
    }
    left -= leg.steps;
  }
  return [behind, ahead];
}

function aboutFace(course: Course, end: string): Course {
  return {
    origin: end,
    legs: reversed(course.legs, course.origin),
    covered: lengthOf(course.legs) - course.covered,
    back: true,
  };
}

/** The part of a journey between the last place passed and the next. */
function stretchAround(journey: Journey): Course {
  const { legs, origin, covered } = journey;
  const index = positionOn(journey)?.index ?? legs.length - 1;
  const first = legs.findLastIndex((leg, i) => i < index && leg.to !== null) + 1;
  const last = legs.findIndex((leg, i) => i >= index && leg.to !== null);
  return {
    origin: legs[first - 1]?.to ?? origin,
    legs: legs.slice(first, last + 1),
    covered: covered - lengthOf(legs.slice(0, first)),
  };
}

/** The ways to a place from where the party stands: none needed at one, and onward or back between two. */
function waysToAPlace(g: Group): { course: Course; place: string }[] {
  if (g.at !== null || !g.journey)
    return [{ course: { origin: g.at ?? '', legs: [], covered: 0 }, place: g.at ?? '' }];
  const onward = stretchAround(g.journey);
  const next = onward.legs.at(-1)?.to ?? onward.origin;
  return [
    { course: onward, place: next },
    { course: aboutFace(onward, next), place: onward.origin },
  ];
}

/** The quickest course to every place that known routes reach, with its hours at the party's present pace. */
export function courses(c: Campaign, g: Group): Map<string, Course & { hours: number }> {
  const hoursFor = timerFor(c, g);
  const quickest = new Map<string, Course & { hours: number }>();
  for (const { course, place } of waysToAPlace(g)) {
    const lead = hoursFor(splitAt(course.legs, course.covered)[1]);
    for (const [to, way] of quickestWays(c, place, hoursFor)) {
      const hours = lead + way.hours;
      if (to !== g.at && hours < (quickest.get(to)?.hours ?? Infinity))
        quickest.set(to, { ...course, legs: [...course.legs, ...way.legs], hours });
    }
  }
  return quickest;
}

/** Typed legs start from where the party stands. The ground already covered stays behind it, for turning back. */
export function typedCourse(g: Group, legs: readonly Leg[], to: string): Course {
  const ahead = toJourneyLegs(legs, to);
  if (g.at !== null || !g.journey) return { origin: g.at ?? to, legs: ahead, covered: 0 };
  const { origin, covered } = g.journey;
  return { origin, covered, legs: [...splitAt(g.journey.legs, covered)[0], ...ahead] };
}

export function courseBack(g: Group): Course {
  const { journey } = g;
  if (!journey || (!journey.covered && g.at !== null)) refuse('The party has not set out yet.');
  return aboutFace(journey, destinationOf(journey));
}

/** The hour under way carries over, so changing course never dodges a navigation check. */
export function follow(g: Group, { origin, legs, covered: reached, back }: Course): void {
  // A lost hour can leave the party at the very gate, which it must still walk through.
  const covered = Math.min(reached, lengthOf(legs) - 1);
  const { setOutAt = null, hour = { minutes: 0, steps: 0, climbed: 0 } } = g.journey ?? {};
  g.journey = {
    origin,
    legs: legs.map((leg) => ({ ...leg })),
    covered,
    start: covered,
    astray: back ? 0 : (g.journey?.astray ?? 0),
    setOutAt,
    hour: back ? { minutes: hour.minutes, steps: 0, climbed: 0 } : { ...hour },
  };
}
