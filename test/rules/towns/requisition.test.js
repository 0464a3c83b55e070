import { describe, expect, it } from 'vitest';
import { Shoppers } from './shopping';

const place = 'bryn-shander';

function outpost(standings = {}) {
  const party = new Shoppers();
  party.do({
    type: 'saveQuartermaster',
    place,
    name: 'Hale',
    stock: party.lots({ Snowshoes: 4, 'Fur tent': 1 }),
  });
  for (const [towards, standing] of Object.entries(standings))
    party.do({ type: 'setStanding', place, towards, standing });
  return party;
}

function stock(party) {
  return party.c.towns.quartermasters[0].stock.map(({ ware, count }) => [ware.name, count]);
}

function borrowed() {
  return outpost().do({ type: 'requisition', counts: [3, 0], asker: null });
}

describe('supply.requisition', () => {
  it.each([
    [{}, 15],
    [{ people: 2, leader: 2, quartermaster: 2 }, 9],
    [{ people: -2, leader: -2, quartermaster: -2 }, 21],
    [{ people: 1, leader: -2, quartermaster: 2 }, 14],
  ])('sets the DC for standings of %o at %i, and lends on meeting it', (standings, dc) => {
    const party = outpost(standings);
    const request = { type: 'requisition', counts: [0, 1], asker: party.id('Ada') };
    expect(party.do(request, [dc - 1]).countOf('Fur tent')).toBe(0);
    expect(party.asked).toMatchObject([{ title: 'Persuasion check', dc }]);
    expect(party.do(request, [dc]).countOf('Fur tent')).toBe(1);
    expect(stock(party)).toEqual([['Snowshoes', 4]]);
  });

  it('keeps a standing between −2 and +2', () => {
    expect(() => outpost({ leader: 3 })).toThrow('from -2 to 2');
  });

  it('lends on the DM’s word with no roll and no charge, but never more than the stock', () => {
    const party = borrowed();
    expect([party.countOf('Snowshoes'), party.purseCp]).toEqual([3, 100_000]);
    expect(() => party.do({ type: 'requisition', counts: [2, 0], asker: null })).toThrow('There are only 1.');
  });

  it('takes back what the party still has, and tracks the rest until it is written off', () => {
    const party = borrowed();
    const loan = party.c.towns.loans[0].id;
    party
      .do({ type: 'removeItem', item: party.item('Snowshoes').id, count: 1 })
      .do({ type: 'returnLoan', loan });
    expect(stock(party)).toEqual([
      ['Snowshoes', 3],
      ['Fur tent', 1],
    ]);
    expect(party.c.towns.loans).toMatchObject([{ count: 1 }]);
    expect(() => party.do({ type: 'returnLoan', loan })).toThrow('none of it here');
    expect(party.do({ type: 'writeOffLoan', loan }).c.towns.loans).toEqual([]);
  });

  it('leaves the party its own goods of the same kind', () => {
    const party = borrowed();
    party.give(party.id('Ada'), { Snowshoes: 2 }).do({ type: 'returnLoan', loan: party.c.towns.loans[0].id });
    expect([party.countOf('Snowshoes'), party.c.towns.loans]).toEqual([2, []]);
  });

  it('takes a loan back only where it was made, and keeps that place on the map until then', () => {
    const party = borrowed().moveTo('targos');
    expect(() => party.do({ type: 'returnLoan', loan: party.c.towns.loans[0].id })).toThrow(
      'not at Bryn Shander',
    );
    expect(() => party.do({ type: 'removePlace', place })).toThrow('on loan');
    expect(() => party.do({ type: 'removeQuartermaster', place })).toThrow('on loan');
  });
});
