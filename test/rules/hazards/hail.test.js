import { describe, expect, it } from 'vitest';
import { sum } from '../../../src/rules/basics/sums';
import { sceneView, travellers } from './scenes';

const ROUND = { type: 'runHail', rounds: 1 };

function underHail(size, sheet = {}, rounds = 10) {
  return travellers([])
    .add('Ada', { maxHp: 50, ...sheet })
    .do({ type: 'startHail', size, rounds });
}

describe('hail.damage', () => {
  it.each([
    ['none', ['1d4', '1d6', '1d8']],
    ['light', ['1d4 − 1', '1d6 − 1', '1d8 − 1']],
    ['medium', ['1d4 − 2', '1d4', '1d6']],
  ])('rolls by the table against armor: %s', (armor, dice) => {
    const rolls = ['small', 'medium', 'large'].map(
      (size) => underHail(size, { armor }).do(ROUND, [50, 1]).asked[1].roll,
    );
    expect(rolls).toEqual(dice);
  });

  it('cannot hurt heavy armor', () => {
    expect(underHail('large', { armor: 'heavy' }).do(ROUND).asked).toEqual([]);
  });

  it('never does less than 0, and allows for that in what to expect', () => {
    const party = underHail('small', { armor: 'medium' });
    // Half of (0 + 0 + 1 + 2) / 4.
    expect(sceneView(party).rows[0].outlook.text).toBe('0.38 a round');
    expect(party.do(ROUND, [1, -1]).member('Ada').hp).toBe(50);
  });

  it.each([
    ['open', 50],
    ['partial', 25],
    ['curled', 50],
  ])('hits someone %s and unarmored on a d100 up to its chance', (cover, chance) => {
    const party = underHail('large').do({ type: 'takeCover', member: null, cover });
    expect(
      party
        .do(ROUND, [chance + 1])
        .do(ROUND, [chance, 8])
        .member('Ada').hp,
    ).toBe(42);
  });

  it.each([
    ['curled', { armor: 'light' }],
    ['curled', { shield: true }],
    ['sheltered', {}],
  ])('spares someone %s with %o', (cover, sheet) => {
    expect(underHail('large', sheet).do({ type: 'takeCover', member: null, cover }).do(ROUND).asked).toEqual(
      [],
    );
  });

  it('starts those in a tent under shelter', () => {
    const party = travellers([])
      .add('Ada', { gear: { 'Canvas tent': 1 } })
      .do({ type: 'makeCamp' });
    expect(sceneView(party.do({ type: 'startHail', size: 'large', rounds: 3 })).rows[0].cover).toBe(
      'sheltered',
    );
  });

  it('does an unarmored member 2.25 a round with large stones', () => {
    const party = travellers([], { diceMode: 'app' }).add('Ada', { maxHp: 9999 });
    expect(sceneView(underHail('large')).rows[0].outlook.text).toBe('2.25 a round');
    const storms = Array.from({ length: 60 }, () => {
      party.set('Ada', { hp: 9999 }).do({ type: 'startHail', size: 'large', rounds: 100 });
      return 9999 - party.do({ type: 'runHail', rounds: 100 }).member('Ada').hp;
    });
    // Three standard errors are 0.11.
    expect(Math.abs(sum(storms, (damage) => damage) / 6000 - 2.25)).toBeLessThan(0.11);
  }, 60_000);

  it('stops for the DM when someone goes down', () => {
    const party = underHail('large', { maxHp: 8 }).do({ type: 'runHail', rounds: 10 }, [99, 1, 8]);
    expect([party.stopped, sceneView(party).fallen]).toEqual(['Ada is down.', 2]);
  });

  it('hands back its time in whole minutes, with a summary', () => {
    const party = underHail('small', {}, 11);
    const { now } = party.c;
    party.do({ type: 'runHail', rounds: 100 }, () => 2);
    expect(party.c.now).toBe(now + 2);
    expect(party.journal.at(-1)).toMatchObject({
      text: 'The hail stops after 11 rounds.',
      details: ['Ada took 22 bludgeoning damage.'],
    });
  });
});
