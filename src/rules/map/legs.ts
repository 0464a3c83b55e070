import type { Campaign } from '../state/campaign';
import { find } from '../basics/refusal';
import { sum } from '../basics/sums';
import { apart, type Point } from '../../geometry/points';
import { partOf, type Line } from '../../geometry/lines';
import { groundBetween, type Country } from './ground';
import { STEPS_A_MILE, type JourneyLeg, type Leg } from '../state/travel';
import type { Place, Route } from '../state/map';
import { voyageOf } from './passages';

/** Two points closer than this, in miles, are the same spot. */
export const SAME_SPOT = 0.005;

export function lengthOf(legs: readonly JourneyLeg[]): number {
  return sum(legs, (leg) => leg.steps);
}

export function milesOf(legs: readonly JourneyLeg[]): number {
  return lengthOf(legs) / STEPS_A_MILE;
}

export function lineOf(legs: readonly JourneyLeg[]): Point[] {
  const points = legs[0]?.line.slice(0, 1) ?? [];
  for (const { line } of legs) for (let i = 1; i < line.length; i++) points.push(line[i] as Point);
  return points;
}

/** The same legs, with `to` as the place at the far end of the last. */
export function endingAt(legs: readonly JourneyLeg[], to: string | null): JourneyLeg[] {
  return legs.map((leg, index) => (index === legs.length - 1 ? { ...leg, to } : leg));
}

/** Each leg's share of a line, however long the line is drawn: a stated length outranks its drawing. */
export function spreadAlong<T extends { steps: number }>(
  legs: readonly T[],
  line: Line,
): (T & { line: Point[] })[] {
  const total = sum(legs, (leg) => leg.steps);
  let done = 0;
  return legs.map((leg) => ({ ...leg, line: partOf(line, done / total, (done += leg.steps) / total) }));
}

export function statedLegs(legs: readonly Leg[], line: Line, source: JourneyLeg['source']): JourneyLeg[] {
  return spreadAlong(
    legs.map(({ miles, terrain, passage }, index) => ({
      steps: Math.round(miles * STEPS_A_MILE),
      terrain,
      own: null,
      to: null,
      source,
      ...(passage && { passage: voyageOf(passage, Math.round(miles * STEPS_A_MILE), index, line) }),
    })),
    line,
  );
}

function endsOf({ places }: Pick<Campaign, 'places'>, { from, to }: Route): [Place, Place] {
  return [find(places, from, 'place'), find(places, to, 'place')];
}

export function routeLine(c: Pick<Campaign, 'places'>, route: Route): Point[] {
  const [from, to] = endsOf(c, route);
  return [from.position, ...route.bends, to.position];
}

export function routeLegs(c: Pick<Campaign, 'places'>, route: Route): JourneyLeg[] {
  const source = endsOf(c, route).some((end) => end.guessed) ? 'sketch' : 'route';
  return statedLegs(route.legs, routeLine(c, route), source);
}

/** Straight across whatever the regions say lies between, to a thousandth of a mile. */
export function openLegs(c: Country, a: Point, b: Point): JourneyLeg[] {
  const miles = apart(a, b);
  if (miles < SAME_SPOT) return [];
  const stepsTo = (share: number): number => Math.round(miles * share * 1000) * (STEPS_A_MILE / 1000);
  return groundBetween(c, a, b)
    .map(({ terrain, own, from, to }): JourneyLeg => ({
      steps: stepsTo(to) - stepsTo(from),
      terrain,
      own: own?.id ?? null,
      to: null,
      source: 'open',
      line: partOf([a, b], from, to),
    }))
    .filter((leg) => leg.steps > 0);
}

/** Runs together the legs that nothing sets apart. */
export function mergedLegs(legs: readonly JourneyLeg[]): JourneyLeg[] {
  const runs: JourneyLeg[] = [];
  for (const leg of legs) {
    const last = runs.at(-1);
    const alike =
      last?.to === null &&
      last.passage?.id === leg.passage?.id &&
      (['terrain', 'own', 'source'] as const).every((key) => last[key] === leg[key]);
    if (alike) runs.splice(-1, 1, { ...leg, steps: last.steps + leg.steps, line: lineOf([last, leg]) });
    else runs.push(leg);
  }
  return runs;
}

/** Splits legs at a distance along them. */
export function splitAt(legs: readonly JourneyLeg[], steps: number): [JourneyLeg[], JourneyLeg[]] {
  const [behind, ahead]: [JourneyLeg[], JourneyLeg[]] = [[], []];
  let left = steps;
  for (const leg of legs) {
    if (left >= leg.steps) behind.push(leg);
    else if (left <= 0) ahead.push(leg);
    else {
      const share = left / leg.steps;
      behind.push({ ...leg, steps: left, to: null, line: partOf(leg.line, 0, share) });
      ahead.push({ ...leg, steps: leg.steps - left, line: partOf(leg.line, share, 1) });
    }
    left -= leg.steps;
  }
  return [behind, ahead];
}

/** All that it takes to time a leg. */
export type BareLeg = Pick<JourneyLeg, 'steps' | 'terrain' | 'passage'>;

/** What lies beyond a distance along some legs, without the work of cutting their lines. */
export function groundAfter(legs: readonly JourneyLeg[], covered: number): BareLeg[] {
  let end = 0;
  return legs
    .map(({ steps, terrain, passage }) => ({
      steps: Math.min(steps, (end += steps) - covered),
      terrain,
      passage,
    }))
    .filter(({ steps }) => steps > 0);
}

/** The same ground the other way, ending at `origin`. */
export function reversed(legs: readonly JourneyLeg[], origin: string | null): JourneyLeg[] {
  return legs
    .map((leg, index) => ({
      ...leg,
      line: leg.line.toReversed(),
      to: index ? (legs[index - 1]?.to ?? null) : origin,
    }))
    .reverse();
}

/** Legs from one place to the next. */
export interface Stretch<L = JourneyLeg> {
  from: string;
  to: string;
  legs: L[];
}

export function stretchesOf<L extends { to: string | null }>(
  origin: string,
  legs: readonly L[],
): Stretch<L>[] {
  const stretches: Stretch<L>[] = [];
  let run: L[] = [];
  for (const leg of legs) {
    run.push(leg);
    if (leg.to === null) continue;
    stretches.push({ from: stretches.at(-1)?.to ?? origin, to: leg.to, legs: run });
    run = [];
  }
  return stretches;
}

/** Whether its length was stated with no regard to the map, so that its drawing says nothing of the country round it. */
export function isSketched({ source }: JourneyLeg): boolean {
  return source === 'typed' || source === 'sketch';
}
