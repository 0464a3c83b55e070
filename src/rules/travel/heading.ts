import * as v from 'valibot';
import { rounded, type Point } from '../../geometry/points';
import { Id } from '../basics/fields';
import { refuse } from '../basics/refusal';
import { groundNamed } from '../map/ground';
import { endingAt, mergedLegs, openLegs, splitAt } from '../map/legs';
import type { Start } from '../map/network';
import { positionOf } from '../map/position';
import { addSpot } from '../map/spots';
import { quickestWay, quickestWays } from '../map/ways';
import { placeById, destinationOf } from '../map/whereabouts';
import type { Campaign } from '../state/campaign';
import { type Group, partyWord } from '../state/group';
import { Spot, Spots } from '../state/map';
import type { JourneyLeg } from '../state/travel';
import { courseOver, startOf, type Course, follow } from './course';
import { pacesOf } from './roads';

const MANNERS = ['quickest', 'routes', 'straight'] as const;

/** A place's id, or any spot. */
export const Whither = v.lazy((given) => (typeof given === 'string' ? Id : Spot));

/** Where a group is to go, and how. */
export const Heading = v.object({
  place: Whither,
  via: v.optional(Spots, []),
  manner: v.optional(v.picklist(MANNERS), 'quickest'),
  /** The DM's word on the terrain of a leg, by its number from 0. */
  corrections: v.optional(v.record(v.string(), Id), {}),
});
export type Heading = v.InferOutput<typeof Heading>;

export function quickestTo(place: Heading['place']): Heading {
  return { place, via: [], manner: 'quickest', corrections: {} };
}

function corrected(c: Campaign, leg: JourneyLeg, id: string | undefined): JourneyLeg {
  if (id === undefined) return leg;
  const { terrain, own } = groundNamed(c, id);
  return { ...leg, terrain, own: own?.id ?? null };
}

/** The legs from where a group stands. For a spot, the last leads to no place yet. */
export function legsFor(c: Campaign, g: Group, { place, via, manner, corrections }: Heading): JourneyLeg[] {
  const end = typeof place === 'string' ? placeById(c, place).position : rounded(place);
  const stops = via.map(rounded);
  const search = { mph: pacesOf(c, g), keepToRoutes: manner === 'routes' };
  const hops = [...stops, end].flatMap((point, index) => {
    const last: Point | undefined = stops[index - 1];
    if (manner === 'straight') return openLegs(c, last ?? positionOf(c, g), point);
    const from: Start = last ?? startOf(g);
    return quickestWay(c, {
      ...search,
      from,
      to: index === stops.length && typeof place === 'string' ? place : point,
    });
  });
  const legs = mergedLegs(hops).map((leg, index) => corrected(c, leg, corrections[index]));
  return endingAt(legs, typeof place === 'string' ? place : null);
}

/** A group at the very gate of a place, or at another on the same spot, still has a step to take. */
function lastStep(c: Campaign, to: string): JourneyLeg {
  const { position, terrain } = placeById(c, to);
  return { steps: 1, terrain, own: null, to, source: 'open', line: [position, position] };
}

/** A spot that is headed for is put on the map. */
export function courseFor(c: Campaign, g: Group, heading: Heading): Course {
  const { place } = heading;
  const legs = legsFor(c, g, heading);
  if (!legs.length && (typeof place !== 'string' || place === g.at))
    refuse(`The ${partyWord(c, g)} is there already.`);
  if (!legs.length) return courseOver(c, g, [lastStep(c, place as string)]);
  const course = courseOver(c, g, legs);
  if (typeof place === 'string') return course;
  const { terrain } = legs.at(-1) as JourneyLeg;
  return { ...course, legs: endingAt(course.legs, addSpot(c, g, place, { terrain }).id) };
}

/** The way to every other place, by its id. */
export function waysFrom(c: Campaign, g: Group, keepToRoutes = false): Map<string, JourneyLeg[]> {
  const wayTo = quickestWays(c, { from: startOf(g), mph: pacesOf(c, g), keepToRoutes });
  return new Map(c.places.filter(({ id }) => id !== g.at).map(({ id }) => [id, wayTo(id)]));
}

/** A group that has just taken to the air leaves the roads. Typed legs, waypoints off the road and a passage stand. */
export function flyStraight(c: Campaign, g: Group): void {
  const { journey } = g;
  if (!journey || journey.aboard) return;
  const [, ahead] = splitAt(journey.legs, journey.covered);
  const place = destinationOf(journey);
  if (place === g.at || ahead.some((leg) => leg.source !== 'route' || leg.passage)) return;
  follow(g, courseFor(c, g, quickestTo(place)));
}
