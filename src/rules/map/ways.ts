import FlatQueue from 'flatqueue';
import { sum } from '../basics/sums';
import { apart, type Point } from '../../geometry/points';
import { groundBetween, groundNamed } from './ground';
import { endingAt, mergedLegs, openLegs, SAME_SPOT } from './legs';
import { networkOf, type Atlas, type Network, type Paces, type Start, type Stop } from './network';
import type { JourneyLeg } from '../state/travel';

/** How much worse an hour counts on ground that is taken only for want of any other. */
const LAST_RESORT = 1000;
/** Within this many miles of a place whose position is a guess, the map is good enough to walk to it. */
const IN_SIGHT = 5;
/** The hours that leaving a route must save. */
const WORTH_LEAVING = 0.002;

export interface Search {
  from: Start;
  /** Where the search may stop. Without one it finds the way to every place. */
  to?: string | Point;
  mph: Paces;
  keepToRoutes?: boolean;
}

interface Arrival {
  cost: number;
  from: Stop | null;
  /** Null across open country. */
  track: Stop['tracks'][number] | null;
}

function isSpot({ place, guessed }: Stop): boolean {
  return !guessed && (place?.unnamed ?? true);
}

/** Open country must not undercut what the DM has stated of a place that they never put on the map. */
function isUnknown({ start, goal }: Network, a: Stop, b: Stop, miles: number): boolean {
  if (!(a.guessed || b.guessed) || b === goal) return false;
  return miles > IN_SIGHT || !((a === start && isSpot(a)) || (b.place !== null && isSpot(b)));
}

/** Dijkstra's method, over the routes and straight lines between any two hubs. */
function explore(c: Atlas, network: Network, target: Stop | null, search: Search): Map<Stop, Arrival> {
  const { mph, keepToRoutes } = search;
  const paces = c.regions.map((region) => mph[groundNamed(c, region.terrain).terrain]);
  const fastest = Math.max(mph.tundra, ...paces);
  // A region that is travelled as tundra matters only where it lies on top of one that is not.
  const first = paces.findIndex((pace) => pace !== mph.tundra);
  const country = { terrains: c.terrains, regions: first < 0 ? [] : c.regions.slice(first) };
  const hubs = new Set(network.hubs);
  const arrivals = new Map<Stop, Arrival>([[network.start, { cost: 0, from: null, track: null }]]);
  const settled = new Set<Stop>();
  const queue = new FlatQueue<Stop>();
  const costTo = (stop: Stop): number => arrivals.get(stop)?.cost ?? Infinity;

  function offer(stop: Stop, arrival: Arrival): void {
    if (arrival.cost >= costTo(stop)) return;
    arrivals.set(stop, arrival);
    queue.push(stop, arrival.cost);
  }

  function strikeOut(from: Stop, to: Stop, spent: number): void {
    const miles = apart(from.point, to.point);
    if (miles < SAME_SPOT) return offer(to, { cost: spent + WORTH_LEAVING / 10, from, track: null });
    const weight = keepToRoutes || isUnknown(network, from, to, miles) ? LAST_RESORT : 1;
    if (spent + WORTH_LEAVING + (weight * miles) / fastest >= costTo(to)) return;
    const parts = groundBetween(country, from.point, to.point);
    const hours = miles * sum(parts, (part) => (part.to - part.from) / mph[part.terrain]);
    offer(to, { cost: spent + WORTH_LEAVING + weight * hours, from, track: null });
  }

  for (let stop: Stop | undefined = network.start; stop && stop !== target; stop = queue.pop()) {
    if (settled.has(stop)) continue;
    settled.add(stop);
    hubs.delete(stop);
    const spent = costTo(stop);
    for (const track of stop.tracks) offer(track.to, { cost: spent + track.hours, from: stop, track });
    for (const ramp of stop.ramps) strikeOut(stop, ramp, spent);
    if (network.hubs.includes(stop)) for (const hub of hubs) strikeOut(stop, hub, spent);
  }
  return arrivals;
}

/** A place is a halt on the way where a route leads through it. An unnamed spot, or a place merely brushed past, is not. */
function legsTo(c: Atlas, arrivals: Map<Stop, Arrival>, end: Stop): JourneyLeg[] {
  const steps: { to: Stop; from: Stop; track: Arrival['track'] }[] = [];
  for (let to = end, at = arrivals.get(to); at?.from; to = at.from, at = arrivals.get(to))
    steps.unshift({ to, from: at.from, track: at.track });
  let legs: JourneyLeg[] = [];
  for (const [index, { from, to, track }] of steps.entries()) {
    legs.push(...(track?.legs() ?? openLegs(c, from.point, to.point)));
    const halts = to === end || (!to.place?.unnamed && (track ?? steps[index + 1]?.track));
    if (to.place && halts) legs = endingAt(legs, to.place.id);
  }
  return mergedLegs(legs);
}

/** Gives the quickest mix of routes and open country to a place, or with no id to the spot that was sought. */
export function quickestWays(c: Atlas, search: Search): (place?: string) => JourneyLeg[] {
  const { from, to = null, mph } = search;
  const network = networkOf(c, from, typeof to === 'string' ? null : to, mph);
  const stopFor = (place?: string): Stop | null =>
    place ? (network.places.get(place) ?? null) : network.goal;
  const arrivals = explore(c, network, stopFor(typeof to === 'string' ? to : undefined), search);
  return (place) => legsTo(c, arrivals, stopFor(place) ?? network.start);
}

export function quickestWay(c: Atlas, search: Search & { to: string | Point }): JourneyLeg[] {
  return quickestWays(c, search)(typeof search.to === 'string' ? search.to : undefined);
}
