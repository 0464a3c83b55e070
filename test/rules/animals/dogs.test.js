import { describe, expect, it } from 'vitest';
import { carriers, isCrowded, isUnqualified } from '../../../src/rules/animals/carriers';
import { minutesRun } from '../../../src/rules/animals/fatigue';
import { partyPace } from '../../../src/rules/travel/speed';
import {
  boon,
  clockOf,
  covered,
  halt,
  levels,
  LONG_REST,
  lucky,
  meals,
  mushing,
  NO_COLD,
  RUN_THE_DAY,
  seat,
  skilled,
  travel,
  traveller,
  viewOf,
} from '../scenes';
import { on } from '../events/diary';

const sledOf = ({ c }) => carriers(c, c.groups[0])[0];
const load = (party, gear) => party.give(party.c.vehicles[0].id, gear);
const owed = ({ c }) => minutesRun(c.animals);
const weariness = ({ c }) => c.animals.map((dog) => dog.exhaustion.length);
const editDog = (party, index, changes) =>
  party.do({ type: 'editAnimal', animal: party.c.animals[index].id, ...changes });
const kill = (quality) => ({ type: 'enterKill', name: 'Meat', pounds: 50, quality });
const sixHours = () => mushing(8).do(travel(4)).do(travel(1), [1, 'rides']).do(travel(1), [1, 'rides']);

describe('dogs.team', () => {
  it('is at most 16 dogs of 8 HP', () => {
    const party = mushing(16).do({ type: 'addAnimals', kind: 'dog' });
    expect(party.c.animals.map((dog) => dog.hp)).toEqual(Array(17).fill(8));
    expect(() => editDog(party, 16, { hitchedTo: party.c.vehicles[0].id })).toThrow('16 at most');
  });

  it.each([
    [2, 0, false],
    [3, 0, true],
    [3, 0.5, true],
    [7, 1, false],
    [8, 1, true],
    [8, 2, false],
  ])('%d dogs and proficiency × %d: a warning is %s, and they still run', (dogs, proficiency, warned) => {
    const party = mushing(dogs);
    party.do({ type: 'editMember', member: party.id('Ada'), sheet: skilled('animal-handling', proficiency) });
    expect(isUnqualified(sledOf(party))).toBe(warned);
    expect(covered(party.do(travel(1)))).toBeGreaterThan(0);
  });

  it('heals overnight, untroubled by the cold', () => {
    const party = editDog(
      mushing(3)
        .intoTheWild()
        .do(boon({ kind: 'cold-immunity' })),
      0,
      { hp: 2, exhaustion: ['other'] },
    );
    party.weather('howling', 8).do(LONG_REST);
    expect([party.c.animals.map((dog) => dog.hp), weariness(party)]).toEqual([
      [8, 8, 8],
      [0, 0, 0],
    ]);
  });
});

describe('dogs.load', () => {
  it.each([
    [{}, [0, 100, 300, 400, 1600]],
    [{ sledWeightAlwaysCounts: true }, [0, 100, 200, 300, 1500]],
    [{ dogPullsPounds: 150 }, [0, 200, 450, 600, 2400]],
  ])('with %j limits 1, 2, 3, 4 and 16 dogs to %j lb', (animals, limits) => {
    expect([1, 2, 3, 4, 16].map((dogs) => sledOf(mushing(dogs, { house: { animals } })).limit)).toEqual(
      limits,
    );
  });

  it.each([
    [435, 5],
    [436, 2.5],
    [1535, 2.5],
    [1536, 0],
  ])('moves 6 dogs, a 165 lb musher and %d lb at %d mph', (lb, mph) => {
    expect(partyPace(load(mushing(6), { Firewood: lb }).c, load(mushing(6), { Firewood: lb }).g).mph).toBe(
      mph,
    );
  });

  it('has a male who drops out of 6 weigh 150 lb, against a limit of 500, at the speed of 5', () => {
    const party = editDog(mushing(6), 0, { riding: true, female: false });
    expect(sledOf(party)).toMatchObject({ limit: 500, pounds: 315 });
    expect(covered(party.do(travel(1)))).toBe(4);
    expect(sledOf(editDog(party, 0, { female: true })).pounds).toBe(290);
  });

  it('has a passenger fill 6 of its 10 cubic feet', () => {
    const party = mushing(10).add('Bram');
    load(seat(party, 'Bram', party.c.vehicles[0], false), { 'Hay, 30 lb': 4 });
    expect([sledOf(party).cubicFeet, isCrowded(sledOf(party))]).toEqual([10, false]);
    expect(isCrowded(sledOf(load(party, { 'Hay, 30 lb': 1 })))).toBe(true);
  });

  it('tires a straining team twice as fast', () => {
    expect(clockOf(load(mushing(6), { Firewood: 500 }).do(travel(8)))).toBe('10:00');
  });
});

describe('dogs.fatigue', () => {
  it('stops the clock at four hours, at no cost', () => {
    const party = mushing(8).do(travel(8));
    expect([clockOf(party), party.stopped, weariness(party)]).toEqual([
      '12:00',
      'The dogs are due their rest.',
      Array(8).fill(0),
    ]);
  });

  it('drops one of 8 at level 1 after hour 5, and one at level 2 after hour 6', () => {
    const party = sixHours();
    expect(weariness(party)).toEqual([1, 2, 2, 2, 2, 2, 2, 2]);
    expect(party.c.animals.map((dog) => dog.riding)).toEqual([true, true, ...Array(6).fill(false)]);
    // Five hours at 6 mph and one at 5; then six dogs at level 2 make half of 5.
    expect([covered(party), partyPace(party.c, party.g).mph]).toEqual([35, 2.5]);
  });

  it('clears nothing after four hours of rest, and all after six', () => {
    const party = load(sixHours(), { 'Dog food': 100 }).do(halt(4));
    expect([owed(party), weariness(party)]).toEqual([120, [1, 2, 2, 2, 2, 2, 2, 2]]);
    expect([weariness(party.do(halt(2))), sledOf(party).pulling.length]).toEqual([Array(8).fill(0), 8]);
  });

  it('drops the most exhausted, who can be left behind', () => {
    const party = editDog(mushing(8), 3, { exhaustion: ['other'] })
      .do(travel(4))
      .do(travel(1), ['left']);
    expect([party.c.animals[3].lost, sledOf(party).pounds, sledOf(party).limit]).toEqual([true, 165, 700]);
  });

  it.each([
    [3, 30],
    [4, 60],
  ])('counts an hour for 8 dogs, behind a team of %d, as %d minutes', (dogs, minutes) => {
    const party = mushing(8).add('Bram').do({ type: 'addTeam', dogs });
    seat(party, 'Bram', party.c.vehicles[1]).do(travel(1));
    expect(minutesRun(party.c.animals.slice(0, 8))).toBe(minutes);
  });

  it('does not tire a team held to a walker’s pace', () => {
    expect(owed(mushing(8).add('Bram').do(travel(5)))).toBe(0);
  });

  it.each(['speed', 'daily'])('does not tire a team that is led on foot, going by %s', (distance) => {
    const party = traveller({ terrain: 'road', house: { distance } }).do({ type: 'addTeam', dogs: 6 });
    expect(owed(party.do(travel(3), lucky))).toBe(0);
  });

  it.each([[{ type: 'serveMeal' }], [{ type: 'setWater', withoutWater: true }]])(
    'recovers nothing after %j',
    (hardship) => {
      expect(owed(mushing(6).do(travel(2)).do(hardship).do(halt(2)))).toBe(120);
    },
  );
});

describe('dogs.fatigue, in running the day', () => {
  const fed = (options) => load(mushing(10, options), { 'Dog food': 200 });

  it('runs four hours, rests four and runs four: 56 miles in 12 hours', () => {
    const party = fed().do(RUN_THE_DAY);
    expect([covered(party), clockOf(party), party.stopped, owed(party)]).toEqual([56, '20:00', null, 240]);
  });

  it.each([
    [0, 4.5],
    [0, 6],
    [1, 4.5],
    [1, 6],
    [1, 7.5],
  ])('finishes the rest before going on, at exhaustion %d with a blizzard %d hours in', (level, hours) => {
    const party = fed()
      .set('Ada', { exhaustion: levels(level) })
      .weather('blizzard', 0.25, hours)
      .do(RUN_THE_DAY);
    expect([covered(party), party.stopped]).toEqual([28, expect.stringMatching(/blizzard/i)]);
    party.do(RUN_THE_DAY);
    expect([covered(party), clockOf(party), party.member('Ada').exhaustion]).toEqual([56, '20:00', []]);
  });

  it.each([
    ['an event', () => ({ type: 'addEvent', name: 'Toll', when: { kind: 'span', days: 0, hours: 7.5 } })],
    ['an encounter', (c) => ({ type: 'addEncounter', at: c.now + 450 })],
  ])(
    'stops at the minute of %s in the hour that doubles as a short rest, and then finishes both',
    (_, add) => {
      const party = fed().set('Ada', { exhaustion: levels(1) });
      party.do(add(party.c)).do(RUN_THE_DAY, () => null);
      expect([clockOf(party), party.g.rest, party.member('Ada').exhaustion]).toEqual([
        '15:30',
        null,
        levels(1),
      ]);
      if (party.g.encounters?.meeting) party.do({ type: 'dismissEncounter' });
      party.do(RUN_THE_DAY);
      expect([covered(party), clockOf(party), party.member('Ada').exhaustion]).toEqual([56, '20:00', []]);
    },
  );

  it('travels until a time that falls in that hour, and no later', () => {
    const until = { kind: 'time', ...on(1, 15.5) };
    const party = fed().set('Ada', { exhaustion: levels(1) });
    expect(clockOf(party.do({ type: 'travelUntil', until }))).toBe('15:30');
  });

  it('stops rather than wait for dogs that cannot recover', () => {
    const party = fed().do({ type: 'setWater', withoutWater: true }).do(RUN_THE_DAY);
    expect([clockOf(party), party.stopped]).toEqual(['12:00', expect.stringContaining('no water')]);
    expect(() => party.do(RUN_THE_DAY)).toThrow('no water');
  });

  it('can be looked ahead on a trip that outlasts the feed', async () => {
    expect((await viewOf(mushing(6).do(travel(1)), 'travel')).route.progress).toMatch(/^5 /);
  });

  it('spends none of the limited short rests unasked', () => {
    const party = fed({ house: { rests: { limits: true } } })
      .set('Ada', { exhaustion: levels(1) })
      .do(RUN_THE_DAY);
    expect(party.member('Ada')).toMatchObject({ shortRestsSpent: 0, exhaustion: levels(1) });
  });
});

describe('dogs.feed', () => {
  const camped = (dogs) => mushing(dogs, { house: NO_COLD }).intoTheWild();

  it('has 12 dogs eat 144 lb in 3 days', () => {
    expect(meals(load(camped(12), { 'Dog food': 150 }), 3).poundsOf('Dog food')).toBe(6);
  });

  it.each([
    ['fatty', true, 42],
    ['fatty', false, 50],
    ['lean', true, 50],
    ['yeti', true, 50],
    ['spoiled', true, 50],
  ])('after their own feed, of 50 lb of %s meat, shared: %s, leaves %d', (quality, shareFreshFood, left) => {
    const party = load(camped(3), { 'Dog food': 4 })
      .do(kill(quality))
      .do({ type: 'setHandling', shareFreshFood });
    expect(meals(party, 1).poundsOf('Meat')).toBe(left);
  });

  it('starves a CON 15 dog from its fifth missed meal, and a full one removes a level', () => {
    const party = camped(1);
    expect([4, 1, 1].flatMap((days) => weariness(meals(party, days)))).toEqual([0, 1, 2]);
    expect(weariness(meals(load(party, { 'Dog food': 4 }), 1))).toEqual([1]);
  });

  it('is eaten under Survival Dice too', () => {
    expect(
      meals(load(camped(3).house({ food: 'survival-die' }), { 'Dog food': 20 }), 1).poundsOf('Dog food'),
    ).toBe(8);
  });
});
