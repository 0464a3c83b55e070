import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { basketView, shopView } from '../../../src/views/town/shop';
import { evenShares, pay, worthOf } from '../../../src/rules/state/coins';
import { coins, Shoppers } from './shopping';

describe('town.prices', () => {
  it.each([
    ['dogsled', 5000],
    ['dog', 6000],
    ['sack:20:Dog food', 200],
    ['sack:50:Dog food', 500],
    ['axebeak:1', 10_000],
    ['axebeak:2', 11_000],
    ['axebeak:3', 12_000],
    ['axebeak:4', 13_000],
    ['ware:Exotic saddle', 7500],
    ['ware:Hay, 30 lb', 100],
    ['riding-horse', 9000],
    ['draft-horse', 8000],
    ['ware:Pack saddle', 700],
    ['ware:Saddlebags', 500],
    ['troika', 7500],
    ['sledge', 12_500],
    ['team:8', 53_000],
  ])('charges for %s %i cp', (offer, cp) => {
    expect(new Shoppers().trade({ [offer]: 1 }).purseCp).toBe(100_000 - cp);
  });

  it('sells dog food by the sack only', () => {
    expect(new Shoppers().trade({ 'sack:50:Dog food': 2, 'sack:20:Dog food': 1 }).poundsOf('Dog food')).toBe(
      120,
    );
    expect(() => new Shoppers().trade({ 'ware:Dog food': 7 })).toThrow('cannot be bought or sold here');
    expect(() => new Shoppers().trade({ 'sack:20:Dog food': 0.5 })).toThrow('whole number');
  });

  it('scales a whole line, so that 25 lb of 1 cp wood at 150% is 37 cp', () => {
    const party = new Shoppers().editPlace({ pricePercent: 150 }).trade({ 'ware:Firewood': 25 });
    expect(party.purseCp).toBe(100_000 - 37);
  });

  it('tells of a team as a sled and its dogs', () => {
    expect(new Shoppers().trade({ 'team:5': 1 }).told).toContain('buys a sled with 5 dogs for 350 gp.');
  });

  it('takes a haggled price to the copper', () => {
    const party = new Shoppers().do({
      type: 'trade',
      lines: [{ offer: 'ware:Dried rations', count: 1, priceGp: 0.29 }],
    });
    expect(party.purseCp).toBe(100_000 - 29);
    expect(party.journal.at(-1).details).toContain('Bought Dried rations: 2 sp 9 cp, after haggling.');
  });

  it('buys goods back for half, rounded down, and sets that against the bill', () => {
    const party = new Shoppers();
    party.give(party.id('Ada'), { 'Fur tent': 1, Firewood: 9 });
    party.trade({
      [`sell:${party.item('Fur tent').id}`]: 1,
      [`sell:${party.item('Firewood').id}`]: 5,
      'ware:Shovel': 1,
    });
    expect(party.purseCp).toBe(100_000 + 1000 + 2 - 200);
    expect(['Fur tent', 'Firewood', 'Shovel'].map((name) => party.countOf(name))).toEqual([0, 4, 1]);
  });

  it('will not buy more than the party has, or the same thing on two lines', () => {
    const party = new Shoppers();
    party.give(party.id('Ada'), { Torch: 2 });
    const line = { offer: `sell:${party.item('Torch').id}`, count: 2 };
    expect(() => party.trade({ [line.offer]: 3 })).toThrow('2 at most');
    expect(() => party.do({ type: 'trade', lines: [line, line] })).toThrow('twice');
  });

  it('splits 10 gp 1 cp three ways, with the odd coppers on the richest', () => {
    const party = new Shoppers(['Ada', 'Bo', 'Cy']);
    for (const [name, gp] of [
      ['Ada', 5],
      ['Bo', 20],
      ['Cy', 10],
    ])
      party.do({ type: 'setCoins', member: party.id(name), coins: coins(gp) });
    party.trade({ 'ware:Cold weather clothing': 1, 'ware:Torch': 1 }, 'split');
    expect(party.c.members.map((member) => worthOf(member.coins))).toEqual([
      500 - 333,
      2000 - 334,
      1000 - 334,
    ]);
    expect(party.purseCp).toBe(100_000);
  });

  it('never makes or loses a copper in shares or change', () => {
    const held = fc.record({ pp: fc.nat(3), gp: fc.nat(30), sp: fc.nat(30), cp: fc.nat(30) });
    const exact = fc.property(held, fc.nat(8000), fc.integer({ min: 1, max: 30 }), (given, cp, ways) => {
      const shares = evenShares(cp, ways);
      expect(shares.reduce((all, share) => all + share)).toBe(cp);
      expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(1);
      const left = { ...given };
      const short = pay(left, cp);
      expect([worthOf(left), short]).toEqual([
        Math.max(0, worthOf(given) - cp),
        Math.max(0, cp - worthOf(given)),
      ]);
    });
    fc.assert(exact, { seed: 3 });
  });

  it('warns of too little money, and keeps the rest as a debt until it is paid', () => {
    const party = new Shoppers().purse(15);
    const lines = [{ offer: 'ware:Fur tent', count: 1 }];
    expect(basketView(party.c, party.g, { lines, payer: 'purse' }).warnings).toEqual([
      'The purse is 5 gp short, which will be owed.',
    ]);
    party.do({ type: 'trade', lines });
    expect([party.purseCp, party.c.towns.owedCp]).toEqual([0, { 'bryn-shander': 500 }]);
    party.purse(8).do({ type: 'payDebt', place: 'bryn-shander' });
    expect([party.purseCp, party.c.towns.owedCp]).toEqual([300, {}]);
  });

  it.each([
    [1, ['Cy would walk, which holds everyone to 0.25 mph over tundra.']],
    [2, []],
  ])('warns when %i sleds of two seats leave one of three on foot', (count, warnings) => {
    const { c, g } = new Shoppers(['Ada', 'Bo', 'Cy']).purse(1000);
    const basket = basketView(c, g, { lines: [{ offer: 'team:6', count }], payer: 'purse', seat: true });
    expect(basket.warnings).toEqual(warnings);
  });

  it('shows beforehand who will carry what, and then does just that', () => {
    const party = new Shoppers(['Ada', 'Bo']);
    const lines = [
      { offer: 'ware:Fur tent', count: 4, holder: party.id('Bo') },
      { offer: 'ware:Shovel', count: 1 },
    ];
    expect(basketView(party.c, party.g, { lines, payer: 'purse' })).toMatchObject({
      total: '82 gp',
      weight: '165 lb',
      carrying: [
        { name: 'Ada', change: '+5 lb', over: false },
        { name: 'Bo', change: '+160 lb', over: true },
      ],
    });
    party.do({ type: 'trade', lines });
    expect([party.item('Shovel').holder, party.item('Fur tent').holder]).toEqual([
      party.id('Ada'),
      party.id('Bo'),
    ]);
  });

  it('marks a line that makes no sense, and prices the others', () => {
    const lines = [
      { offer: 'ware:Shovel', count: null },
      { offer: 'ware:Torch', count: 3 },
    ];
    const basket = basketView(new Shoppers().c, new Shoppers().g, { lines, payer: 'purse' });
    expect(basket.lines['ware:Shovel'].fault).toMatch('Enter a number');
    expect(basket).toMatchObject({ total: '3 cp', fault: 'Put right the marked lines first.' });
  });

  it('sells nothing where there is no shop', () => {
    expect(() => new Shoppers().intoTheWild().trade({ 'ware:Torch': 1 })).toThrow(
      'cannot be bought or sold here',
    );
  });
});

describe('dogs.team, in the shop', () => {
  const lacking = (training) => `Nobody has the Animal Handling ${training} to drive it`;

  it.each([
    [2, true, 8, [null, null, null]],
    [1, true, 7, [null, null, lacking('expertise')]],
    [0, true, 7, [null, lacking('proficiency'), lacking('expertise')]],
    [0, false, 8, [null, null, null]],
  ])(
    'with proficiency %i, and training needed: %s, first offers %i dogs',
    (proficiency, mushersNeedTraining, dogs, lacks) => {
      const party = new Shoppers(['Ada'], { house: { animals: { mushersNeedTraining } } });
      party.add('Bram', { skills: { 'animal-handling': { proficiency, bonus: 0 } } });
      const { teams } = shopView(party.c, party.g, party.here);
      expect([teams.usual, [2, 7, 8].map((size) => teams.lacks[size - 1])]).toEqual([dogs, lacks]);
    },
  );
});
