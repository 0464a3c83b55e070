import { describe, expect, it } from 'vitest';
import { townQueries } from '../../../src/views/town/queries';
import { clockText } from '../../../src/rules/basics/calendar';
import { Shoppers } from './shopping';
import { dateText } from '../../../src/rules/state/dates';

function when({ c }) {
  return `${clockText(c.now)} ${dateText(c, c.now)}`;
}

/** Six dogs, an axebeak and a horse: 2 gp 6 sp a day. */
function withAnimals() {
  return new Shoppers().trade({ 'team:6': 1, 'axebeak:2': 1, 'draft-horse': 1 }).purse(100);
}

describe('town.stay', () => {
  it('passes whole days with a long rest each night, warm, dry and fed at the inn', () => {
    const party = new Shoppers();
    party.give(party.id('Ada'), { 'Dried rations': 3 }).set('Ada', { hp: 1, wet: true }).stay(3);
    expect(when(party)).toBe('08:00 4 Hammer 1489');
    expect(party.told.match(/The long rest is over/g)).toHaveLength(3);
    expect(party.member('Ada')).toMatchObject({ hp: 8, wetMinutes: 0, daysWithoutFood: 0 });
    expect([party.countOf('Dried rations'), party.purseCp]).toEqual([3, 100_000]);
  });

  it.each([
    [23 * 60, '22:00 3 Hammer 1489'],
    [3 * 60, '22:00 2 Hammer 1489'],
    [21 * 60, '21:00 3 Hammer 1489'],
  ])('gives two nights’ sleep for two days begun at minute %i, and ends at %s', (time, end) => {
    const party = new Shoppers().do({ type: 'setClock', date: { calendar: 'days', day: 1 }, time }).stay(2);
    expect([party.told.match(/The long rest is over/g).length, when(party)]).toEqual([2, end]);
  });

  it('charges 1 sp a dog and 1 gp a horse or axebeak each day, as it said it would, and feeds them', () => {
    const party = withAnimals();
    expect(townQueries.stayPreview(party.c, party.g, 5).lines).toContain('Board and wages come to 13 gp.');
    expect(party.stay(5).purseCp).toBe(10_000 - 5 * 260);
    expect(party.c.animals.filter((animal) => animal.daysWithoutFood)).toEqual([]);
  });

  it('charges board at the town’s own prices', () => {
    expect(withAnimals().editPlace({ pricePercent: 150 }).stay(1).purseCp).toBe(10_000 - 390);
  });

  it('charges once for a day whose meal is served early', () => {
    expect(withAnimals().do({ type: 'serveMeal' }).stay(1).purseCp).toBe(10_000 - 260);
  });

  it.each([
    [true, 19 * 260],
    [undefined, 0],
  ])('with “pay wages and board” %s, charges %i cp for 19 days that the DM skips', (paysWages, cp) => {
    const date = { calendar: 'days', day: 20 };
    const party = withAnimals().do({ type: 'setClock', date, time: 480, paysWages });
    expect(party.do({ type: 'halt', minutes: 60 }).purseCp).toBe(10_000 - cp);
  });

  it('keeps a team left in town with its cargo, charges for it from afar, and gives it back', () => {
    const party = new Shoppers().trade({ 'team:6': 1, 'ware:Fur tent': 1 }).purse(1);
    const stable = [party.c.vehicles[0].id];
    party.do({ type: 'leaveHere', stable }).moveTo('targos').stay(3);
    expect([party.purseCp, party.c.towns.owedCp]).toEqual([0, { 'bryn-shander': 80 }]);
    expect(() => party.do({ type: 'takeBack', stable })).toThrow();
    expect(() => party.do({ type: 'removePlace', place: 'bryn-shander' })).toThrow('left there');
    party.moveTo('bryn-shander').do({ type: 'takeBack', stable });
    expect(party.c.animals.map((dog) => [dog.leftAt, dog.hitchedTo])).toEqual(
      Array(6).fill([null, stable[0]]),
    );
    expect(party.item('Fur tent').holder).toBe(stable[0]);
  });

  it('keeps part of a stack at a place, and puts clothing taken back on whoever lacks it', () => {
    const party = new Shoppers(['Ada', 'Bo']);
    party.give(party.id('Ada'), { 'Cold weather clothing': 3 });
    const held = () => Object.fromEntries(party.c.items.map((item) => [item.holder, item.count]));
    party.do({ type: 'leaveHere', items: { [party.c.items[0].id]: 2 } });
    expect(held()).toEqual({ [party.id('Ada')]: 1, 'bryn-shander': 2 });
    party.do({ type: 'takeBack', items: { [party.c.items[1].id]: 1 } });
    expect(held()).toEqual({ [party.id('Ada')]: 1, [party.id('Bo')]: 1, 'bryn-shander': 1 });
  });

  it('lives off the stores, with no board, at a place that is no town', () => {
    const party = new Shoppers().trade({ 'team:2': 1, 'sack:50:Dog food': 1, 'ware:Dried rations': 5 });
    party.give(party.id('Ada'), {
      'Cold weather clothing': 1,
      'Winter bedroll': 1,
      'Fur tent': 1,
      Firewood: 30,
    });
    party
      .purse(10)
      .intoTheWild()
      .stay(2, () => true);
    expect([party.poundsOf('Dog food'), party.countOf('Dried rations'), party.purseCp]).toEqual([
      34, 3, 1000,
    ]);
  });
});
