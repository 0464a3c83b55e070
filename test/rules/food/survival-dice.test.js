import { describe, expect, it } from 'vitest';
import { rollsLeft } from '../../../src/rules/food/survival-die';
import { Party } from '../../party';
import { boon, clockOf, DO_JOBS, levels, NO_COLD, setCounters, setJob, setTime, skilled } from '../scenes';

const MEAL = { type: 'serveMeal' };
const stateOf = (party, name = 'Ada') => [
  party.member(name).survivalDie,
  party.member(name).exhaustion.length,
];

function withDie(survivalDie, sheet) {
  const party = new Party({ house: { ...NO_COLD, food: 'survival-die', packs: true } }).add('Ada', sheet);
  return setCounters(party.intoTheWild(), 'Ada', { survivalDie });
}

describe('food.survival-die', () => {
  it.each([
    [10, '', 2, 8],
    [8, '', 3, 8],
    [8, 'Owl', 3, 6],
    [8, 'Owl', 4, 8],
    [6, '', 1, 4],
  ])('takes a d%d (%s) rolling %d to a d%d', (die, companion, face, after) => {
    expect(stateOf(withDie(die, { companion }).do(MEAL, [face]))).toEqual([after, 0]);
  });

  it('is rolled at the DM’s call by those whom the DM names, and by nobody else', () => {
    const party = withDie(8).add('Bram');
    party.do({ type: 'rollSurvivalDice', members: [party.id('Bram')] }, [2]);
    expect([stateOf(party), stateOf(party, 'Bram')]).toEqual([
      [8, 0],
      [8, 0],
    ]);
  });

  it('starts as a d10, which lasts 14 rolls on average', () => {
    expect(rollsLeft(new Party().add('Ada').member('Ada'))).toBe(14);
  });

  it('is rolled when the DM calls for it, which is no meal', () => {
    expect(
      stateOf(
        withDie(10)
          .set('Ada', { exhaustion: ['hunger'] })
          .do({ type: 'rollSurvivalDice' }, [1]),
      ),
    ).toEqual([8, 1]);
  });

  it('adds a level on emptying and at each later meal, and any other meal removes one', () => {
    const party = withDie(4).do(MEAL, [2]);
    expect(stateOf(party)).toEqual([0, 1]);
    expect(party.do(setTime(8, 2)).do(MEAL).member('Ada').exhaustion).toEqual(levels(2, 'hunger'));
    expect(stateOf(setCounters(party, 'Ada', { survivalDie: 4 }).do(setTime(8, 3)).do(MEAL, [3]))).toEqual([
      4, 1,
    ]);
  });

  it('lets a friend feed the empty-handed by rolling once more', () => {
    const party = withDie(0).add('Bram');
    party.do(MEAL, [5, party.id('Bram'), 2]);
    expect([stateOf(party), stateOf(party, 'Bram')]).toEqual([
      [0, 0],
      [8, 0],
    ]);
    expect(stateOf(party.do(setTime(8, 2)).do(MEAL, [5, 'nobody']))).toEqual([0, 1]);
  });

  it.each([
    ['a pack’s meal', (party) => party.do({ type: 'drawFromPack', member: party.id('Ada'), item: 'Meal' })],
    [
      'real food',
      (party) => party.give(party.id('Ada'), { 'Fresh food': 3 }).do({ type: 'eatRealFood', eat: true }),
    ],
    ['an inn', (party) => party.do({ type: 'placeParty', place: 'targos' })],
    ['a boon', (party) => party.do(boon('Goodberry'))],
  ])('is not rolled after %s', (_, feed) => {
    const party = feed(withDie(4).set('Ada', { exhaustion: ['hunger'] })).do(MEAL);
    expect([stateOf(party), party.poundsOf('Meal') + party.poundsOf('Fresh food')]).toEqual([[4, 0], 0]);
  });

  it('keeps real food that the party does not choose to eat', () => {
    const party = withDie(4, { gear: { 'Fresh food': 3 } }).do({ type: 'eatRealFood', eat: false });
    expect(party.do(MEAL, [3]).poundsOf('Fresh food')).toBe(3);
  });
});

describe('food.survival-forage', () => {
  const foraging = (die, proficiency = 1) =>
    setJob(withDie(die, skilled('survival', proficiency)), 'Ada', 'forage');

  it.each([
    [0, 1, 20, 4, 0],
    [10, 1, 20, 10, 0],
    [6, 1, 19, 6, 0],
    [6, 0, 19, 6, 1],
    [6, 0, 20, 8, 0],
  ])(
    'takes a d%d, at proficiency %d and a total of %d, to a d%d and exhaustion %d',
    (die, proficiency, total, ...after) => {
      const party = foraging(die, proficiency).do(DO_JOBS, [total]);
      expect([stateOf(party), clockOf(party)]).toEqual([after, '09:00']);
    },
  );

  it('works once a day', () => {
    const party = foraging(4).do(DO_JOBS, [20]).do(DO_JOBS);
    expect(stateOf(party.do(setTime(8, 2)).do(DO_JOBS, [20]))).toEqual([8, 0]);
  });

  it.each([
    ['Ada', 8, 4],
    ['Bram', 6, 6],
  ])('lets an expert give a second step to %s', (name, ...dice) => {
    const party = setCounters(foraging(4).add('Bram'), 'Bram', { survivalDie: 4 });
    party.do(boon({ kind: 'expert-forager' }, party.id('Ada'))).do(DO_JOBS, [20, party.id(name)]);
    expect(party.c.members.map((member) => member.survivalDie)).toEqual(dice);
  });
});
