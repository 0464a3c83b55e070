import { describe, expect, it } from 'vitest';
import { addItem, draw } from '../../../src/rules/gear/items';
import { countHeld, poundsOn } from '../../../src/rules/gear/stock';
import { scratchCopy } from '../../../src/rules/state/campaign';
import { Party } from '../../party';

describe('what is held', () => {
  const party = new Party()
    .add('Ada', { gear: { Firewood: 10 } })
    .add('Bram', { gear: { Firewood: 4, Snowshoes: 1 } });
  const [ada, bram] = [party.id('Ada'), party.id('Bram')];
  const stores = (c) => ({
    pounds: [poundsOn(c, ada), poundsOn(c, bram)],
    wood: [[ada], [bram], [ada, bram]].map((holders) => countHeld(c, holders, 'firewood')),
  });
  const AT_FIRST = { pounds: [10, 8], wood: [10, 4, 14] };

  it.each([
    ['some is burnt', (c) => draw(c, [ada], 'firewood', 3), { pounds: [7, 8], wood: [7, 4, 11] }],
    ['a stack is used up', (c) => draw(c, [ada], 'firewood', 10), { pounds: [0, 8], wood: [0, 4, 4] }],
    ['a stack is added', (c) => addItem(c, ada, c.items.at(-1), 1), { pounds: [14, 8], wood: [10, 4, 14] }],
  ])('is told apart in a campaign and its copy once %s', (_, change, after) => {
    const copy = scratchCopy(party.c);
    expect(stores(copy)).toEqual(AT_FIRST);
    change(copy);
    expect([copy, party.c, copy].map(stores)).toEqual([after, AT_FIRST, after]);
  });
});
