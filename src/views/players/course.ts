import { mergedLegs, lengthOf, lineOf, splitAt, spreadAlong } from '../../rules/map/legs';
import type { Point } from '../../geometry/points';
import type { Campaign } from '../../rules/state/campaign';
import type { JourneyLeg } from '../../rules/state/travel';

export function isSecret(c: Campaign, place: string | null): boolean {
  return c.places.some(({ id, secret }) => secret && id === place);
}

/** The legs from each place that the players know of to the next. */
function knownStretches(c: Campaign, legs: readonly JourneyLeg[]): JourneyLeg[][] {
  const stretches: JourneyLeg[][] = [[]];
  for (const leg of legs) {
    stretches.at(-1)?.push(leg);
    if (leg.to !== null && !isSecret(c, leg.to)) stretches.push([]);
  }
  return stretches;
}

/**
 * A stretch that takes in a secret place is drawn straight from where the group believes it is, with no stop and no break
 * in its legs to show for the place. Past the place, as a group in a blizzard may think it is, all of it is drawn straight.
 */
export function knownLegs(c: Campaign, legs: readonly JourneyLeg[], believed: number): JourneyLeg[] {
  let reached = 0;
  return knownStretches(c, legs).flatMap((stretch) => {
    const covered = believed - reached;
    reached += lengthOf(stretch);
    const index = stretch.findIndex(({ to }) => isSecret(c, to));
    if (index < 0) return stretch;
    const unbroken = stretch.map((leg) => (leg === stretch.at(-1) ? leg : { ...leg, to: null }));
    const isShort = covered < lengthOf(stretch.slice(0, index + 1));
    const [behind, ahead] = splitAt(mergedLegs(unbroken), isShort ? covered : 0);
    const line = lineOf(ahead);
    return [...behind, ...spreadAlong(ahead, [line[0] as Point, line.at(-1) as Point])];
  });
}
