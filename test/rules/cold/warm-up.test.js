import { describe, expect, it } from 'vitest';
import { Party } from '../../party';

describe('water.frigid', () => {
  it.each([
    [20, true, 0],
    [19, true, 1],
    [20, false, 10],
  ])('warms up CON %i, by a fire: %s, in %i minutes', (con, byFire, minutes) => {
    const gear = { 'Cold weather clothing': 2, Firewood: 5 };
    const party = new Party().add('Ada', { scores: { con }, gear }).intoTheWild();
    const [members, start] = [[party.id('Ada')], party.c.now];
    party
      .do({ type: 'fallIntoWater', members })
      .do({ type: 'climbOut', members })
      .do({ type: 'warmUp', byFire });
    expect(party.c.now - start).toBe(minutes);
    expect(party.member('Ada')).toMatchObject({ soaking: null, wetMinutes: 0 });
  });
});
