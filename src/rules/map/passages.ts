import type { Line } from '../../geometry/lines';
import { HOUR } from '../basics/calendar';
import { sum } from '../basics/sums';
import { STEPS_A_MILE, type Voyage, type JourneyLeg, type Passage } from '../state/travel';

/** Even a portal takes a minute. */
export function passageMinutes(hours: number): number {
  return Math.max(1, Math.round(hours * HOUR));
}

export function passageMph({ stepsAMinute }: Voyage): number {
  return (stepsAMinute * HOUR) / STEPS_A_MILE;
}

/** The passage of so many `steps` that is leg `index` of those stated along a line. */
export function voyageOf(passage: Passage, steps: number, index: number, line: Line): Voyage {
  const { mph, hours } = passage;
  const stepsAMinute = mph
    ? Math.round((mph * STEPS_A_MILE) / HOUR)
    : Math.ceil(steps / passageMinutes(hours ?? 0));
  return { ...passage, stepsAMinute, id: JSON.stringify([index, line[0], line.at(-1)]) };
}

/** Its terms as the DM gave them. */
export function passageTerms({ by, fareCp, mph, hours, sheltered }: Voyage): Passage {
  return { by, fareCp, mph, hours, sheltered };
}

/** What is still to pay over these legs. The passage `underWay` is paid for. */
export function faresOf(legs: readonly JourneyLeg[], underWay?: Voyage): number {
  return sum(
    legs.filter(({ passage }, index) => passage?.id !== (index ? legs[index - 1]?.passage : underWay)?.id),
    ({ passage }) => passage?.fareCp ?? 0,
  );
}
