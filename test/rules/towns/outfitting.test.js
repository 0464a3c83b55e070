import { describe, expect, it } from 'vitest';
import { restock } from '../../../src/rules/towns/restock';
import { Party } from '../../party';
import { Shoppers } from './shopping';

function lacking(party, days, basket = []) {
  return Object.fromEntries(
    restock(party.c, party.g, basket, days).lines.map((line) => [line.offer, line.count]),
  );
}

describe('dogs.feed in the shop', () => {
  it('sells 12 dogs their 144 lb for 3 days as 150 lb, for 15 gp', () => {
    const party = new Shoppers([])
      .trade({ 'team:6': 2 })
      .purse(100)
      .do({ type: 'setFire', plan: 'none', poundsAnHour: 1 });
    expect(lacking(party, 3)).toEqual({ 'sack:50:Dog food': 3 });
    party.trade(lacking(party, 3));
    expect([party.poundsOf('Dog food'), party.purseCp]).toEqual([150, 8500]);
  });

  it.each([
    [1, { 'sack:20:Dog food': 1 }],
    [3, { 'sack:20:Dog food': 3 }],
    [5, { 'sack:50:Dog food': 2 }],
    [7, { 'sack:50:Dog food': 2, 'sack:20:Dog food': 2 }],
  ])('wastes least on %i days of 20 lb', (days, sacks) => {
    expect(
      lacking(
        new Shoppers([]).trade({ 'team:5': 1 }).do({ type: 'setFire', plan: 'none', poundsAnHour: 1 }),
        days,
      ),
    ).toEqual(sacks);
  });
});

describe('town.prices when restocking', () => {
  it('buys what the party and the animals in its basket lack', () => {
    const party = new Shoppers(['Ada', 'Bo']);
    party.give(party.id('Ada'), { 'Fresh food': 9, Firewood: 10 });
    const basket = [
      { offer: 'axebeak:1', count: 1 },
      { offer: 'riding-horse', count: 2 },
    ];
    expect(lacking(party, 4, basket)).toEqual({
      'axebeak:1': 1,
      'riding-horse': 2,
      'ware:Dried rations': 5,
      'ware:Offal': 32,
      'ware:Hay, 30 lb': 8,
      'ware:Firewood': 22,
    });
  });

  it('keeps fresh food that the DM chose, and counts it', () => {
    expect(lacking(new Shoppers(), 3, [{ offer: 'ware:Fresh food', count: 6 }])).toMatchObject({
      'ware:Fresh food': 6,
      'ware:Dried rations': 1,
    });
  });

  it('replaces an earlier restock, keeping its haggled price', () => {
    const { lines } = restock(
      new Shoppers().c,
      new Shoppers().g,
      [{ offer: 'ware:Dried rations', count: 30, priceGp: 0.4 }],
      2,
    );
    expect(lines).toContainEqual({ offer: 'ware:Dried rations', count: 2, priceGp: 0.4 });
  });

  it('buys steps at 2 gp and uses at 20 gp, and no pounds of food or wood, under light bookkeeping', () => {
    const party = new Shoppers(['Ada'], {
      house: { food: 'survival-die', packs: true, countFirewood: false },
    });
    const ada = party.id('Ada');
    Object.assign(party.member('Ada'), { survivalDie: 4, packUses: 0 });
    expect(lacking(party, 5)).toEqual({ [`die-step:${ada}`]: 3, [`pack-use:${ada}`]: 2 });
    expect(() => party.trade({ [`pack-use:${ada}`]: 3 })).toThrow('2 at most');
    party.trade(lacking(party, 5));
    expect([party.member('Ada'), party.purseCp]).toMatchObject([
      { survivalDie: 10, packUses: 2 },
      100_000 - 4600,
    ]);
  });
});

describe('town.prices for animals', () => {
  it('sells a team of eight in one line, named and hitched, and can seat the party on it', () => {
    const party = new Shoppers().do({ type: 'trade', lines: [{ offer: 'team:8', count: 1 }], seat: true });
    const [sled] = party.c.vehicles;
    expect(
      new Set(party.c.animals.filter((dog) => dog.hitchedTo === sled.id).map((dog) => dog.name)).size,
    ).toBe(8);
    expect(party.member('Ada').seat).toEqual({ on: sled.id, driving: true });
  });

  it('puts clothing on members and a saddle on the axebeak, and the rest on the sled', () => {
    const party = new Shoppers();
    party.trade({
      'team:8': 1,
      'axebeak:3': 1,
      'ware:Cold weather clothing': 1,
      'ware:Exotic saddle': 1,
      'ware:Shovel': 1,
    });
    expect(
      ['Cold weather clothing', 'Exotic saddle', 'Shovel'].map((name) => party.item(name).holder),
    ).toEqual([party.id('Ada'), party.c.animals.at(-1).id, party.c.vehicles[0].id]);
  });

  it('buys back a team, or an axebeak by its rating, for half, and leaves the party its cargo', () => {
    const party = new Shoppers().trade({ 'team:4': 1, 'axebeak:3': 1, 'ware:Shovel': 2 }).purse(0);
    party.trade(
      {
        [`sell:team:${party.c.vehicles[0].id}`]: 1,
        [`sell:${party.c.animals.at(-1).id}`]: 1,
        [`sell:${party.item('Shovel').id}`]: 1,
      },
      'purse',
      ['take'],
    );
    expect([party.purseCp, party.c.animals, party.c.vehicles]).toEqual([14_500 + 6000 + 100, [], []]);
    expect(party.item('Shovel')).toMatchObject({ count: 1, holder: party.id('Ada') });
  });

  it('will not sell a dog twice, or load goods on a sled that is being sold', () => {
    const party = new Shoppers().trade({ 'team:4': 1 });
    const sled = party.c.vehicles[0].id;
    expect(() => party.trade({ [`sell:team:${sled}`]: 1, [`sell:${party.c.animals[0].id}`]: 1 })).toThrow(
      'Take out one',
    );
    const lines = [
      { offer: `sell:${sled}`, count: 1 },
      { offer: 'ware:Shovel', count: 1, holder: sled },
    ];
    expect(() => party.do({ type: 'trade', lines })).toThrow('not with the party');
  });
});

describe('axebeak.care when restocking', () => {
  it('restocks no offal for a bird that has the dog food to itself', () => {
    const party = new Party().add('Ada').do({ type: 'addAnimals', kind: 'axebeak' });
    const { c } = party.give(party.c.animals[0].id, { 'Dog food': 50 });
    // 8 lb a day.
    expect(restock(c, c.groups[0], [], 5).notes).toContain('Axebeak feed: 40 lb needed, 50 lb held.');
    expect(restock(c, c.groups[0], [], 10).lines).toContainEqual({ offer: 'ware:Offal', count: 30 });
  });
});
