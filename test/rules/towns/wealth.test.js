import { describe, expect, it } from 'vitest';
import { Shoppers } from './shopping';

const TUSK = { type: 'addFind', name: 'Carved tusk', worthCp: 20_000, pounds: 6, count: 2 };
const WREN = {
  type: 'saveCraftsman',
  id: null,
  place: 'bryn-shander',
  name: 'Wren',
  wageCp: 150,
  hired: true,
};

function takings(party) {
  const before = party.purseCp;
  return party.trade({ [`sell:${party.item(TUSK.name).id}`]: 1 }).purseCp - before;
}

function build(party, gives) {
  const plan = {
    id: null,
    place: party.g.at,
    name: 'Longhouse',
    costCp: 30_000,
    shelter: null,
    haven: false,
    stock: [],
  };
  party.do({ type: 'saveImprovement', ...plan, ...gives });
  return party.do({ type: 'buildImprovement', improvement: party.c.towns.improvements.at(-1).id });
}

describe('supply.wealth', () => {
  it('has a find weigh on its bearer, and fetch its worth in any shop whatever the prices there', () => {
    const party = new Shoppers().editPlace({ pricePercent: 150 }).do({ ...TUSK, buyer: null });
    expect([party.poundsOf(TUSK.name), takings(party)]).toEqual([12, 20_000]);
  });

  it('gets the full worth only from the one buyer, who needs no shop', () => {
    const party = new Shoppers().intoTheWild();
    const camp = party.g.at;
    party.do({ ...TUSK, buyer: { place: camp, name: 'The hermit' } });
    expect([takings(party.moveTo('targos')), takings(party.moveTo(camp))]).toEqual([10_000, 20_000]);
  });

  it('charges for an improvement once, and gives the place its shelter, haven and stock', () => {
    const party = new Shoppers().intoTheWild();
    build(party, { shelter: 'building', haven: true, stock: party.lots({ Firewood: 200 }) });
    expect([party.purseCp, party.here]).toMatchObject([70_000, { shelter: 'building', haven: true }]);
    expect(party.c.towns.quartermasters).toMatchObject([{ place: party.g.at, stock: [{ count: 200 }] }]);
    expect(() =>
      party.do({ type: 'buildImprovement', improvement: party.c.towns.improvements[0].id }),
    ).toThrow('built already');
  });

  it('never lets an improvement take away a better shelter or a haven', () => {
    const party = new Shoppers().intoTheWild().editPlace({ shelter: 'deep-cave', haven: true });
    expect(build(party, { shelter: 'shallow-cave' }).here).toMatchObject({
      shelter: 'deep-cave',
      haven: true,
    });
  });

  it('pays a hired craftsman every day, wherever the party is, and journals each wage', () => {
    const party = new Shoppers().do(WREN).moveTo('targos').stay(4);
    expect(party.purseCp).toBe(100_000 - 4 * 150);
    expect(party.journal.filter((entry) => entry.details.includes('The purse pays 1 gp 5 sp.'))).toHaveLength(
      4,
    );
    party.do({ ...WREN, id: party.c.towns.craftsmen[0].id, hired: false }).stay(4);
    expect(party.purseCp).toBe(100_000 - 4 * 150);
  });

  it('pays a dismissed craftsman until the work in hand is done', () => {
    const party = new Shoppers().do(WREN);
    const { id } = party.c.towns.craftsmen[0];
    party.do({ type: 'placeOrder', from: id, goods: party.lots({ Torch: 1 }), costCp: 0, days: 2 });
    expect(
      party
        .do({ ...WREN, id, hired: false })
        .moveTo('targos')
        .stay(6).purseCp,
    ).toBe(100_000 - 2 * 150);
  });
});
