import { describe, expect, it } from 'vitest';
import { Party } from '../../party';

function outpost(house, features) {
  const party = new Party({ house }).add('Ada', { level: 5 }).intoTheWild();
  return party.do({ type: 'savePlace', ...party.c.places.at(-1), ...features });
}

describe('supply.wealth: what a base camp has been given', () => {
  it('spares sleepers the save against the night, once it has a building', () => {
    expect(outpost({}, {}).do({ type: 'longRest' }, [true]).asked).toHaveLength(1);
    expect(outpost({}, { shelter: 'building' }).do({ type: 'longRest' }).asked).toEqual([]);
  });

  it.each([
    [false, 1],
    [true, 0],
  ])('as a haven (%s), costs %i long rests', (haven, spent) => {
    const party = outpost({ rests: { limits: true } }, { haven, shelter: 'building' }).set('Ada', { hp: 1 });
    expect(party.do({ type: 'longRest' }).member('Ada')).toMatchObject({ hp: 28, longRestsSpent: spent });
  });
});

describe('town.stay', () => {
  it('charges the day’s board with a meal that is served early, though the party leaves at once', () => {
    const party = new Party().add('Ada').do({ type: 'addAnimals', kind: 'riding-horse' });
    party.do({ type: 'setCoins', member: null, coins: { pp: 0, gp: 5, sp: 0, cp: 0 } });
    party.do({ type: 'serveMeal' }).headFor(10, 'road').do({ type: 'travel', minutes: 60 });
    expect(party.g.purse.gp).toBe(4);
  });
});
