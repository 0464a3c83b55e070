import type { Campaign } from '../state/campaign';
import { best, sum } from '../basics/sums';
import { STEPS_A_MILE, TERRAINS, type JourneyLeg, type Leg, type Terrain } from '../state/travel';
import { partyPace } from './speed';
import type { Group } from '../state/group';

export function toJourneyLegs(legs: readonly Leg[], to: string): JourneyLeg[] {
  return legs.map(({ miles, terrain }, index) => ({
    steps: Math.round(miles * STEPS_A_MILE),
    terrain,
    to: index === legs.length - 1 ? to : null,
  }));
}

/** The same ground the other way, ending at `origin`. */
export function reversed(legs: readonly JourneyLeg[], origin: string): JourneyLeg[] {
  return legs.map((leg, index) => ({ ...leg, to: index ? (legs[index - 1]?.to ?? null) : origin })).reverse();
}

export type Timer = (legs: readonly JourneyLeg[]) => number;

/** Times legs in hours at the party's present pace, or at a walker's while it has none. */
export function timerFor(c: Campaign, g: Group): Timer {
  const paces = TERRAINS.map((terrain) => [
    terrain,
    partyPace(c, g, terrain).mph || c.house.speeds.foot[terrain],
  ]);
  const mph = Object.fromEntries(paces) as Record<Terrain, number>;
  return (legs) => sum(legs, (leg) => leg.steps / STEPS_A_MILE / mph[leg.terrain]);
}

export interface Way {
  legs: JourneyLeg[];
  hours: number;
}

/** The quickest way over known routes from one place to each that can be reached (Dijkstra's method). */
export function quickestWays(c: Campaign, from: string, hoursFor: Timer): Map<string, Way> {
  const settled = new Map<string, Way>();
  const reached = new Map<string, Way>([[from, { legs: [], hours: 0 }]]);
  for (;;) {
    const nearest = best([...reached], ([, way]) => -way.hours);
    if (!nearest) return settled;
    const [here, way] = nearest;
    settled.set(here, way);
    reached.delete(here);
    for (const route of c.routes) {
      const next = route.from === here ? route.to : route.to === here ? route.from : null;
      if (next === null || settled.has(next)) continue;
      const legs = toJourneyLegs(next === route.to ? route.legs : route.legs.toReversed(), next);
      const hours = way.hours + hoursFor(legs);
      if (hours < (reached.get(next)?.hours ?? Infinity))
        reached.set(next, { legs: [...way.legs, ...legs], hours });
    }
  }
}
