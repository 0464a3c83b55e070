import { describe, expect, test } from 'vitest';
import { skillModifiers } from '../../../src/rules/checks/checks';
import { bonusOf } from '../../../src/rules/basics/dice/results';
import { worthOf } from '../../../src/rules/state/coins';
import { agendaOf } from '../../../src/views/calendar/agenda';
import { membersSeen } from '../../../src/views/players/party';
import { Party } from '../../party';
import { clockQueries } from '../../../src/views/clock';
import { setTime } from '../scenes';
import { split } from './five';

const MEAL = { type: 'serveMeal' };

function withGuide(gp, { diceMode = 'app', ownKit = true } = {}) {
  const party = new Party({ diceMode }).add('Ada');
  party.g.purse.gp = gp;
  return party.do({ type: 'hireGuide', name: 'Sunniva', wageCp: 200, survival: 6, ownKit });
}

const books = (party) => [worthOf(party.g.purse), party.member('Sunniva').wagesOwedCp];
const toHer = (party, type) => party.do({ type, member: party.id('Sunniva') }, () => null);

describe('party.hirelings', () => {
  test('a guide is one member, with the Survival bonus that was typed', () => {
    const party = withGuide(0);
    expect(bonusOf(skillModifiers(party.c, party.member('Sunniva'), 'survival'))).toBe(6);
    expect(party.c.towns.craftsmen).toEqual([]);
  });

  test('she takes a free seat, and so does not hold a sled to a walk', () => {
    const party = new Party().add('Ada').do({ type: 'addTeam', dogs: 6 }).do({ type: 'balanceLoads' });
    party.do({ type: 'hireGuide', name: 'Sunniva', wageCp: 200, survival: 6, ownKit: true });
    expect(party.member('Sunniva').seat?.on).toBe(party.c.vehicles[0].id);
  });

  test('she is paid at each meal, in the wild too, and what is not paid is owed', () => {
    const party = withGuide(3).intoTheWild();
    expect(books(party.do(MEAL))).toEqual([100, 0]);
    expect(books(party.do({ type: 'halt', minutes: 24 * 60 }, () => null).do(MEAL))).toEqual([0, 100]);
    party.g.purse.gp = 5;
    expect(books(toHer(party, 'payWages'))).toEqual([400, 0]);
  });

  test.each([
    [4, { meals: 'skip', paysWages: true }, [400, 0]],
    [4, { meals: 'serve', paysWages: true }, [400, 0]],
    [8, { paysWages: true }, [0, 400]],
    [4, {}, [1000, 0]],
    [101, { paysWages: true }, [0, 19_000]],
  ])('a clock set on to day %i with %j leaves the purse and her back wages at %j', (day, ruling, after) => {
    expect(books(withGuide(10).do({ ...setTime(8, day), ...ruling }))).toEqual(after);
  });

  test('no day is paid twice when the clock goes back and on again', () => {
    const party = withGuide(10);
    for (const day of [3, 2, 3]) party.do({ ...setTime(8, day), paysWages: true });
    expect(books(party)).toEqual([600, 0]);
  });

  test('the clock’s form gives what her wage and the kennels for 4 dogs come to in 3 days', () => {
    const party = withGuide(10).do({ type: 'addTeam', dogs: 4 });
    const label = clockQueries.clockWages(party.c, party.g, { setting: setTime(8, 4) });
    expect(label).toBe('Pay 7 gp 2 sp in wages and board for the time skipped');
    expect(books(party.do({ ...setTime(8, 4), paysWages: true }))).toEqual([280, 0]);
  });

  test('her own group’s purse pays', () => {
    const party = split(withGuide(20), ['Sunniva']).do({ type: 'halt', minutes: 11 * 60 });
    expect(party.c.groups.map(({ purse }) => worthOf(purse))).toEqual([1000, 800]);
  });

  test('she is fed and paid once on a day when she joins a group that has eaten early', () => {
    const party = split(withGuide(20, { ownKit: false }).intoTheWild(), ['Sunniva']);
    party.give(party.id('Ada'), { 'Dried rations': 10 }).do(MEAL);
    party.do({ type: 'joinGroup', other: party.c.groups[1].id });
    party.do({ type: 'halt', minutes: 12 * 60 }, () => null);
    expect(books(party)).toEqual([1800, 0]);
    expect(party.member('Sunniva').daysWithoutFood).toBe(0);
    expect(party.c.items.find(({ name }) => name === 'Dried rations').count).toBe(8);
  });

  test('the dead and the absent draw nothing', () => {
    expect(books(withGuide(3).set('Sunniva', { dead: true }).do(MEAL))).toEqual([300, 0]);
    const party = withGuide(3);
    expect(books(party.do({ type: 'setAway', member: party.id('Sunniva'), away: true }).do(MEAL))).toEqual([
      300, 0,
    ]);
  });

  test('her wage is on the calendar', () => {
    const { c } = withGuide(3);
    expect(agendaOf(c, c.firstDay, 1)[0]).toMatchObject([{ name: 'Wages, 2 gp', detail: 'Sunniva' }]);
  });

  test('dismissed, she takes her own kit, leaves the party’s, and what she is owed is a debt in the town', () => {
    const party = withGuide(0).do(MEAL);
    toHer(party.give(party.id('Sunniva'), { Firewood: 5 }), 'dismissHireling');
    expect(party.c.items.map(({ name }) => name)).toEqual(['Cold weather clothing', 'Firewood']);
    expect([party.c.members.length, party.c.towns.owedCp]).toEqual([1, { [party.g.at]: 200 }]);
  });

  test.each([
    ['players', ['Ada']],
    ['table', ['Ada', 'Sunniva']],
  ])('with the dice on “%s”, the table is asked to roll for %j', (diceMode, asked) => {
    const party = withGuide(0, { diceMode, ownKit: false }).intoTheWild().set('Ada', { wet: true });
    party.do({ type: 'halt', minutes: 60 }, () => true);
    expect(party.asked.map(({ name }) => name)).toEqual(asked);
  });

  test('players see how she fares, and none of her numbers', () => {
    const party = withGuide(0).set('Sunniva', { hp: 11 });
    const [, guide] = membersSeen(party.c, party.g);
    expect(guide.hp).toMatchObject({ text: 'Bloodied', share: 0.5 });
  });

  test('her Survival Die is told to the DM alone', () => {
    const party = withGuide(0)
      .intoTheWild()
      .do({ type: 'setHouseRule', path: 'food', value: 'survival-die' });
    const told = party.do(MEAL).journal.filter(({ text }) => text.includes('’s Survival Die'));
    expect(told.map(({ who, to }) => [who[0].name, to])).toEqual([
      ['Ada', 'all'],
      ['Sunniva', 'dm'],
    ]);
  });
});
