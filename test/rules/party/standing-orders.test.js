import { describe, expect, test } from 'vitest';
import { runCommand } from '../../../src/engine/run';
import { lucks } from '../../../src/forecast/luck';
import { runTrial } from '../../../src/forecast/trial';
import { alone } from '../../../src/rules/party/alone';
import { nextOnTheWay, USUAL_HABITS } from '../../../src/rules/play/day/routine';
import { worthOf } from '../../../src/rules/state/coins';
import { tripOf } from '../../forecast/trips';
import { Party } from '../../party';
import { boon, clockOf, halt, LONG_REST, lucky, RUN_THE_DAY, setJob, setTime, WARMTH } from '../scenes';
import { addPlace, DAY, HOUR, order, placeId, put, splitOff, toldOf, twoGroups } from './apart';

const course = (miles, terrain = 'tundra', destination = 'Yonder') => ({
  type: 'typeLegs',
  destination,
  legs: [{ miles, terrain }],
});

const fight = (minutes) => ({ type: 'afterFight', minutes, members: [] });

/** The Scouts are in the wild, far from the party. */
const scoutsAway = (options) => put(addPlace(twoGroups(options), 'The cairn', 0, 0), 'Scouts', 'The cairn');

describe('party.groups: standing orders', () => {
  test('one left in town at 20 of 45 HP eats at the inn, heals and pays for his dogs while the rest travel ten days', () => {
    const party = twoGroups({ diceMode: 'app' }).add('Eir', { level: 5, maxHp: 45 });
    party.do({ type: 'placeParty', place: placeId(party, 'Easthaven') }).set('Eir', { hp: 20 });
    splitOff(party, 'Left behind', 'Eir').doFor('Eir', { type: 'addTeam', dogs: 4 });
    party.group('Eir').purse.gp = 50;
    const [start, coins] = [party.c.now, worthOf(party.group('Eir').purse)];
    party.do(course(400)).do(boon('Outlander'));
    party.do({
      type: 'travelUntil',
      until: { kind: 'time', date: { calendar: 'days', day: 11 }, time: 8 * HOUR },
    });

    expect(party.c.now - start).toBe(10 * DAY);
    expect(party.member('Eir')).toMatchObject({ hp: 45, daysWithoutFood: 0, exhaustion: [] });
    expect(party.group('Eir').at).toBe(placeId(party, 'Easthaven'));
    expect(coins - worthOf(party.group('Eir').purse)).toBe(10 * 4 * party.c.house.towns.boardCp.kennel);
    expect(
      toldOf(party, 'Left behind').filter((text) => text.startsWith('The long rest is over')),
    ).toHaveLength(10);
  });

  test('a group that travels on marches its eight hours, camps, sleeps, sets out again and stops the clock on arriving', () => {
    // Half a mile an hour: four miles on the first day, and two from 06:00 on the second.
    const party = scoutsAway().doFor('Scouts', course(6)).do(halt(48), lucky);
    expect([clockOf(party), party.stopped]).toEqual(['10:00', 'The group “Scouts” arrives at Yonder.']);
    expect(
      party.group('Scouts').doings.map(({ activity, to, from }) => [activity, (to - from) / HOUR]),
    ).toEqual([
      ['travel', 8],
      ['camp', 6],
      ['long-rest', 8],
      ['travel', 4],
    ]);
  });

  test('told to stay, it keeps its course and camps; a new course is an order to travel', () => {
    const party = scoutsAway().doFor('Scouts', course(6)).doFor('Scouts', order('stay')).do(halt(30), lucky);
    expect(party.group('Scouts')).toMatchObject({ journey: { covered: 0 }, camp: { pitched: true } });
    expect(party.doFor('Scouts', course(6)).group('Scouts').order).toBe('travel');
  });

  test('it passes through a place on the way, and the stop is not waived by the group that is played', () => {
    const party = twoGroups().doFor('Scouts', {
      type: 'setDestination',
      place: placeId(twoGroups(), 'Bremen'),
    });
    party
      .do(course(40))
      .do({ type: 'travelUntil', until: { kind: 'place', place: party.c.places.at(-1).id } }, lucky);
    expect(toldOf(party, 'Scouts')).toContain('The group reaches Targos.');
    expect(party.stopped).toBe('The group “Scouts” arrives at Bremen.');
  });
});

describe('camp.routine: a group under orders', () => {
  const TRIPS = {
    'on foot, with jobs': [{}, (party) => setJob(setJob(party, 'Cora', 'wood'), 'Dag', 'snow-cave')],
    'counting warmth': [WARMTH, (party) => party.give(party.id('Cora'), { Firewood: 80 })],
    'weary, by sled': [
      {},
      (party) => {
        party.doFor('Scouts', { type: 'addTeam', dogs: 8 }).set('Cora', { exhaustion: ['cold', 'cold'] });
        party.give(party.c.vehicles[0].id, { 'Dog food': 100 }).doFor('Scouts', { type: 'balanceLoads' });
      },
    ],
  };

  function byHand(party) {
    const move = nextOnTheWay(party.c, party.g, USUAL_HABITS);
    return party.do(move.type === 'travel' ? RUN_THE_DAY : move, lucky);
  }

  function outcome(party) {
    const { at, lastLongRestEnd, doings, trailMinutes } = party.group('Scouts');
    const { now, animals, items } = party.c;
    const members = ['Cora', 'Dag'].map((name) => party.member(name));
    const loads = items.map(({ name, holder, count }) => [name, holder, count]);
    return { now, at, lastLongRestEnd, doings, trailMinutes, members, animals, loads };
  }

  test.each(Object.keys(TRIPS))('ends a trip as it would with Run the day: %s', (name) => {
    const [house, ready] = TRIPS[name];
    const [played, ordered] = [scoutsAway({ house }), scoutsAway({ house })];
    for (const party of [played, ordered]) {
      ready(party);
      party.doFor('Scouts', course(11));
    }
    for (played.show('Scouts'); played.g.journey;) byHand(played);
    // Odd steps leave it in the midst of everything that it does.
    while (ordered.group('Scouts').journey) ordered.do({ type: 'halt', minutes: 97 }, lucky);
    expect(outcome(ordered)).toEqual(outcome(played));
  });

  test('can be taken in hand while it sleeps, and the rest goes on', () => {
    const party = scoutsAway().do(halt(17), lucky).show('Scouts');
    expect([clockOf(party), party.g.rest.minutes]).toEqual(['01:00', 3 * HOUR]);
    party.do(LONG_REST, lucky);
    expect([clockOf(party), party.g.lastRest.kind]).toEqual(['06:00', 'long']);
  });

  test('can be taken in hand at its jobs, and keeps the work that is done', () => {
    const party = setJob(scoutsAway(), 'Cora', 'wood').do(halt(0.75)).show('Scouts');
    party.do({ type: 'addNote', text: 'No dice are asked for this.' });
    // A half hour's wood is rolled for, and the quarter of an hour left of the shift finishes another.
    party.do({ type: 'doJobs' }, [20, 20]);
    expect([clockOf(party), party.g.camp.workedMinutes]).toEqual(['09:00', HOUR]);
  });

  test('gives up its jobs for a fight', () => {
    const party = setJob(scoutsAway(), 'Cora', 'wood').do(halt(0.75)).show('Scouts');
    party.do(fight(30), [20]);
    expect([clockOf(party), party.g.stint]).toEqual(['09:15', null]);
  });

  test('arrives when its forecast says, whatever the others are doing', () => {
    const party = scoutsAway()
      .do(course(1, 'road', 'Near'))
      .doFor('Scouts', course(6));
    const trip = tripOf({ c: alone(party.c, party.group('Scouts')) }, { weatherAsRolled: true });
    // Four miles on the first day, and two from 06:00 on the second.
    expect(runTrial(trip, [], lucks().next().value).end.now - party.c.now).toBe(26 * HOUR);
  });

  test('is never left in the midst of a short rest', () => {
    const party = scoutsAway();
    TRIPS['weary, by sled'][1](party);
    party.doFor('Scouts', course(40));
    while (party.group('Scouts').stint?.kind !== 'dogs-and-rest') party.do(halt(0.5));
    expect([party.group('Scouts').rest, party.member('Cora').exhaustion.length]).toEqual([null, 2]);
    expect(party.do(halt(1)).member('Cora').exhaustion).toEqual([]);
  });

  test('rests dogs that a change of rules makes overdue, and does not drive them on', () => {
    const party = scoutsAway()
      .doFor('Scouts', { type: 'addTeam', dogs: 8 })
      .doFor('Scouts', { type: 'balanceLoads' });
    party
      .doFor('Scouts', course(60))
      .do(halt(1.5))
      .do({ type: 'choosePreset', preset: 'book' })
      .do(halt(5), lucky);
    expect(party.c.animals.flatMap(({ exhaustion }) => exhaustion)).toEqual([]);
  });

  test('turns in at a bedtime that is changed while it sits up', () => {
    const party = scoutsAway()
      .do(halt(11))
      .do({ type: 'setHouseRule', path: 'bedtime', value: 20 * HOUR });
    expect(party.do(halt(2), lucky).group('Scouts').rest?.minutes).toBe(HOUR);
  });

  test('thinks again when the DM sets the clock', () => {
    const party = scoutsAway().do(halt(1)).do(setTime(21)).do(halt(2), lucky);
    expect(party.group('Scouts').rest.minutes).toBe(HOUR);
  });
});

describe('time.clock: several groups', () => {
  /** Nobody has any clothing, and each is alone in the wild. */
  function threadbare() {
    const party = new Party().add('Ada', { gear: {} }).add('Cora', { gear: {} });
    put(addPlace(splitOff(party.intoTheWild(), 'Scouts', 'Cora'), 'The cairn', 0, 0), 'Scouts', 'The cairn');
    return party;
  }

  test('the rolls of one minute are asked in one panel', () => {
    const party = threadbare();
    expect(runCommand(party.c, halt(1)).asks.map(({ name }) => name)).toEqual(['Ada', 'Cora']);
  });

  test('so are those that end a night, for the group that is played and the others', () => {
    const party = threadbare().do(setTime(22));
    expect(
      runCommand(party.c, LONG_REST)
        .asks.map(({ name }) => name)
        .sort(),
    ).toEqual(['Ada', 'Cora']);
  });

  test('what needs the DM in another group stops the clock, and names it', () => {
    const party = threadbare().do(halt(8), ({ name }) => name === 'Ada');
    expect([clockOf(party), party.stopped]).toEqual(['11:00', 'Scouts: Cora is at exhaustion 3.']);
  });

  test('a blizzard stops it for a group on the trail, but not for one that is staying put', () => {
    const caught = scoutsAway().doFor('Scouts', course(6)).weather('blizzard', 2, 1).do(halt(4));
    expect([clockOf(caught), caught.stopped]).toEqual(['09:00', 'Scouts: A blizzard begins.']);
    expect(clockOf(scoutsAway().weather('blizzard', 2, 1).do(halt(4), lucky))).toBe('12:00');
    expect(caught.journal.filter(({ text }) => text === 'A blizzard begins.')).toHaveLength(1);
  });

  test('setting it past a meal serves the groups that have not had theirs, and no other', () => {
    const party = scoutsAway().intoTheWild().do({ type: 'serveMeal' });
    party.do({ ...setTime(19), meals: 'serve' });
    const meals = (group) => toldOf(party, group).filter((text) => text.includes(' eats '));
    expect([meals('The party').length, meals('Scouts').length]).toEqual([1, 1]);
  });

  test('someone dying or in the water holds the clock for the rest', () => {
    const dying = scoutsAway().set('Cora', { hp: 0 });
    expect(() => dying.do(halt(1))).toThrow('Scouts: Cora is dying.');
    expect(() => dying.do({ type: 'rollDeathSaves' })).toThrow('Nobody is dying.');
    const wet = scoutsAway();
    wet.doFor('Scouts', { type: 'fallIntoWater', members: [wet.id('Cora')] }, lucky);
    expect(() => wet.do(halt(1))).toThrow('Scouts: Get Cora out of the water first');
  });

  test('so does a hazard', () => {
    const party = scoutsAway().doFor('Scouts', { type: 'startHail', size: 'small', rounds: 4 }, lucky);
    expect(() => party.do(halt(1))).toThrow('Scouts: The clock waits for the hail');
    expect(() => party.do(fight(10))).toThrow('Scouts: The clock waits for the hail');
  });

  test('an encounter falls due for a group under orders, and waits for the DM', () => {
    const party = scoutsAway({ diceMode: 'app' }).do({ type: 'setEncounters', often: 'usual' });
    while (!party.stopped) party.do(halt(24));
    expect(party.stopped).toBe('Scouts: An encounter stops the clock.');
    expect(() => party.do(halt(1))).toThrow('Scouts: An encounter is waiting.');
  });

  test('an entry names its group, unless it is of the whole party or the sky', () => {
    const party = scoutsAway().weather('howling', 1, 1).do(halt(11), lucky);
    const groupOf = (words) => party.journal.findLast(({ text }) => text.includes(words)).group?.name;
    expect(['split off', 'howling', 'makes camp', 'at the inn'].map(groupOf)).toEqual([
      undefined,
      undefined,
      'Scouts',
      'The party',
    ]);
  });

  test('a group under orders loses someone in a blizzard, searches, and finds them', () => {
    const party = scoutsAway().doFor('Scouts', course(40)).do(halt(1)).weather('blizzard', 6);
    party.do(halt(4), ({ dc }) => (dc === 15 ? 1 : 20));
    expect(party.stopped).toBe('Scouts: Dag is separated from the group in the blizzard.');
    party.do(halt(1), lucky);
    expect(party.c.groups).toHaveLength(2);
    expect(toldOf(party, 'Scouts')).toContain('Dag is found.');
  });
});

describe('town.stay: several groups', () => {
  test('a craftsman is paid by the group that took her on', () => {
    const party = twoGroups();
    for (const g of party.c.groups) Object.assign(g.purse, { gp: 10 });
    const smith = { id: null, place: party.g.at, name: 'Smith', wageCp: 200, hired: true };
    const before = party.c.groups.map(({ purse }) => worthOf(purse));
    party.doFor('Scouts', { type: 'saveCraftsman', ...smith }).do(halt(24));
    expect(party.c.groups.map(({ purse }, index) => before[index] - worthOf(purse))).toEqual([0, 200]);
  });
});

describe('party.boons: several groups', () => {
  test('food that is conjured for the party feeds only the group that it was given to', () => {
    const party = scoutsAway().intoTheWild().doFor('Scouts', boon('Outlander'));
    party.do(halt(11), lucky);
    expect(toldOf(party, 'Scouts').join()).toContain('Outlander');
    expect(toldOf(party, 'The party').join()).not.toContain('Outlander');
  });
});
