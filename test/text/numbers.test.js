import { expect, it } from 'vitest';
import { markIn, numberIn, readsEitherWay } from '../../src/text/numbers';

it.each([
  ['12', 12],
  [' −3 ', -3],
  ['+4', 4],
  ['1.', 1],
  ['.5', 0.5],
  ['0,5', 0.5],
  ['0,125', 0.125],
  ['1,250', 1250],
  ['1.250', 1.25],
  ['1,250.5', 1250.5],
  ['1.250,5', 1250.5],
  ['1 250,500', 1250.5],
  ['1’250', 1250],
  ['1.000.000', 1e6],
  ...['', '-', '.', '1,2,3', '1 2', '12a', '0x10', '1.2.3'].map((text) => [text, NaN]),
])('reads %j as %d', (text, value) => expect(numberIn(text)).toBe(value));

it('leaves to the usual mark only what can be read either way', () => {
  expect(['1,250', '1.250', '0.5'].map((text) => numberIn(text, ','))).toEqual([1.25, 1250, 0.5]);
  expect(['1,250', '1,25', '7', 'x'].map(readsEitherWay)).toEqual([true, false, false, false]);
  expect(['1,250', '1,25', '1,000,000', '7'].map(markIn)).toEqual([undefined, ',', '.', undefined]);
});
