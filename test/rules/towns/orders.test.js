import { describe, expect, it } from 'vitest';
import { townQueries } from '../../../src/views/town/queries';
import { clockText } from '../../../src/rules/basics/calendar';
import { Shoppers } from './shopping';
import { dateText } from '../../../src/rules/state/dates';

const place = 'bryn-shander';
const GULL = {
  id: null,
  place,
  name: 'The Gull',
  trusted: false,
  inDays: 0,
  everyDays: 10,
  staysDays: 2,
  leadDays: 14,
};

/** The Gull calls at 10:00 on 1, 11 and 21 Hammer. It is the first of those. */
function duringACall(change = {}) {
  return new Shoppers().do({ type: 'saveSupplier', ...GULL, ...change }).do({ type: 'halt', minutes: 120 });
}

function orderOf(party, goods, more = {}) {
  const [maker] = [...party.c.towns.suppliers, ...party.c.towns.craftsmen];
  return { type: 'placeOrder', from: maker.id, goods: party.lots(goods), ...more };
}

/** With an order placed, and the call of 11 Hammer just begun. */
function waiting(goods = { Snowshoes: 6 }) {
  const party = duringACall();
  return party.do(orderOf(party, goods)).stay(30);
}

function collect(party) {
  return party.do({ type: 'collectOrder', order: party.c.towns.orders[0].id });
}

function when({ c }) {
  return `${clockText(c.now)} ${dateText(c, c.now)}`;
}

/** From Wren, at 2 gp a day: 15 gp and 3 days. */
function tentOrdered(hired) {
  const party = new Shoppers().do({
    type: 'saveCraftsman',
    id: null,
    place,
    name: 'Wren',
    wageCp: 200,
    hired,
  });
  return party.do(orderOf(party, { 'Fur tent': 1 }, { costCp: 1500, days: 3 }));
}

describe('supply.orders', () => {
  it('stops the clock at each call where the party is', () => {
    const party = waiting();
    expect([when(party), party.stopped]).toEqual([
      '10:00 11 Hammer 1489',
      'The Gull calls at Bryn Shander for 2 days.',
    ]);
  });

  it('brings an order, paid in advance, with the first call after its 14 days', () => {
    const party = waiting();
    expect(party.purseCp).toBe(100_000 - 1200);
    expect(() => collect(party)).toThrow('has not come');
    expect(when(party.stay(30, [9]))).toBe('10:00 21 Hammer 1489');
    expect([collect(party).countOf('Snowshoes'), party.purseCp, party.c.towns.orders]).toEqual([
      6,
      98_800,
      [],
    ]);
  });

  it('loses the goods and the money on a 1', () => {
    const party = waiting().stay(30, [1]);
    expect(party.stopped).toContain('The Gull has lost the order of Snowshoes × 6.');
    expect(() => collect(party)).toThrow('has not come');
    party.do({ type: 'ruleOnOrder', order: party.c.towns.orders[0].id, ruling: 'strike' });
    expect([party.purseCp, party.c.towns.orders]).toEqual([98_800, []]);
  });

  it.each([2, 5])('is 1d10 days late on a %i, and then comes with no other roll', (face) => {
    const party = waiting().stay(30, [face, 4]);
    expect(() => collect(party)).toThrow('has not come');
    expect(when(party.stay(30))).toBe('10:00 25 Hammer 1489');
    expect(collect(party).countOf('Snowshoes')).toBe(6);
  });

  it.each([6, 8])('brings half on a %i, with the price of the rest', (face) => {
    const party = collect(waiting({ Snowshoes: 6, Lantern: 1, Shovel: 1 }).stay(30, [face]));
    expect(['Snowshoes', 'Lantern', 'Shovel'].map((name) => party.countOf(name))).toEqual([3, 1, 0]);
    expect(party.purseCp).toBe(100_000 - 3 * 200 - 500);
  });

  it('rolls once for all that a trip carries, and in secret', () => {
    const party = duringACall();
    party
      .do(orderOf(party, { Torch: 1 }))
      .do(orderOf(party, { Shovel: 1 }))
      .stay(30)
      .stay(30, [20]);
    expect(party.c.towns.orders.map((order) => order.state)).toEqual(['ready', 'ready']);
    expect(party.journal.filter((entry) => entry.rolls.length)).toMatchObject([
      { rule: 'supply.orders', to: 'dm' },
    ]);
  });

  it('lets goods wait for a party that is away, which hears nothing until it is back', () => {
    const party = waiting().moveTo('targos').stay(25, [12]);
    expect([when(party), party.stopped]).toEqual(['10:00 5 Alturiak 1489', null]);
    expect(party.told).not.toContain('can be collected');
    expect(() => collect(party)).toThrow('not at Bryn Shander');
    party.give(party.id('Ada'), { 'Cold weather clothing': 1 });
    party.do({ type: 'setDestination', place }).do({ type: 'runTheDay' });
    expect(party.stopped).toBe(
      'The party arrives at Bryn Shander. Snowshoes × 6 from The Gull can be collected.',
    );
  });

  it('settles an order whose day the DM has set the clock past', () => {
    const party = waiting().do({ type: 'setClock', date: { calendar: 'days', day: 45 }, time: 480 });
    expect(collect(party.do({ type: 'halt', minutes: 60 }, [15])).countOf('Snowshoes')).toBe(6);
  });

  it('warns of an order outside a call, and of illicit goods without a trusted contact', () => {
    const warnings = (party, more) =>
      townQueries.orderPreview(party.c, party.g, orderOf(party, { Torch: 1 }, more)).warnings;
    expect(warnings(duringACall().do({ type: 'halt', minutes: 2 * 1440 - 1 }))).toEqual([]);
    expect(warnings(duringACall().do({ type: 'halt', minutes: 2 * 1440 }))).toEqual([
      expect.stringContaining('only during a call'),
    ]);
    expect(warnings(duringACall(), { illicit: true })).toEqual([
      expect.stringContaining('no trusted contact'),
    ]);
    expect(warnings(duringACall({ trusted: true }), { illicit: true })).toEqual([]);
  });

  it('has a craftsman’s order ready after its days, for its cost and the wages, with no roll', () => {
    const party = tentOrdered(true).stay(10);
    expect([when(party), party.purseCp]).toEqual(['10:00 4 Hammer 1489', 100_000 - 1500 - 3 * 200]);
    expect(collect(party).countOf('Fur tent')).toBe(1);
  });

  it.each([
    [true, 10],
    [false, 3],
  ])('pays a craftsman, hired: %s, for %i of 10 days skipped over an order of 3', (hired, days) => {
    const party = tentOrdered(hired);
    party.do({ type: 'setClock', date: { calendar: 'days', day: 11 }, time: 480, paysWages: true });
    expect(party.purseCp).toBe(100_000 - 1500 - days * 200);
  });

  it('keeps a supplier, and their place, while an order is open', () => {
    const party = waiting().moveTo('targos');
    expect(() => party.do({ type: 'removeSupplier', supplier: party.c.towns.suppliers[0].id })).toThrow(
      'still have an order',
    );
    expect(() => party.do({ type: 'removePlace', place })).toThrow('An order is due there');
    party
      .do({ type: 'ruleOnOrder', order: party.c.towns.orders[0].id, ruling: 'refund' })
      .do({ type: 'removePlace', place });
    expect([party.purseCp, party.c.towns.suppliers]).toEqual([100_000, []]);
  });
});
