import { describe, expect, it } from 'vitest';
import { runCommand } from '../../../src/engine/run';
import { STEPS_A_MILE } from '../../../src/rules/state/travel';
import { phoneCharacterOf } from '../../../src/views/players/phone';
import { Party } from '../../party';
import { BEDDED, LONG_REST, TENTED, halt, lostIds, seat, travel, viewOf } from '../scenes';

const neverFound = (ask) => (ask.title === 'Survival check' ? 1 : (ask.dc ?? ask.min));

/** Ada and Bram each drive four dogs, and Bram's sled is lost at 09:00. */
function separated(house) {
  const party = new Party({ house }).add('Ada', {
    scores: { wis: 14 },
    gear: { ...TENTED, 'Dried rations': 2 },
  });
  party.add('Bram', { gear: { ...BEDDED, 'Canvas tent': 1, 'Dried rations': 3 } });
  party.do({ type: 'addTeam', dogs: 4 }).do({ type: 'addTeam', dogs: 4 });
  const [hers, his] = party.c.vehicles;
  seat(seat(party, 'Ada', hers), 'Bram', his);
  party.give(hers.id, { 'Dog food': 48 }).give(his.id, { 'Dog food': 16 });
  return party.headFor(30, 'tundra').weather('blizzard', 1).do(travel(1), [5]);
}

const held = ({ c }, name) => c.items.filter((item) => item.name === name).map(({ count }) => count);

describe('party.groups, for those lost in a blizzard', () => {
  it('makes them a group, with their sled and dogs, until they are found', () => {
    const party = separated();
    expect([party.c.groups.length, lostIds(party).length]).toEqual([2, 6]);
    party.do(travel(1), [1, 15]);
    expect([party.c.groups.length, lostIds(party)]).toEqual([1, []]);
  });

  it('offers them no job in their searchers’ camp', async () => {
    const party = separated();
    const { campers } = await viewOf(party, 'camp');
    expect(campers.map(({ name, jobs }) => [name, jobs.length > 0])).toEqual([
      ['Ada', true],
      ['Bram', false],
    ]);
    expect(phoneCharacterOf(party.c, party.member('Bram')).job).toBeNull();
  });

  it('counts the hour in which they strayed as time on the trail for both sides', () => {
    expect(separated().c.groups.map(({ trailMinutes }) => trailMinutes)).toEqual([60, 60]);
  });

  it('feeds those who stray in the very minute of the meal', () => {
    // Four dogs on each side eat 16 lb, and each member a ration.
    const party = separated({ mealTime: 9 * 60 });
    expect([held(party, 'Dog food'), held(party, 'Dried rations')]).toEqual([[32], [1, 2]]);
  });

  it('reckons the party’s feed on its own dogs alone', async () => {
    // 48 lb for four dogs at 4 lb a day.
    const { stores } = await viewOf(separated(), 'travel');
    expect(JSON.stringify(stores.find(({ name }) => /dog/i.test(name)))).toContain('3 days');
  });

  it.each(['travel', 'party'])('shows on %s what the cold is doing to them', async (screen) => {
    const view = await viewOf(separated().set('Bram', { wet: true }), screen);
    const { badges } = view.members.find(({ name }) => name === 'Bram');
    expect(badges.map(({ text }) => text)).toEqual([
      'Separated',
      expect.stringContaining('DC 10 save each hour'),
    ]);
  });

  it.each(['camp', 'rest'])(
    'shows %s before a night that the last searcher will not survive',
    async (screen) => {
      const party = separated().set('Ada', { exhaustion: Array(5).fill('hunger'), daysWithoutFood: 9 });
      // Clear of the town's gate.
      party.g.journey.covered += STEPS_A_MILE;
      party.do({ type: 'setRations', member: party.id('Ada'), ration: 'none' });
      party.do({ type: 'chooseShelter', member: party.id('Bram'), shelter: 'open' });
      expect(JSON.stringify(await viewOf(party, screen))).toContain('Bram');
    },
  );

  it('lets no time run over one of them in the water, and then waits for them to warm up', () => {
    const party = separated();
    const members = [party.id('Bram')];
    party.do({ type: 'fallIntoWater', members });
    expect(() => runCommand(party.c, halt(1))).toThrow('Get Bram out of the water first');
    party.do({ type: 'halt', minutes: 3 }).do({ type: 'climbOut', members });
    expect(party.told).toContain('Bram is out of the water after 3 min');
    const before = party.c.now;
    // 30 minutes less a CON of 10.
    expect(party.do({ type: 'warmUp', byFire: false }).c.now - before).toBe(20);
  });

  it('does not let the party leave their sled in a cache', () => {
    const { c } = separated();
    expect(() => runCommand(c, { type: 'leaveHere', stable: [c.vehicles[1].id] })).toThrow(
      'animal or vehicle',
    );
  });

  it('puts them on the party’s rations', () => {
    const party = separated().do({ type: 'setRations', member: null, ration: 'half' });
    expect(party.c.members.map(({ ration }) => ration)).toEqual(['half', 'half']);
  });

  it('has them roll a Survival Die that the DM calls for', () => {
    const party = separated().do({ type: 'setHouseRule', path: 'food', value: 'survival-die' });
    const { asks } = runCommand(party.c, { type: 'rollSurvivalDice', members: [party.id('Bram')] });
    expect(asks.map(({ name, title }) => [name, title])).toEqual([['Bram', 'Survival Die']]);
  });

  it('feeds each side once, from its own loads', () => {
    const party = separated().do(halt(9), neverFound);
    expect([held(party, 'Dried rations'), held(party, 'Dog food')]).toEqual([[1, 2], [32]]);
  });

  it('asks for the saves of both sides in one panel', () => {
    const party = separated().set('Ada', { wet: true }).set('Bram', { wet: true });
    expect(runCommand(party.c, halt(1)).asks.map(({ name, title }) => `${name} ${title}`)).toEqual([
      'Ada Constitution save',
      'Bram Constitution save',
    ]);
  });

  it.each([
    ['still lost', 99],
    ['found in the night', 3],
  ])('gives a night’s rest to one who is %s', (_, hour) => {
    const party = separated().set('Bram', { hp: 1 });
    let checks = 0;
    party.do(LONG_REST, (ask) => (ask.name === 'Ada' && ++checks === hour ? 20 : neverFound(ask)));
    expect([party.member('Bram').hp, party.g.lastRest.gains.length]).toEqual([8, 2]);
  });
});

describe('travel.blizzard, when every searcher is dead', () => {
  const forsaken = () => separated().set('Ada', { dead: true });

  it('makes the lost the party, and leaves the dead and their team where they fell', () => {
    const party = forsaken();
    const spot = party.g.at;
    expect(party.c.groups).toHaveLength(1);
    expect(party.member('Ada')).toMatchObject({ away: true, liesAt: spot });
    expect(party.c.vehicles.map(({ leftAt }) => leftAt)).toEqual([spot, null]);
    expect(party.c.animals.filter(({ leftAt }) => leftAt === spot)).toHaveLength(4);
    expect(party.told).toContain('Nobody is left to search. Bram must go on alone.');
  });

  it('lets them travel on, with their own stores', async () => {
    const party = forsaken();
    const before = party.g.journey.covered;
    expect((await viewOf(party, 'travel')).stuck).toBeNull();
    expect(party.do(travel(1), neverFound).g.journey.covered).toBeGreaterThan(before);
    expect(party.c.items.find(({ name }) => name === 'Dried rations').holder).toBe(party.id('Ada'));
  });
});
