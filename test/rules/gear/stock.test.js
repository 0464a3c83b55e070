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

describe('a store', () => {
  const logs = (pounds) => ({
    name: `${pounds} lb logs`,
    pounds,
    priceCp: 1,
    cubicFeet: null,
    countsAs: ['firewood'],
    warmthBonus: 0,
  });

  // Each stack is its count and the weight of one piece.
  it.each([
    [
      50,
      [
        [100, 1],
        [60, 1],
        [10, 1],
      ],
      [55, 55, 10],
    ],
    [
      151,
      [
        [100, 1],
        [60, 1],
        [10, 1],
      ],
      [6, 6, 7],
    ],
    [
      500,
      [
        [100, 1],
        [60, 1],
      ],
      [0, 0],
    ],
    [
      40,
      [
        [100, 1],
        [3, 30],
      ],
      [89, 61],
    ],
    [
      1,
      [
        [9, 0.1],
        [6, 0.1],
      ],
      [0.2, 0.3],
    ],
  ])('gives %i lb a piece at a time, each off the heaviest of %j', (wanted, stacks, left) => {
    const { c } = new Party();
    const holders = stacks.map((_, index) => `holder-${index}`);
    stacks.forEach(([count, pounds], index) => addItem(c, holders[index], logs(pounds), count));
    draw(c, holders, 'firewood', wanted);
    expect(holders.map((holder) => Number(poundsOn(c, holder).toFixed(2)))).toEqual(left);
  });
});
