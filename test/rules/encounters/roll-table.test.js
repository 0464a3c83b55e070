import { describe, expect, test } from 'vitest';
import { seedStreams } from '../../../src/rules/basics/dice/generator';
import { rollWords } from '../../../src/rules/encounters/formulas';
import { circleFrom } from '../../../src/rules/encounters/links';
import { dieOf, gapsIn, overlapsIn, rangeText } from '../../../src/rules/encounters/ranges';
import { metText, rollOnTable } from '../../../src/rules/encounters/roll-table';

const NOW = { isDay: true, isSevere: false, isMoving: true, level: 5 };
const stream = () => ({ dice: seedStreams(18)[0] });

/** A row is its words or its fields, and has the next number unless it says otherwise. */
function table(name, rows, more = {}) {
  const whole = (row, at) => ({
    id: at + 1,
    from: at + 1,
    to: at + 1,
    words: '',
    ...(row.trim ? { words: row } : row),
  });
  return { id: name.toLowerCase(), name, dice: null, grounds: [], met: [], rows: rows.map(whole), ...more };
}

function rolls(tables, count, now = {}) {
  const [all, dice] = [Object.fromEntries(tables.map((one) => [one.id, one])), stream()];
  return Array.from({ length: count }, () => rollOnTable(all, tables[0], { ...NOW, ...now }, dice));
}
const seen = (...args) => [...new Set(rolls(...args).map((met) => met?.words))].sort();
const share = (mets, words) => mets.filter((met) => met.words === words).length / mets.length;

describe('encounter.tables', () => {
  test('a row comes up as often as its range says, and a gap is rolled again', () => {
    const mets = rolls(
      [
        table('A', [
          { from: 1, to: 3, words: 'elk' },
          { from: 10, to: 10, words: 'owl' },
        ]),
      ],
      4000,
    );
    expect(share(mets, 'elk')).toBeCloseTo(0.75, 1);
    expect(share(mets, 'elk') + share(mets, 'owl')).toBe(1);
  });

  test('2d6 gives 7 one time in six', () => {
    const rows = [
      { from: 2, to: 6 },
      { from: 7, to: 7, words: 'seven' },
      { from: 8, to: 12 },
    ];
    expect(Math.abs(share(rolls([table('A', rows, { dice: '2d6' })], 6000), 'seven') - 1 / 6)).toBeLessThan(
      0.02,
    );
  });

  test.each([
    ['1d101', 1, 100, 'd100'],
    ['1d20', 1, 20, 'd20'],
    ['d12 + d8', 2, 20, 'd12 + d8'],
    ['2d6', 2, 13, 'd13'],
    [null, 0, 9, 'd10 − 1'],
  ])('the ranges decide the die: %s over %i–%i is %s', (dice, from, to, label) =>
    expect(dieOf({ dice, rows: [{ from, to }] }).label).toBe(label),
  );

  const LIMITED = table('A', [
    { words: 'day', time: 'day' },
    { words: 'night', time: 'night' },
    { words: 'severe', weather: 'severe' },
    { words: 'fair', weather: 'fair' },
    { words: 'moving', doing: 'moving' },
    { words: 'halted', doing: 'halted' },
    { words: 'to 4', toLevel: 4 },
    { words: '5 to 8', fromLevel: 5, toLevel: 8 },
  ]);
  test.each([
    [{}, ['5 to 8', 'day', 'fair', 'moving']],
    [{ isDay: false, isSevere: true, isMoving: false, level: 4 }, ['halted', 'night', 'severe', 'to 4']],
    [{ level: 9 }, ['day', 'fair', 'moving']],
  ])('a row that does not fit is rolled again: %j', (now, words) =>
    expect(seen([LIMITED], 100, now)).toEqual(words),
  );

  test('a once-only row is marked for the caller, and comes up no more once met', () => {
    const rows = [{ words: 'ghost', once: true }];
    expect(rolls([table('A', rows)], 1)[0].once).toEqual([{ table: 'a', row: 1 }]);
    expect(seen([table('A', [...rows, 'elk'], { met: [1] })], 30)).toEqual(['elk']);
    expect(rolls([table('A', rows, { met: [1] })], 1)).toEqual([null]);
  });

  test('the one row of 10,000 that fits is found', () => {
    const rows = Array.from({ length: 10_000 }, (_, at) => (at === 7776 ? 'elk' : { time: 'night' }));
    expect(rolls([table('A', rows)], 5).map(({ face }) => face)).toEqual([7777, 7777, 7777, 7777, 7777]);
  });

  test('a number rolled at the table stands if its row fits', () => {
    expect(rollOnTable({}, LIMITED, NOW, stream(), 4)).toMatchObject({ face: 4, words: 'fair', die: 'd8' });
    expect(rollOnTable({}, LIMITED, NOW, stream(), 2).face).not.toBe(2);
  });

  test('rows that share a number come up together', () => {
    expect(seen([table('A', ['elk', { from: 1, to: 1, words: 'snow' }])], 5)).toEqual(['elk\nsnow']);
  });

  test('a row leads to another table, and takes its scene', () => {
    const hail = { kind: 'hail', size: 'small', rounds: 2 };
    const [met] = rolls(
      [table('A', [{ words: 'Clouds.', leadsTo: 'b' }]), table('B', [{ words: 'Hail.', scene: hail }])],
      1,
    );
    expect(met).toMatchObject({ words: 'Clouds.\nHail.', scene: hail, rolls: ['A, d1: 1', 'B, d1: 1'] });
  });

  test('a row that leads to a table with nothing that fits is rolled again', () => {
    expect(seen([table('A', [{ leadsTo: 'B' }, 'elk']), table('B', [{ time: 'night' }])], 30)).toEqual([
      'elk',
    ]);
  });

  test('a row that leads to a missing table says so', () => {
    expect(seen([table('A', [{ leadsTo: 'Ruins' }])], 1)).toEqual([
      'Roll on “Ruins”, which is not in this campaign.',
    ]);
  });

  test('a circle is named, and never followed', () => {
    const tables = [table('A', [{ leadsTo: 'B' }]), table('B', [{ leadsTo: 'A' }, 'elk'])];
    expect(circleFrom(tables[0], tables)).toEqual(['A', 'B', 'A']);
    expect(seen(tables, 30)).toEqual(['elk']);
  });

  test('fifty tables that all lead only to each other give nothing', () => {
    const names = Array.from({ length: 50 }, (_, at) => `T${at}`);
    expect(
      rolls(
        names.map((name) =>
          table(
            name,
            names.map((leadsTo) => ({ leadsTo })),
          ),
        ),
        1,
      ),
    ).toEqual([null]);
  });

  test.each([
    [1, 'A wolf. Howls.'],
    [4, 'A wolf. Howls.'],
    [5, 'A bear. Howls.'],
    [20, 'A giant. Howls.'],
  ])('a fight is fitted to level %i', (level, text) => {
    const foes = [
      { level: 11, words: 'a giant' },
      { level: 2, words: 'a wolf' },
      { level: 5, words: 'a bear' },
    ];
    expect(
      metText(rolls([table('A', [{ words: 'Howls.', scene: { kind: 'fight', foes } }])], 1, { level })[0]),
    ).toBe(text);
  });

  test.each([
    ['2d1 wolves and 3d1+1 pups', '2 wolves and 4 pups'],
    ['d1 scout, 4D1 − 1 dogs', '1 scout, 3 dogs'],
    ['2d1 × 100 ft, or 3d1x1,000 cp.', '200 ft, or 3,000 cp.'],
    ['2d1 + 3d1 elk (1d1-5 calves)', '5 elk (0 calves)'],
    ['a 2d1-foot pit', 'a 2-foot pit'],
    ['Roll 2d1: on a 2, snow', 'Roll 2d1 (2): on a 2, snow'],
    ['Roll a d20 for R2d2, who takes 7 (2d6) damage', 'Roll a d20 for R2d2, who takes 7 (2d6) damage'],
    ['999999d999999 ants, 1d0 bees', '999999d999999 ants, 1d0 bees'],
  ])('dice in the words are rolled: %s', (words, rolled) =>
    expect(rollWords(stream(), words, [])).toBe(rolled),
  );

  test.each([
    ['1d1 wolves', '1 wolf'],
    ['1d1 winter wolves, and 2d1 bears', '1 winter wolf, and 2 bears'],
    ['1d1 Harpies and 1d1 zombies', '1 Harpy and 1 zombie'],
    ['1d1 saber-toothed tigers on the rocks', '1 saber-toothed tiger on the rocks'],
    ['1d1 tribesmen with spears', '1 tribesman with spears'],
    ['1d1 foxes, 1d1 axes, 1d1 yetis, 1d1 feet', '1 fox, 1 axe, 1 yeti, 1 foot'],
    ['1d1 days of rations', '1 day of rations'],
    ['1d1 lb of berries', '1 lb of berries'],
    ['1d1 elk among pines', '1 elk among pines'],
    ['1d1 trapper’s dogs', '1 trapper’s dogs'],
    ['1d1 walrus', '1 walrus'],
    ['1 wolves', '1 wolves'],
  ])('%s reads “%s”', (words, rolled) => expect(rollWords(stream(), words, [])).toBe(rolled));

  test('2d4 + 1 gives 3 to 9', () => {
    const dice = stream();
    const totals = new Set(Array.from({ length: 300 }, () => rollWords(dice, '2d4 + 1', [])));
    expect([...totals].sort()).toEqual(['3', '4', '5', '6', '7', '8', '9']);
  });

  test('gaps and overlaps are found, but a day row does not overlap a night row', () => {
    const rows = [
      [2, 8],
      [4, 5],
      [8, 9],
      [12, 12, 'day'],
      [12, 12, 'night'],
    ].map(([from, to, time]) => ({ from, to, time }));
    expect(gapsIn({ dice: null, rows }).map(rangeText)).toEqual(['1', '10–11']);
    expect(overlapsIn({ dice: null, rows }).map(rangeText)).toEqual(['4–5', '8']);
  });
});
