import { describe, expect, it } from 'vitest';
import { Party } from '../../party';
import { clockOf, halt, levels, lucky, travel, viewOf } from '../scenes';

const worn = (exhaustion, house) => new Party({ house }).add('Ada', { maxHp: 31 }).set('Ada', { exhaustion });

describe('exhaustion.ladder', () => {
  const rowOf = async (party) => (await viewOf(party, 'party')).members[0];

  it('makes 31 of 31 HP 15 of 15 at level 4, and 15 of 31 back at level 3', async () => {
    const party = worn(levels(4));
    expect(await rowOf(party)).toMatchObject({ hp: 15, maxHp: 15 });
    expect(await rowOf(party.set('Ada', { exhaustion: levels(3) }))).toMatchObject({ hp: 15, maxHp: 31 });
  });

  it.each([
    ['2014', 0, 30, [1, 0], [1, 0]],
    ['2014', 1, 30, [2, 0], [1, 0]],
    ['2014', 2, 15, [2, 0], [1, 0]],
    ['2014', 3, 15, [2, 0], [2, 0]],
    ['2024', 1, 25, [1, -2], [1, -2]],
    ['2024', 4, 10, [1, -8], [1, -8]],
  ])(
    '%s level %i walks %i ft, with d20s and modifier %j on checks and %j on saves',
    async (ladder, level, feet, check, save) => {
      const party = worn(levels(level), { ladder }).set('Ada', { wet: true }).headFor(9, 'mountain');
      expect(await rowOf(party)).toMatchObject({
        maxHp: 31,
        figures: expect.arrayContaining([expect.objectContaining({ value: `${feet} ft` })]),
      });
      const rolls = party.do(travel(1), [null, null]).journal.flatMap((entry) => entry.rolls);
      expect(rolls.map(({ faces, total, kept }) => [faces.length, total - kept])).toEqual([check, save]);
    },
  );

  it('leaves a member unconscious and unable to walk at 5', () => {
    const party = worn(levels(5)).intoTheWild().headFor(1, 'road');
    expect(() => party.do(travel(1))).toThrow('walk');
    expect(party.do(halt(1), [true]).asked[0].notes).toContain('Unconscious');
  });

  it.each(['2014', '2024'])('adds all causes up, and kills at 6 on the %s ladder', (ladder) => {
    const party = worn(['hunger', 'march', 'thirst', 'other', 'water'], { ladder }).set('Ada', { wet: true });
    party.intoTheWild().do(halt(5), [false]);
    expect([party.member('Ada').dead, clockOf(party)]).toEqual([true, '09:00']);
  });
});

describe('exhaustion.recovery', () => {
  it.each([
    [['cold', 'cold', 'hunger'], 'shortRest', 'all', ['hunger']],
    [['cold', 'cold', 'cold', 'hunger'], 'shortRest', 'all', ['cold', 'cold', 'cold', 'hunger']],
    [['cold', 'cold', 'cold', 'hunger'], 'longRest', 'all', ['hunger']],
    [['march', 'thirst', 'comfort'], 'shortRest', 'all', ['thirst', 'comfort']],
    [['march', 'thirst', 'comfort', 'water', 'burial'], 'longRest', 'all', ['thirst']],
    [['cold', 'cold', 'hunger'], 'longRest', 'one-level', ['cold', 'hunger']],
    [['cold'], 'shortRest', 'one-level', ['cold']],
  ])('takes %j through a %s (%s) to %j', (before, type, recovery, after) => {
    expect(worn(before, { recovery }).do({ type }).member('Ada').exhaustion).toEqual(after);
  });

  it.each(['shortRest', 'longRest'])(
    'clears nothing in a %s that called for a save against the cold',
    (type) => {
      const party = worn(['march'], { coldAsleep: { exposure: true, camp: false } }).set('Ada', {
        wet: true,
      });
      expect(party.intoTheWild().do({ type }, lucky).member('Ada').exhaustion).toEqual(['march']);
    },
  );
});

describe('health.hit-points', () => {
  const down = () => worn([]).set('Ada', { hp: 0 });

  it.each([
    [[10, 9, 10, 9, 10], { hp: 0, dead: false, deathSaves: { stable: true } }],
    [[9, 19, 2, 9], { dead: true }],
    [[1], { dead: false, deathSaves: { failures: 2 } }],
    [[9, 1], { dead: true }],
    [[1, 20], { hp: 1, deathSaves: null }],
  ])('ends death saves of %j in %j', (faces, end) => {
    const party = down();
    for (const face of faces) party.do({ type: 'rollDeathSaves' }, (ask) => (ask.dc ? face : 1));
    expect(party.member('Ada')).toMatchObject(end);
  });

  it('stops the clock at 0 HP, and lets the DM stabilise or heal', () => {
    const party = down();
    expect(party.stopped).toBe('Ada is down.');
    party.do({ type: 'stabilise', member: party.id('Ada') }, [1]);
    expect(() => party.do({ type: 'rollDeathSaves' })).toThrow('Nobody is dying');
    expect(party.set('Ada', { hp: 4 }).member('Ada')).toMatchObject({ hp: 4, deathSaves: null });
  });

  it('leaves the dead out of the hourly and daily rules until they are brought back', () => {
    const party = worn(levels(6)).set('Ada', { wet: true }).intoTheWild().do(halt(24));
    expect(party.set('Ada', { dead: false }).member('Ada')).toMatchObject({
      dead: false,
      hp: 1,
      daysWithoutFood: 0,
    });
    expect(party.do(halt(1), lucky).asked).toHaveLength(1);
  });

  it('takes a fight’s minutes, HP and losses on one sheet', () => {
    const party = new Party().add('Ada', { gear: { Torch: 5 } });
    party.do({
      type: 'afterFight',
      minutes: 10,
      members: [{ member: party.id('Ada'), hp: 3 }],
      losses: [{ item: party.c.items[0].id, count: 2 }],
    });
    expect([clockOf(party), party.member('Ada').hp, party.poundsOf('Torch')]).toEqual(['08:10', 3, 3]);
  });
});
