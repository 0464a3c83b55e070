import { POUNDS_A_KILO } from '../wares';
import { scalesOf } from '../../text/units';

export interface Measure {
  noun: string;
  /** What each unit comes to. The empty one is for a bare number. */
  units: Record<string, number>;
  /** Runs to thousands sooner than to three decimals. */
  large?: boolean;
}

/** Each entry's spellings are parted by spaces, and one that ends in "(s)" has a plural. */
function unitsOf(bare: number, spellings: Record<string, number>): Record<string, number> {
  const entries = Object.entries(spellings).flatMap(([words, scale]) =>
    words.split(' ').flatMap((word) => ['', 's'].map((plural) => [word.replace('(s)', plural), scale])),
  );
  return { '': bare, ...Object.fromEntries(entries) };
}

export const NUMBER: Measure = { noun: 'a number', units: { '': 1 } };
export const COUNT: Measure = {
  noun: 'a count',
  units: unitsOf(1, { 'x × ea each pc(s) piece(s) pair(s) set(s) unit(s) item(s) day(s)': 1 }),
  large: true,
};
export const FEET: Measure = {
  noun: 'a speed',
  units: unitsOf(1, { "ft foot feet ' ’": 1, 'm meter(s) metre(s)': 1 / 0.3, 'sq square(s)': 5 }),
};
export const POUNDS: Measure = {
  noun: 'a weight',
  units: unitsOf(1, {
    'lb(s) pound(s) #': 1,
    'oz ounce(s)': 1 / 16,
    'st stone': 14,
    'kg(s) kilo(s) kilogram(s) kilogramme(s)': POUNDS_A_KILO,
    'g gram(s) gramme(s)': POUNDS_A_KILO / 1000,
  }),
};
export const KILOS: Measure = { noun: 'a weight', units: { kg: POUNDS_A_KILO } };
export const CUBIC_FEET: Measure = {
  noun: 'a number',
  units: unitsOf(1, { 'l liter(s) litre(s)': 1 / scalesOf('cubicFeet')[1].per }),
};
export const COPPERS: Measure = {
  noun: 'a sum of coins',
  units: unitsOf(100, {
    'pp platinum': 1000,
    'gp gold': 100,
    'ep electrum': 50,
    'sp silver': 10,
    'cp copper': 1,
  }),
  large: true,
};

/** A header can name any unit that a cell can. */
export const HEADER_UNITS = [FEET, POUNDS, CUBIC_FEET, COPPERS]
  .flatMap(({ units }) => Object.keys(units))
  .filter((unit) => /^[a-z]+$/.test(unit));
