import { figureOn, scaleOf, written, type Measure, type Units } from '../../text/units';
import { nameIn } from '../../text/ware-names';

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

/** measured('pounds', [12, 150]) is "12 of 150 lb", and measured('mph', [1, 2], ' to ') is "1 to 2 mph". */
export function measured(measure: Measure, values: number | readonly number[], between?: string): string {
  return written(reading, measure, values, between);
}

/** For a table or a tile whose heading gives the `symbol`. With both units chosen, it has room only for the first. */
export function bareFigure(measure: Measure, value: number): string {
  return figureOn(scaleOf(measure, reading), value);
}

export function unitSymbol(measure: Measure): string {
  return scaleOf(measure, reading).symbol;
}

export function wareName({ name }: { name: string }): string {
  return nameIn(reading, name);
}
