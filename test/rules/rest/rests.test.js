import { describe, expect, it } from 'vitest';
import { Party } from '../../party';
import { BEDDED, boon, clockOf, DRESSED, levels, LONG_REST, setTime, TENTED, viewOf } from '../scenes';

const pool = (sides, total, spent = 0) => ({ sides, total, spent });
const wounded = (sheet) =>
  new Party()
    .add('Ada', { level: 5, maxHp: 40, gear: TENTED, ...sheet })
    .intoTheWild()
    .set('Ada', { hp: 10 });
const spend = (party, dice, totals) =>
  party.do({ type: 'shortRest', hitDice: { [party.id('Ada')]: dice } }, totals);

describe('rest.short', () => {
  it('takes an hour, and heals each Hit Die’s roll plus CON', () => {
    const party = spend(
      wounded({ scores: { con: 14 }, hitDice: [pool(10, 2), pool(6, 3)] }),
      [10, 6],
      [12, 3],
    );
    expect(party.asked.map((ask) => ask.roll)).toEqual(['1d10 + 2', '1d6 + 2']);
    expect(party.member('Ada')).toMatchObject({ hp: 25, hitDice: [{ spent: 1 }, { spent: 1 }] });
    expect(clockOf(party)).toBe('09:00');
  });

  it('gives pact slots back, and no others', () => {
    const warlock = { slots: [{ total: 2, spent: 1 }], pactSlots: { level: 2, total: 2, spent: 0 } };
    const party = wounded(warlock);
    party.do({ type: 'setCondition', member: party.id('Ada'), slotsSpent: [1, 2] });
    expect(party.member('Ada').pactSlots.spent).toBe(2);
    expect(spend(party, [], []).member('Ada')).toMatchObject(warlock);
    expect(party.g.lastRest.gains[0].slots).toBe(2);
  });

  it('never harms, and never heals past the maximum', () => {
    expect(spend(wounded({ scores: { con: 6 } }), [8], [-1]).member('Ada').hp).toBe(10);
    expect(spend(wounded({ maxHp: 12 }), [8], [8]).member('Ada').hp).toBe(12);
  });

  it('loses hunger’s share', () => {
    expect(spend(wounded().set('Ada', { daysWithoutFood: 2 }), [8, 8], [4, 7]).member('Ada').hp).toBe(18);
  });

  it('lets more dice be spent one at a time, while there are any', () => {
    const party = spend(wounded({ level: 2 }), [8], [4]);
    const another = { type: 'spendAnotherHitDie', member: party.id('Ada'), sides: 8 };
    expect(party.do(another, [5]).member('Ada').hp).toBe(19);
    expect(() => party.do(another)).toThrow('no d8 left');
  });
});

describe('rest.long', () => {
  it('gives nothing to a member who starts it at 0 HP', () => {
    const party = wounded().set('Ada', { hp: 0, exhaustion: levels(1) });
    party.do({ type: 'stabilise', member: party.id('Ada') }, [1]).do(LONG_REST);
    expect(party.member('Ada').hp).toBe(1);
    expect(party.member('Ada').exhaustion).toHaveLength(1);
  });

  it('offers to wait until they wake, after which it heals them', async () => {
    const party = wounded().add('Bram', { gear: BEDDED }).do(setTime(22)).set('Ada', { hp: 0 });
    party.do({ type: 'stabilise', member: party.id('Ada') }, [3]);
    const { vigil, sleepers } = await viewOf(party, 'rest');
    expect(vigil).toEqual({ until: 'Until 01:00' });
    expect(sleepers[0].shortfalls).toEqual(['A rest begun at 0 HP gives nothing.']);
    expect(clockOf(party.do({ type: 'waitToWake' }))).toBe('01:00');
    expect(party.do(LONG_REST).member('Ada').hp).toBe(40);
  });

  // Twilight is from 10:00 to 14:00. In warm clothing the save is DC 8 by day and 12 by night.
  it.each([
    [22, 4 * 60, 12 * 60, 12],
    [22, 60, 12 * 60, 12],
    [8, 3 * 60, 10, 8],
    [22, 60, 9 * 60, 8],
  ])('begun at %d:00 and broken after %d minutes for %d, asks for DC %d', (hour, slept, minutes, dc) => {
    const party = wounded({ gear: DRESSED })
      .do(boon({ kind: 'needs-no-food' }))
      .do(setTime(hour));
    party.do({ type: 'longRest', interruptAfter: slept }).do({ type: 'halt', minutes });
    expect(party.do(LONG_REST, [true]).asked[0].dc).toBe(dc);
  });

  it('lets the app choose a new watch for a member who is down when it is interrupted', () => {
    const party = wounded().add('Bram', { gear: BEDDED }).do({ type: 'longRest', interruptAfter: 60 });
    party.set('Bram', { hp: 0 }).do({ type: 'setRota', rota: null });
    expect(party.g.rest.rota).toEqual([party.id('Ada')]);
  });

  it('clears exhaustion before it heals, so the whole maximum comes back, with the slots', () => {
    const party = wounded({ slots: [{ total: 4, spent: 3 }] })
      .set('Ada', { exhaustion: levels(4) })
      .do(LONG_REST);
    expect(party.member('Ada')).toMatchObject({ hp: 40, exhaustion: [], slots: [{ spent: 0 }] });
    expect(clockOf(party)).toBe('16:00');
  });

  it.each([
    [[pool(8, 5, 5)], [3]],
    [[pool(8, 1, 1)], [0]],
    [[pool(8, 6, 1)], [0]],
    [
      [pool(6, 3, 3), pool(10, 3, 2)],
      [2, 0],
    ],
  ])('gives back half of %j, leaving %j spent', (hitDice, spent) => {
    expect(
      wounded({ hitDice })
        .do(LONG_REST)
        .member('Ada')
        .hitDice.map((dice) => dice.spent),
    ).toEqual(spent);
  });

  it('goes on after an interruption, which does not count as rest', () => {
    const party = wounded()
      .do({ ...LONG_REST, interruptAfter: 180 })
      .do({ type: 'afterFight', minutes: 20, members: [] });
    expect(party.member('Ada').hp).toBe(10);
    expect([party.do(LONG_REST).member('Ada').hp, clockOf(party)]).toEqual([40, '16:20']);
  });

  it.each([
    [59, true, [], { hp: 10, exhaustion: ['march'] }],
    [60, true, [6], { hp: 16, exhaustion: [] }],
    [400, false, [], { hp: 10, exhaustion: ['march'] }],
  ])('given up after %i minutes (as a short rest: %s)', (interruptAfter, asShort, rolls, after) => {
    const party = wounded()
      .set('Ada', { exhaustion: ['march'] })
      .do({ ...LONG_REST, interruptAfter });
    party.do({ type: 'giveUpRest', asShortRest: asShort ? { [party.id('Ada')]: [8] } : null }, rolls);
    expect(party.member('Ada')).toMatchObject(after);
  });

  it('ends with a morning report', async () => {
    const { report } = await viewOf(
      wounded({ gear: DRESSED }).do(setTime(22)).do(LONG_REST, [5, 20]),
      'rest',
    );
    expect(report.rows[0].outcome.map((badge) => badge.text)).toEqual(['+30 HP', '20 cold damage']);
  });
});

describe('rest.short, when someone falls in it', () => {
  it('is broken off at that minute, and gives nothing', () => {
    const party = new Party().add('Ada').add('Bram', { gear: {} }).intoTheWild().set('Ada', { hp: 1 });
    party.set('Bram', { exhaustion: Array(5).fill('march') }).do({ type: 'halt', minutes: 40 });
    const began = party.c.now;
    // His hour in the cold is up 20 minutes in, and a failed save is his sixth level.
    party.do({ type: 'shortRest', hitDice: { [party.id('Ada')]: [8] } }, [false]);
    expect([party.c.now - began, party.stopped, party.g.rest]).toEqual([20, 'Bram is dead.', null]);
    expect(party.member('Ada')).toMatchObject({ hp: 1, hitDice: [{ spent: 0 }] });
    expect(party.told).toContain('The short rest is broken off after 20 minutes.');
  });
});
