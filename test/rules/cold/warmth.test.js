import { describe, expect, it } from 'vitest';
import { save, check } from '../../../src/rules/checks/checks';
import { speedOf } from '../../../src/rules/travel/stride';
import { Party } from '../../party';
import {
  boon,
  clockOf,
  counters,
  DO_JOBS,
  DRESSED,
  fire,
  halt,
  LONG_REST,
  lucky,
  setCounters,
  setJob,
  travel,
  WARMTH,
} from '../scenes';

function chilled(warmth, { gear = DRESSED, con = 12, ...sheet } = {}) {
  const party = new Party({ house: WARMTH }).add('Ada', { gear, scores: { con }, ...sheet });
  return setCounters(party.intoTheWild().do(fire('none')), 'Ada', { warmth });
}

function sheltered(shelter) {
  const party = chilled(10, { gear: { ...DRESSED, Firewood: 30 } }).do({ type: 'makeCamp' });
  if (shelter.endsWith('tent')) party.give(party.id('Ada'), { [shelter]: 1 });
  else if (['windbreak', 'snow-cave'].includes(shelter)) setJob(party, 'Ada', shelter).do(DO_JOBS);
  else party.do({ type: 'setSite', site: shelter });
  return setCounters(party, 'Ada', { warmth: 10 });
}

const warmthOf = (party) => counters(party).warmth;

describe('cold.warmth, camp.shelter and camp.fire', () => {
  it.each([
    ['calm', 'Canvas tent', 1, 1],
    ['calm', 'open', 2, 1],
    ['howling', 'Canvas tent', 2, 1],
    ['howling', 'windbreak', 3, 1],
    ['blizzard', 'Fur tent', 3, 1],
    ['blizzard', 'deep-cave', 1, 1],
    ['calm', 'Fur tent', 0, 0],
    ['blowing', 'open', 0, -1],
    ['blowing', 'open', 2, 1],
    ['howling', 'open', 3, -2],
    ['ice-storm', 'snow-cave', 0, -2],
    ['blizzard', 'snow-cave', 3, 1],
    ['blizzard', 'shallow-cave', 0, -2],
    ['blizzard', 'building', 0, 0],
  ])('%s, %s, %d lb of wood: %d an hour', (weather, shelter, lb, change) => {
    const party = sheltered(shelter)
      .weather(weather, 1)
      .do(fire(lb ? 'now' : 'none', lb || 1));
    expect(warmthOf(party.do(halt(1)))).toBe(10 + change);
  });

  it.each(['open', 'windbreak'])('costs 1d4 more in severe weather, with no fire, for %s', (shelter) => {
    const party = sheltered(shelter).weather('blizzard', 1).do(fire('now', 5)).do(halt(1), [3]);
    expect([warmthOf(party), party.poundsOf('Firewood')]).toEqual([3, 30]);
  });

  it.each([
    ['once a storm', false, [3], 30 - 12 - 3],
    ['each hour in Merciless', true, [3, 1, 2], 30 - 12 - 6],
  ])('takes the 1d4 %s', (_, stormDieEachHour, rolls, left) => {
    const party = chilled(30, { con: 20 }).house({ stormDieEachHour }).weather('blizzard', 3);
    expect(warmthOf(party.do(halt(3), rolls))).toBe(left);
  });

  it('takes the 1d4 again in the next storm', () => {
    const party = chilled(30, { con: 20 }).weather('ice-storm', 1).weather('ice-storm', 2, 2);
    expect(warmthOf(party.do(halt(4), [3, 2]))).toBe(30 - 12 - 1 - 5);
  });

  it('lets an open fire burn in howling winds where warmth is off', () => {
    const party = new Party()
      .add('Ada', { gear: { ...DRESSED, Firewood: 5 } })
      .intoTheWild()
      .do({ type: 'makeCamp' });
    expect(party.weather('howling', 2).do(fire('now')).do(halt(2)).poundsOf('Firewood')).toBe(3);
  });

  it('gives CON 13 19 points, and a cloak 5 more, once, that must be earned', () => {
    const party = new Party({ house: WARMTH }).add('Ada', { scores: { con: 13 } });
    expect(warmthOf(party.give(party.id('Ada'), { 'Heavy fur cloak': 2 }))).toBe(19);
    expect(warmthOf(setCounters(party, 'Ada', { warmth: 0 }).do(halt(1)))).toBe(24);
    expect(warmthOf(party.do(halt(1)))).toBe(24);
  });

  it.each([
    [{}, null, 6],
    [DRESSED, 'cold-resistance', 9],
    [{}, 'cold-resistance', 8],
    [{}, 'cold-immunity', 10],
  ])('leaves %j with %s, of 10, after a howling hour: %d', (gear, kind, left) => {
    const party = chilled(10, { gear }).weather('howling', 1);
    if (kind) party.do(boon({ kind }, party.id('Ada')));
    expect(warmthOf(party.do(halt(1)))).toBe(left);
  });

  it('doubles the loss in wet clothing, and builds up by the minute', () => {
    expect(warmthOf(chilled(10).set('Ada', { wet: true }).do(halt(0.25)))).toBe(9.5);
  });

  it('gives a point for each HP of fire damage', () => {
    const party = chilled(10);
    party.do({ type: 'takeFireDamage', member: party.id('Ada'), damage: 4 });
    expect([warmthOf(party), party.member('Ada').hp]).toEqual([14, 5]);
  });
});

describe('cold.warmth-zero', () => {
  it('takes 1 warmth and CON 12 to 0 and CON 11 in a moderate hour, stopping the clock at 0', () => {
    const party = chilled(1, { level: 3 }).weather('howling', 1).do(halt(1));
    expect([clockOf(party), party.stopped]).toEqual(['08:30', 'Ada has no warmth left.']);
    expect(counters(party.do(halt(0.5)))).toMatchObject({ warmth: 0, con: 11 });
    // 21 HP at level 3, less one for each level.
    expect(party.member('Ada').hp).toBe(18);
    expect(warmthOf(setCounters(party, 'Ada', { warmth: 18 }))).toBe(18);
  });

  it('halves speed, once with exhaustion, and hampers only STR, DEX and CON checks', () => {
    const party = chilled(0);
    const [ada, call] = [party.member('Ada'), { rule: 'cold.warmth-zero', dc: 10, why: '' }];
    const tests = [
      ...['athletics', 'stealth', 'survival'].map((skill) => check(party.c, ada, skill, call)),
      save(party.c, ada, 'con', call),
    ];
    expect(tests.map((test) => test.disadvantages.length)).toEqual([1, 1, 0, 0]);
    expect(speedOf(party.c, ada).feet).toBe(15);
    expect(speedOf(party.set('Ada', { exhaustion: ['cold', 'cold'] }).c, party.member('Ada')).feet).toBe(15);
  });

  it('has saves follow the lowered score', () => {
    const party = setCounters(chilled(5, { gear: {} }), 'Ada', { con: 7 }).house({
      coldAwake: { exposure: true },
    });
    expect(party.do(halt(1), lucky).asked[0].roll).toMatch(/^[−-]2/);
  });

  it('takes the frozen out of the hourly rules in the minute that they die', () => {
    const party = setCounters(chilled(0, { gear: {} }), 'Ada', { con: 1 }).house({
      coldAwake: { exposure: true },
    });
    expect(party.do(halt(0.25)).do(halt(1)).member('Ada')).toMatchObject({ dead: true, coldMinutes: 0 });
    const walker = setCounters(chilled(8), 'Ada', { con: 1 })
      .do(boon({ kind: 'needs-no-food' }))
      .headFor(50, 'road');
    expect(walker.do(travel(8)).do(travel(1)).member('Ada').dead).toBe(true);
  });

  it('kills at CON 0', () => {
    const party = setCounters(chilled(0), 'Ada', { con: 2 }).do(halt(5));
    expect([party.member('Ada').dead, clockOf(party)]).toEqual([true, '10:00']);
  });

  it.each([
    [0, 9],
    [1, 10],
  ])('after a long rest that ends at %d warmth, leaves CON 9 at %d', (warmth, con) => {
    const party = setCounters(chilled(warmth), 'Ada', { con: 9 }).do({ type: 'setSite', site: 'deep-cave' });
    expect(counters(party.do(LONG_REST)).con).toBe(con);
  });
});

describe('water.frigid', () => {
  const minutes = (count) => ({ type: 'halt', minutes: count });
  const ada = (party, type) => party.do({ type, members: [party.id('Ada')] });
  function swimming(gear = {}) {
    const party = new Party({ house: { coldAwake: { exposure: false } } });
    party.add('Ada', { scores: { con: 14 }, gear: { ...DRESSED, Firewood: 9, ...gear } });
    return ada(party.intoTheWild().do({ type: 'makeCamp' }).do(fire('none')), 'fallIntoWater');
  }

  it.each([
    ['none', 16],
    ['now', 6],
  ])('asks 3 saves of CON 14 in 17 minutes; with the fire at %s she warms up in %d', (plan, warming) => {
    const party = swimming({ 'Cold weather clothing': 2 })
      .do({ type: 'leaveToTheDice' })
      .do(minutes(17), [10, 9, 10]);
    expect(party.member('Ada').exhaustion).toEqual(['water']);
    expect(
      ada(party, 'climbOut')
        .do(fire(plan))
        .do(minutes(warming - 1))
        .member('Ada').soaking,
    ).not.toBeNull();
    expect(party.do(minutes(1)).member('Ada')).toMatchObject({ soaking: null, wetMinutes: 0 });
  });

  it('starts the saves after an hour with cold resistance', () => {
    expect(
      swimming()
        .do(boon({ kind: 'cold-resistance' }))
        .do(minutes(61), lucky).asked,
    ).toHaveLength(1);
  });

  it.each([
    [15, 6],
    [16, 0],
  ])('after %d minutes ashore between two swims of 10, asks %d saves', (ashore, saves) => {
    const party = ada(swimming().do(minutes(10)), 'climbOut').do(minutes(ashore));
    expect(
      ada(party, 'fallIntoWater').do({ type: 'leaveToTheDice' }).do(minutes(10), lucky).asked,
    ).toHaveLength(saves);
  });

  it('dries her only clothing in an hour by a fire, and never without', () => {
    const party = ada(swimming(), 'climbOut').do(halt(3)).do(fire('now')).do(minutes(59));
    expect([party.member('Ada').wetMinutes, party.do(minutes(1)).member('Ada').wetMinutes]).toEqual([1, 0]);
  });
});
