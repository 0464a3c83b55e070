import { expect, it } from 'vitest';
import { matches } from '../../src/text/search';

it.each([
  ['Climber’s kit', "climber's", true],
  ['Rations, dried', ' dried  RATIONS ', true],
  ['Éowyn', 'eowyn', true],
  ['Saves at −2', '-2', true],
  ['Tent', '', true],
  ['Rations, dried', 'dried fish', false],
])('a search of “%s” for “%s” gives %s', (text, search, found) => {
  expect(matches(text, search)).toBe(found);
});
