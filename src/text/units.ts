import { number, thousands } from './figures';

/** How a reader has amounts written. `celsius` is miles and pounds with °C. */
export type Units = 'imperial' | 'celsius' | 'metric' | 'both';

export interface Scale {
  symbol: string;
  /** So many of these make one of the stored unit. */
  per: number;
  /** What it reads where the stored unit reads 0. */
  zero?: number;
  /** Rounded as a person would say it. */
  figure: (value: number) => string;
}

const whole = (value: number): string => number(value, 0);
const tenthsBelow = (limit: number) => (value: number) => number(value, Math.abs(value) < limit ? 1 : 0);

/** A little must not read as nothing. */
function finerWhenSmall(figure: Scale['figure']): Scale['figure'] {
  return (value) => (Math.abs(value) < 0.095 ? number(value, 2) : figure(value));
}

/** Quarters are said as they are, and so is what is short of one. */
function tenthsOrQuarters(value: number): string {
  return number(value, Math.abs(value) < 1 || Math.round(value * 100) % 25 === 0 ? 2 : 1);
}

const KM_A_MILE = 1.609344;

/** By the unit that is stored: that one, and its metric fellow. Feet go by the game's 1.5 m to 5 ft. */
const SCALES = {
  miles: [
    { symbol: 'mi', per: 1, figure: tenthsOrQuarters },
    { symbol: 'km', per: KM_A_MILE, figure: finerWhenSmall(tenthsBelow(100)) },
  ],
  feet: [
    { symbol: 'ft', per: 1, figure: thousands },
    {
      symbol: 'm',
      per: 0.3,
      figure: (value) => (value < 100 ? number(value) : thousands(Math.round(value))),
    },
  ],
  pounds: [
    { symbol: 'lb', per: 1, figure: number },
    { symbol: 'kg', per: 0.45359237, figure: finerWhenSmall(tenthsBelow(20)) },
  ],
  squareFeet: [
    { symbol: 'sq ft', per: 1, figure: thousands },
    { symbol: 'm²', per: 0.09, figure: (value) => thousands(Math.round(value)) },
  ],
  cubicFeet: [
    { symbol: 'cu ft', per: 1, figure: number },
    { symbol: 'L', per: 28.316846592, figure: tenthsBelow(10) },
  ],
  mph: [
    { symbol: 'mph', per: 1, figure: (value) => number(value, 2) },
    { symbol: 'km/h', per: KM_A_MILE, figure: finerWhenSmall(number) },
  ],
  fahrenheit: [
    { symbol: '°F', per: 1, figure: whole },
    { symbol: '°C', per: 5 / 9, zero: -160 / 9, figure: whole },
  ],
  /** So many degrees colder or warmer. */
  chill: [
    { symbol: '°F', per: 1, figure: whole },
    { symbol: '°C', per: 5 / 9, figure: whole },
  ],
} satisfies Record<string, [Scale, Scale]>;

export type Measure = keyof typeof SCALES;

export function scalesOf(measure: Measure): [stored: Scale, metric: Scale] {
  return SCALES[measure];
}

/** The one that a field or a scale bar goes by, where there is no room for both. */
export function scaleOf(measure: Measure, units: Units): Scale {
  const [stored, metric] = scalesOf(measure);
  return units === 'metric' || (units === 'celsius' && metric.symbol === '°C') ? metric : stored;
}

export function converted(value: number, { per, zero = 0 }: Scale): number {
  return value * per + zero;
}

/** For a table whose heading gives the symbol. */
export function figureOn(scale: Scale, value: number): string {
  return scale.figure(converted(value, scale));
}

/** "14 mi", "22.5 km" or "14 mi (22.5 km)". Several values share one symbol: "3 of 14 mi". */
export function written(
  units: Units,
  measure: Measure,
  values: number | readonly number[],
  between = ' of ',
): string {
  const all = typeof values === 'number' ? [values] : values;
  const on = (scale: Scale): string =>
    `${all.map((value) => figureOn(scale, value)).join(between)} ${scale.symbol}`;
  const first = on(scaleOf(measure, units));
  // A line may break before the bracket, and not inside it.
  return units === 'both' ? `${first} (${on(scalesOf(measure)[1]).replaceAll(' ', '\u00a0')})` : first;
}
