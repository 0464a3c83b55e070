import { describe, expect, it } from 'vitest';
import { itemText } from '../../../src/rules/gear/items';
import { CATALOGUE } from '../../../src/rules/state/house/catalogue';
import { amountIn } from '../../../src/text/typed-amounts';
import { scaleOf, written } from '../../../src/text/units';
import { SIZED_WARES } from '../../../src/text/ware-names';

describe('preset.units', () => {
  it.each([
    ['both', 'miles', 14, '14 mi (22.5\u00a0km)'],
    ['metric', 'miles', [3, 200], '4.8 of 322 km'],
    ['metric', 'feet', 5, '1.5 m'],
    ['metric', 'feet', 5000, '1,500 m'],
    ['metric', 'pounds', 150, '68 kg'],
    ['metric', 'pounds', 2, '0.9 kg'],
    ['metric', 'pounds', 0.05, '0.02 kg'],
    ['metric', 'mph', 0.25, '0.4 km/h'],
    ['metric', 'cubicFeet', 10, '283 L'],
    ['metric', 'fahrenheit', -49, '−45 °C'],
    ['celsius', 'chill', -25, '−14 °C'],
    ['imperial', 'miles', 8.99, '9 mi'],
    ['imperial', 'miles', [5.46, 15.75], '5.5 of 15.75 mi'],
    ['imperial', 'miles', 0.09, '0.09 mi'],
    ['celsius', 'miles', 14, '14 mi'],
    ['imperial', 'mph', 5 / 12, '0.42 mph'],
  ])('in %s, writes %s of %j as %s', (units, measure, value, text) => {
    expect(written(units, measure, value)).toBe(text);
  });

  it.each([
    ['imperial', 'miles', '12 km', 7.456],
    ['metric', 'miles', '12', 7.456],
    ['metric', 'miles', '12mi', 12],
    ['metric', 'miles', '800 m', 0.497],
    ['metric', 'pounds', '5 lb', 5],
    ['imperial', 'pounds', '1,5 KG', 3.307],
    ['imperial', 'feet', '9 m', 30],
    ['metric', 'feet', "30'", 30],
    ['imperial', 'fahrenheit', '−40°C', -40],
    ['metric', 'fahrenheit', '0°', 32],
    ['metric', 'chill', '-10', -18],
  ])('in %s, reads %s typed as “%s”', (units, measure, text, stored) => {
    expect(amountIn(text, measure, scaleOf(measure, units))).toBeCloseTo(stored, 3);
  });

  it.each(['', 'km', '12 kg', '1 2 km', '12 kmz'])('reads no distance in “%s”', (text) => {
    expect(amountIn(text, 'miles', scaleOf('miles', 'metric'))).toBeNaN();
  });

  it('knows each ware of the catalogue that has a size in its name', () => {
    expect(CATALOGUE.map(({ name }) => name).filter((name) => /\d/.test(name))).toEqual([
      ...SIZED_WARES.keys(),
    ]);
  });

  it('tells part of a ration by its weight', () => {
    const rations = CATALOGUE.find(({ name }) => name === 'Dried rations');
    expect([3, 2 / 3].map((count) => itemText(rations, count))).toEqual([
      'Dried rations × 3',
      'Dried rations (1.3 lb)',
    ]);
  });
});
