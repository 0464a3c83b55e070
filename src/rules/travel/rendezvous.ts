import { rounded, type Point } from '../../geometry/points';
import { lengthOf, lineOf, splitAt } from '../map/legs';
import { positionOf } from '../map/position';
import type { Campaign } from '../state/campaign';
import type { Group } from '../state/group';
import type { JourneyLeg } from '../state/travel';
import { legsFor, waysFrom, type Heading, quickestTo } from './heading';
import { timerFor } from './roads';

/** Where two groups could meet, and the hours on the move that the slower needs to get there. */
export interface Rendezvous {
  place: Heading['place'];
  hours: number;
}

const PLACES = 2;
/** A spot in the open must save this many hours to be worth more than a place with a name. */
const WORTH_A_SPOT = 0.25;

export function wayTo(c: Campaign, g: Group, place: Heading['place']): JourneyLeg[] {
  return place === g.at ? [] : legsFor(c, g, quickestTo(place));
}

/** The point on one's way to the other that takes both equally long. None if that is on board something. */
function halfway(c: Campaign, one: Group, other: Group): Point | undefined {
  const legs = wayTo(c, one, other.at ?? positionOf(c, other));
  const [there, back] = [timerFor(c, one), timerFor(c, other)];
  let [near, far] = [0, lengthOf(legs)];
  while (far - near > 1) {
    const middle = Math.floor((near + far) / 2);
    const [behind, ahead] = splitAt(legs, middle);
    if (there(behind) < back(ahead)) near = middle;
    else far = middle;
  }
  const [behind] = splitAt(legs, far);
  const end = lineOf(behind).at(-1);
  return end && !behind.at(-1)?.passage ? rounded(end) : undefined;
}

function hoursToPlaces(c: Campaign, g: Group): (place: string) => number {
  const [ways, hoursFor] = [waysFrom(c, g), timerFor(c, g)];
  return (place) => hoursFor(ways.get(place) ?? []);
}

/** The soonest first: on the way between them if that is quicker, and at the best of the named places. */
export function rendezvous(c: Campaign, one: Group, other: Group): Rendezvous[] {
  const pair = [one, other];
  const timers = pair.map((g) => hoursToPlaces(c, g));
  const places = c.places
    .filter(({ unnamed }) => !unnamed)
    .map(({ id }) => ({ place: id, hours: Math.max(...timers.map((hoursTo) => hoursTo(id))) }))
    .sort((a, b) => a.hours - b.hours)
    .slice(0, PLACES);
  const spot = halfway(c, one, other);
  if (!spot) return places;
  const hours = Math.max(...pair.map((g) => timerFor(c, g)(wayTo(c, g, spot))));
  return hours + WORTH_A_SPOT < (places[0]?.hours ?? Infinity) ? [{ place: spot, hours }, ...places] : places;
}
