import { describe, expect, it } from 'vitest';
import { Party } from '../../party';
import { boon, LONG_REST, meals, TENTED } from '../scenes';

function four(fresh, dried, house) {
  const party = new Party({ house }).add('Ada').add('Bram').add('Cora').add('Dov').intoTheWild();
  return party.give(party.id('Ada'), {
    ...(fresh && { 'Fresh food': fresh }),
    ...(dried && { 'Dried rations': dried / 2 }),
  });
}

const alone = (con, house) =>
  new Party({ house }).add('Ada', { scores: { con }, maxHp: 50, gear: TENTED }).intoTheWild();
const larder = (party) => [party.poundsOf('Fresh food'), party.poundsOf('Dried rations')];
const missed = ({ c }) => c.members.map((member) => member.daysWithoutFood);

/** The exhaustion after each of `days` meals. */
const decline = (party, days) =>
  Array.from({ length: days }, () => meals(party, 1).member('Ada').exhaustion.length);

describe('food.rations', () => {
  it.each([
    [3, 10, [0, 4], 0],
    [15, 10, [3, 10], 0],
    [4.5, 5, [0, 0], 0],
    [0, 6, [0, 0], 0.5],
    [0, 4, [0, 0], 0.5],
    [0, 3, [0, 3], 1],
    [5, 0, [5, 0], 1],
  ])('four members with %d lb fresh and %d dried leave %j, and miss %d days', (fresh, dried, left, days) => {
    const party = meals(four(fresh, dried), 1);
    expect([larder(party), missed(party)]).toEqual([left, Array(4).fill(days)]);
  });

  it('follows the setting for fresh food', () => {
    expect(larder(meals(four(10, 0, { freshPoundsADay: 2 }), 1))).toEqual([2, 0]);
  });

  it('puts each member on full, half or no rations', () => {
    const party = four(0, 10);
    party
      .do({ type: 'setRations', member: party.id('Bram'), ration: 'half' })
      .do({ type: 'setRations', member: party.id('Cora'), ration: 'none' });
    expect([larder(meals(party, 1)), missed(party)]).toEqual([
      [0, 5],
      [0, 0.5, 1, 0],
    ]);
  });

  it('leaves the stores alone in town', () => {
    const party = meals(four(0, 10).do({ type: 'placeParty', place: 'targos' }), 2);
    expect([larder(party), missed(party)]).toEqual([
      [0, 10],
      [0, 0, 0, 0],
    ]);
  });
});

describe('food.hunger', () => {
  it.each([
    [14, {}, [0, 0, 0, 0, 1, 2]],
    [10, {}, [0, 0, 1, 2]],
    [3, {}, [0, 1, 2]],
    [14, { hungerFromFirstDay: true }, [1, 2]],
  ])('takes CON %i with %j through %j', (con, house, expected) => {
    expect(decline(alone(con, house), expected.length)).toEqual(expected);
  });

  it('needs a whole day beyond, on half rations', () => {
    const party = alone(10).do({ type: 'setRations', member: null, ration: 'half' });
    expect(decline(party.give(party.id('Ada'), { 'Dried rations': 9 }), 8)).toEqual([0, 0, 0, 0, 0, 1, 1, 2]);
  });

  it('heals 28 in a long rest at 10 of 50 HP, after three missed meals', () => {
    expect(meals(alone(14), 3).set('Ada', { hp: 10 }).do(LONG_REST).member('Ada').hp).toBe(38);
  });

  it('takes up to all of the healing', () => {
    expect(alone(14).set('Ada', { hp: 10, daysWithoutFood: 12 }).do(LONG_REST).member('Ada').hp).toBe(10);
  });

  it('resets the count and removes one level for a full day’s food, and not for half', () => {
    const party = meals(alone(10), 4);
    const eat = (rations) =>
      meals(party.give(party.id('Ada'), { 'Dried rations': rations }), 1).member('Ada');
    expect(eat(0.5)).toMatchObject({ daysWithoutFood: 4.5, exhaustion: ['hunger', 'hunger'] });
    expect(eat(1)).toMatchObject({ daysWithoutFood: 0, exhaustion: ['hunger'] });
  });
});

describe('food.water', () => {
  it('is free until the DM says, and for a day; then adds a level a day, and water removes one a day', () => {
    const party = alone(10).do(boon('Outlander'));
    expect(decline(party, 3)).toEqual([0, 0, 0]);
    expect(decline(party.do({ type: 'setWater', withoutWater: true }), 3)).toEqual([0, 1, 2]);
    expect(party.member('Ada').exhaustion).toEqual(['thirst', 'thirst']);
    expect(decline(party.do({ type: 'setWater', withoutWater: false }), 2)).toEqual([1, 0]);
  });
});
