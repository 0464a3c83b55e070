import { written, type Measure, type Units } from '../../text/units';

/*
 * The one place where the rules and views turn an amount into words. Whoever asks for words says, once, who will read
 * them. No rule's result may depend on it.
 */
let reading: Units = 'imperial';

/** Every amount that `write` puts into words is in `units`. That ends when it returns, so it cannot await. */
export function inUnits<T>(units: Units, write: () => T): T {
  const before = reading;
  reading = units;
  try {
    return write();
  } finally {
    reading = before;
  }
}

export function unitsInUse(): Units {
  return reading;
}

/** amount('pounds', [12, 150]) is "12 of 150 lb", and amount('mph', [1, 2], ' to ') is "1 to 2 mph". */
export function amount(measure: Measure, values: number | readonly number[], between?: string): string {
  return written(reading, measure, values, between);
}
