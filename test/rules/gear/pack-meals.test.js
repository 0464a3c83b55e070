import { describe, expect, it } from 'vitest';
import { Party } from '../../party';

const MEAL = { type: 'serveMeal' };

function withCorasMeal(house) {
  const party = new Party({ house: { packs: true, ...house } }).add('Ada').add('Cora').intoTheWild();
  return party.do({ type: 'drawFromPack', member: party.id('Cora'), item: 'Meal' });
}

const rollers = (party, command) => party.do(command, () => 9).asked.map(({ name }) => name);

describe('food.survival-die, with a meal from a pack', () => {
  const DICE = { food: 'survival-die' };

  it.each([MEAL, { type: 'rollSurvivalDice' }])('spares the member who drew it one roll: %o', (command) => {
    const party = withCorasMeal({ ...DICE, driedPoundsADay: 3 });
    expect(rollers(party, command)).toEqual(['Ada']);
    expect(rollers(party, { type: 'rollSurvivalDice' })).toEqual(['Ada', 'Cora']);
  });

  it('spares whoever it is made over to', () => {
    const party = withCorasMeal(DICE);
    const meal = party.c.items.at(-1);
    party.do({ type: 'editItem', item: meal.id, ware: meal, count: 1, owner: party.id('Ada') });
    expect(rollers(party, MEAL)).toEqual(['Cora']);
  });
});

describe('pack.items', () => {
  it('gives a day’s food as a meal, whatever dried food weighs', () => {
    const party = withCorasMeal({ driedPoundsADay: 3 });
    party.give(party.id('Ada'), { 'Fresh food': 3 }).do(MEAL);
    expect(party.c.members.map((member) => member.daysWithoutFood)).toEqual([0, 0]);
    expect(party.poundsOf('Meal')).toBe(0);
  });
});
