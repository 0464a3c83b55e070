import { describe, expect, it } from 'vitest';
import { gearQueries } from '../../../src/views/gear';
import { worthOf } from '../../../src/rules/state/coins';
import { poundsOn } from '../../../src/rules/gear/stock';
import { presentCall } from '../../../src/rules/towns/calls';
import { daysStillToStay } from '../../../src/rules/play/towns/stay';
import { boon, clockOf, halt, lucky, setTime, TENTED } from '../scenes';
import { coins, Shoppers } from './shopping';

const SHIP = { name: 'The Gull', trusted: false, everyDays: 30, staysDays: 2, leadDays: 21 };

function withShip() {
  const party = new Shoppers();
  party.do({ type: 'saveSupplier', id: null, place: party.g.at, inDays: 0, ...SHIP }).do(halt(2));
  return party.do({ type: 'setCoins', member: party.id('Ada'), coins: coins(100) });
}

/** Places an order with the ship, and has its trip roll a 7. */
function halfFound(party, goods, payer) {
  party.do({ type: 'placeOrder', from: party.c.towns.suppliers[0].id, goods: party.lots(goods), payer });
  party.do(setTime(9, 31)).do(halt(1), [7]);
  return party.do({ type: 'collectOrder', order: party.c.towns.orders[0].id });
}

describe('supply.orders', () => {
  it('gives a refund to the member who paid', () => {
    const party = halfFound(withShip(), { Lantern: 4 }, withShip().id('Ada'));
    expect([worthOf(party.member('Ada').coins), party.purseCp]).toEqual([9000, 100_000]);
  });

  it('does not call an order half found when all of it came', () => {
    expect(halfFound(withShip(), { Lantern: 1 }).told).not.toContain('half found');
  });

  it.each([{ everyDays: 10, inDays: null }, { inDays: 5 }])(
    'keeps the present call through an edit of %o',
    (edit) => {
      const party = withShip();
      const began = party.c.now;
      party.do(halt(24)).do({ type: 'saveSupplier', ...party.c.towns.suppliers[0], ...edit });
      const call = () => presentCall(party.c, party.c.towns.suppliers[0]);
      expect(call()).toBe(began);
      party.do(halt(24));
      expect(call()).toBe(null);
    },
  );

  it.each([8, 19])('pays a craftsman one wage for a day’s work ordered at %i:00', (hour) => {
    const party = new Shoppers().do(setTime(hour));
    party.do({ type: 'saveCraftsman', id: null, place: party.g.at, name: 'Orm', wageCp: 200, hired: false });
    const from = party.c.towns.craftsmen[0].id;
    party.do({ type: 'placeOrder', from, goods: party.lots({ Shovel: 1 }), costCp: 0, days: 1 }).stay(3);
    expect([party.c.towns.orders[0].state, party.purseCp]).toEqual(['ready', 99_800]);
  });
});

describe('supply.wealth, in debt', () => {
  const inDebt = () => new Shoppers().purse(0).trade({ 'ware:Lantern': 2 });
  const pay = (party) => party.do({ type: 'payDebt', place: party.g.at });

  it('says how much of a debt was paid', () => {
    expect(pay(inDebt().purse(4)).journal.at(-1).text).toBe(
      'The party pays 4 gp of its debt of 10 gp. 6 gp of it is owed at Bryn Shander.',
    );
  });

  it('refuses a payment of nothing', () => {
    expect(() => pay(inDebt())).toThrow('no coins');
  });

  it('takes a winter outfit from a member’s coins, and records what they cannot pay', () => {
    const party = new Shoppers();
    party.do({ type: 'setCoins', member: party.id('Ada'), coins: coins(10) });
    const bare = { foodDays: 0, woodPounds: 0, tents: false, snowshoes: false };
    party.do({ type: 'outfit', ...bare, pay: true, payer: party.id('Ada') });
    // Clothing at 10 gp, a bedroll at 15 sp and rope at 1 gp.
    expect([party.c.towns.owedCp, party.purseCp]).toEqual([{ 'bryn-shander': 250 }, 100_000]);
  });
});

describe('town.stay, at an outpost', () => {
  function atOutpost() {
    const party = new Shoppers().intoTheWild().editPlace({ shelter: 'building' });
    return party.give(party.id('Ada'), TENTED);
  }

  it('goes on through blizzards', () => {
    const party = atOutpost().do(boon({ kind: 'needs-no-food' }));
    const start = party.c.now;
    party.weather('blizzard', 4, 3).weather('blizzard', 4, 41).stay(7, lucky);
    expect([party.c.now - start, party.stopped]).toEqual([7 * 24 * 60, null]);
  });

  it('remembers the days left when the clock stops, and ends when it was to', () => {
    const party = atOutpost();
    const start = party.c.now;
    party.give(party.id('Ada'), { 'Dried rations': 3 }).stay(7, lucky);
    expect([clockOf(party), daysStillToStay(party.c, party.g)]).toEqual(['18:00', 5]);
    party.give(party.id('Ada'), { 'Dried rations': 9 }).stay(5, lucky);
    expect([party.c.now - start, daysStillToStay(party.c, party.g)]).toEqual([7 * 24 * 60, 0]);
  });
});

describe('gear.load, in adding and moving', () => {
  it('shares feed out between the sleds', () => {
    const party = new Shoppers().do({ type: 'addTeam', dogs: 6 }).do({ type: 'addTeam', dogs: 6 });
    party.give(null, { 'Dog food': 200 });
    expect(party.c.vehicles.map(({ id }) => poundsOn(party.c, id))).toEqual([100, 100]);
  });

  it('warns of a move to where the party is not', () => {
    const party = new Shoppers().intoTheWild();
    const warnings = (to) => gearQueries.moveWarnings(party.c, party.g, { from: party.id('Ada'), to });
    expect(warnings(party.g.at)).toEqual([]);
    expect(warnings('bryn-shander')).toEqual([expect.stringContaining('at Bryn Shander')]);
  });
});
