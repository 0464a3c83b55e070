import { describe, expect, it } from 'vitest';
import { runCommand } from '../../../src/engine/run';
import { Party } from '../../party';
import { clockOf, halt, levels, lucky, setTime, travel } from '../scenes';

const LEAVE = { type: 'leaveToTheDice' };
const HAIL = { type: 'runHail', rounds: 1 };

const pair = (house) => new Party({ house }).add('Ada', { maxHp: 26 }).add('Bram');
const down = () => pair().set('Ada', { hp: 0 });
const stabilised = (party, hours) => party.do({ type: 'stabilise', member: party.id('Ada') }, [hours]);
const swimming = (party = pair()) => party.do({ type: 'fallIntoWater', members: [party.id('Ada')] });
const hitAda = (ask) => (ask.name === 'Ada' ? 1 : 100);
const lastTold = (party) => party.journal.at(-1).text;

describe('health.hit-points', () => {
  it('has someone stable at 12:00, with a d4 of 3, awake with 1 HP at 15:00', () => {
    const party = stabilised(down().do(setTime(12)), 3).do({ type: 'halt', minutes: 179 });
    expect(party.member('Ada').hp).toBe(0);
    party.do({ type: 'halt', minutes: 1 });
    expect([clockOf(party), party.member('Ada').hp, party.member('Ada').deathSaves]).toEqual([
      '15:00',
      1,
      null,
    ]);
  });

  it('rolls the hours as time first passes, for someone who was stable without them', () => {
    const party = down();
    party.member('Ada').deathSaves.stable = true;
    party.do(halt(4), [2]);
    expect(party.journal.find(({ text }) => text === 'Ada wakes with 1 HP.').at).toBe(party.c.now - 120);
  });

  it('kills someone dying who is hit by hail in three rounds', () => {
    const party = down().intoTheWild().do({ type: 'startHail', size: 'small', rounds: 10 });
    expect(party.do(HAIL, hitAda).do(HAIL, hitAda).member('Ada').deathSaves.failures).toBe(2);
    expect([party.do(HAIL, hitAda).member('Ada').dead, party.stopped]).toEqual([true, 'Ada is dead.']);
  });

  it('ends being stable at any damage, with one save failed', () => {
    const party = stabilised(down(), 1);
    party.do({ type: 'takeFireDamage', member: party.id('Ada'), damage: 1 });
    expect(party.member('Ada').deathSaves).toEqual({ successes: 0, failures: 1, stable: false });
    expect(party.stopped).toBe('Ada is dying.');
  });

  it('takes loot and a line of story on the fight sheet, and puts a death down to the fight', () => {
    const party = pair();
    const { gp } = party.g.purse;
    party.do({
      type: 'afterFight',
      minutes: 5,
      foe: 'a yeti',
      story: 'Bram held the pass.',
      members: [{ member: party.id('Bram'), dead: true }],
      loot: [
        {
          ware: party.c.house.catalogue.find(({ name }) => name === 'Torch'),
          count: 3,
          holder: party.id('Ada'),
        },
      ],
      coins: { pp: 0, gp: 12, sp: 0, cp: 0 },
    });
    expect([party.poundsOf('Torch'), party.g.purse.gp - gp]).toEqual([3, 12]);
    expect(party.told).toContain('A fight with a yeti takes 5 minutes. Bram held the pass.');
    expect(party.told).toContain('Bram dies in the fight with a yeti.');
  });

  it('tells of the HP that a halved maximum leaves, and of none where nothing changed', () => {
    const party = pair().set('Ada', { exhaustion: levels(4) });
    expect(lastTold(party)).toBe('Ada: 26 to 13 HP and exhaustion 0 to 4 (cold).');
    const entries = party.journal.length;
    expect(party.set('Ada', { hp: 20 }).journal).toHaveLength(entries);
    expect(lastTold(party.set('Ada', { hp: 5 }).set('Ada', { hp: 20 }))).toBe('Ada: 5 to 13 HP.');
  });

  it('gives the dead no HP unless they are brought back', () => {
    const party = pair().set('Ada', { dead: true });
    expect(() => party.set('Ada', { hp: 10 })).toThrow('Ada is dead.');
    expect(lastTold(party.set('Ada', { hp: 10, dead: false }))).toBe(
      'Ada: brought back to life and 0 to 10 HP.',
    );
  });

  it('names what killed someone at exhaustion 6', () => {
    expect(pair().set('Ada', { exhaustion: [...levels(5), 'hunger'] }).told).toContain('Ada dies of hunger.');
  });
});

describe('time.clock', () => {
  const LONG_STEPS = [
    { type: 'runTheDay' },
    travel(1),
    halt(1),
    { type: 'passEvening' },
    { type: 'longRest' },
  ];

  it.each(LONG_STEPS)('does not start %j while anyone is dying or in the water', (step) => {
    expect(() => down().headFor(20, 'road').do(step)).toThrow('Ada is dying.');
    expect(() => swimming().headFor(20, 'road').do(step)).toThrow('Get Ada out of the water');
  });

  it('lets the minutes in the water pass as far as the next save', () => {
    expect(() => swimming().do({ type: 'halt', minutes: 12 })).toThrow('out of the water');
    expect(swimming().do({ type: 'halt', minutes: 11 }, lucky).asked).toHaveLength(1);
  });

  it.each([
    [[9, 10, 9, 9], { dead: true }],
    [[10, 10, 10, 2], { hp: 0, deathSaves: { stable: true, wakesIn: 120 } }],
    [[9, 20], { hp: 1 }],
  ])('rolls %j for the dying who are left to the dice, and is then free', (rolls, end) => {
    const party = down().do(LEAVE, rolls);
    expect(party.member('Ada')).toMatchObject(end);
    expect(clockOf(party.do(halt(1)))).toBe('09:00');
  });

  it('runs over someone left in the water, and still stops at exhaustion 3', () => {
    const party = swimming().do(LEAVE).do(halt(1), [false, false, false]);
    expect([clockOf(party), party.stopped]).toEqual(['08:13', 'Ada is at exhaustion 3.']);
  });

  it.each([travel(1), { type: 'runTheDay' }])(
    'refuses %j with nowhere to go before a rest is given up for it',
    (step) => {
      const party = pair().intoTheWild().do({ type: 'longRest', interruptAfter: 240 }, lucky);
      expect(() => runCommand(party.c, step)).toThrow('Choose a destination first.');
    },
  );

  it('refuses travel in a hailstorm before it asks for the day’s distance', () => {
    const party = pair({ distance: 'daily' }).headFor(20, 'road');
    party.do({ type: 'startHail', size: 'small', rounds: 3 });
    expect(() => runCommand(party.c, travel(1))).toThrow('The clock waits for the hailstorm.');
  });
});
