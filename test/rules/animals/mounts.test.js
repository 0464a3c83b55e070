import { describe, expect, it } from 'vitest';
import { carriers, isUnqualified } from '../../../src/rules/animals/carriers';
import { partyPace } from '../../../src/rules/travel/speed';
import { feedStores } from '../../../src/views/stores';
import {
  clockOf,
  covered,
  driving,
  halt,
  LONG_REST,
  lucky,
  meals,
  NO_COLD,
  riding,
  RUN_THE_DAY,
  seat,
  travel,
} from '../scenes';

const bird = (rating = 1, house = {}) => riding('axebeak', { rating, house });
const birdOf = ({ c }) => c.animals[0];
const waitOf = ({ c }) => c.groups[0].handling.holdUp?.minutesLeft ?? 0;

function pair(rating) {
  const party = bird(rating).add('Bram').do({ type: 'addAnimals', kind: 'axebeak', rating });
  return seat(party, 'Bram', party.c.animals[1]).do({ type: 'setHandling', spreadOut: false });
}

describe('axebeak.temper', () => {
  it('calls for 2 DC 10 checks in 8 hours at BR 3', () => {
    expect(
      bird(3)
        .do(travel(8), [10, 10])
        .asked.map(({ title, dc }) => `${title} ${dc}`),
    ).toEqual(Array(2).fill('Animal Handling check 10'));
  });

  it.each([
    ['nips and misses', [1, 9], 0, 8],
    ['nips', [1, 10, 5], 0, 3],
    ['bucks, and ties', [2, 12, 12], 0, 8],
    ['bucks her off', [2, 13, 12, 14], 26, 8],
    ['sits', [3, 5], 20, 8],
    ['sits for at least a minute', [3, 27], 1, 8],
    ['glares', [4], 0, 8],
  ])('%s on %j: %d minutes lost, and %d HP left', (_, rolls, minutes, hp) => {
    const party = bird().do(travel(1), [9, ...rolls]);
    expect([waitOf(party), party.member('Ada').hp]).toEqual([minutes, hp]);
  });

  it('holds the party up while the clock and the cold run on', () => {
    const party = bird().do(travel(1), [9, 3, 10]).set('Ada', { wet: true }).do(travel(1), [true]);
    expect([covered(party), party.asked[0].title]).toEqual([7, expect.stringMatching(/^Con.* save/i)]);
  });

  it('overlaps the delays of one hour, a greeting among them', () => {
    expect(waitOf(pair(1).do(travel(1), [9, 9, 3, 3, 5, 15, 9, 10, 8]))).toBe(20);
  });

  it('lengthens the day by a delay, and still rides eight hours', () => {
    const party = bird(3).do(RUN_THE_DAY, [9, 3, 5, 10]);
    expect([covered(party), clockOf(party)]).toEqual([32, '16:20']);
  });

  const sizeUp = (party) => ({ type: 'assessAxebeak', animal: birdOf(party).id, member: party.id('Ada') });

  it.each([
    [11, false],
    [12, true],
  ])('on a check of %d, has its rating known: %s', (total, known) => {
    const party = bird();
    expect(birdOf(party.do(sizeUp(party), [total])).ratingKnown).toBe(known);
  });

  it('is not sized up by the dead, and a horse has no rating', () => {
    const [dead, horse] = [bird().set('Ada', { dead: true }), riding('riding-horse')];
    expect(() => dead.do(sizeUp(dead), lucky)).toThrow('cannot');
    expect(() => horse.do(sizeUp(horse), lucky)).toThrow('Only an axebeak');
  });
});

describe('axebeak.greeting', () => {
  const apart = () => pair(4).do({ type: 'setHandling', spreadOut: true });

  it.each([
    [[10, 10], 0],
    [[10, 9, 7], 7],
  ])('meets hourly, where %j costs %d minutes', (rolls, minutes) => {
    expect(waitOf(pair(4).do(travel(1), rolls))).toBe(minutes);
  });

  it('is avoided by spreading out, unless they are roped', () => {
    expect(apart().do(travel(3)).asked).toEqual([]);
    expect(apart().do({ type: 'setFormation', formation: 'roped' }).do(travel(3), lucky).asked).toHaveLength(
      6,
    );
  });

  it('can be called on the road', () => {
    expect(clockOf(bird().do({ type: 'meetAxebeak' }, [9, 6]))).toBe('08:06');
  });
});

describe('axebeak.care', () => {
  const wild = () => bird(4, NO_COLD).intoTheWild();
  const loosed = () => wild().do({ type: 'turnLoose', animal: birdOf(wild()).id });

  it('names the store for the birds where there are no dogs', () => {
    const { c, g } = wild();
    expect(feedStores(c, g, null).map(({ name }) => name)).toEqual(['Axebeak feed']);
  });

  it.each([
    [{ Firewood: 215 }, 4],
    [{ Firewood: 216 }, 0],
    [{ Firewood: 215, 'Exotic saddle': 1 }, 4],
  ])('carries a 165 lb rider, the saddle and %j at %d mph', (gear, mph) => {
    const party = bird();
    expect(partyPace(party.give(birdOf(party).id, gear).c, party.give(birdOf(party).id, gear).g).mph).toBe(
      mph,
    );
  });

  it('never pulls anything', () => {
    const party = bird().do({ type: 'addVehicle', kind: 'sledge' });
    expect(() =>
      party.do({ type: 'editAnimal', animal: birdOf(party).id, hitchedTo: party.c.vehicles[0].id }),
    ).toThrow('never pulls');
  });

  it.each([
    ['spoiled', false, 12],
    ['yeti', false, 12],
    ['lean', true, 12],
    ['lean', false, 20],
  ])('of 20 lb of %s meat, shared: %s, leaves %d', (quality, shareFreshFood, left) => {
    const party = wild().do({ type: 'enterKill', name: 'Meat', pounds: 20, quality });
    expect(meals(party.do({ type: 'setHandling', shareFreshFood }), 1).poundsOf('Meat')).toBe(left);
  });

  it.each([
    [halt(4), 0],
    [halt(3.5), 1],
    [LONG_REST, 1],
  ])('loose for %j, goes without food for %d days', (time, days) => {
    expect(birdOf(meals(loosed().do(time), 1)).daysWithoutFood).toBe(days);
  });

  it('puts its rider on foot, with its load, when it dies', () => {
    const party = bird();
    party
      .give(birdOf(party).id, { Firewood: 9 })
      .do({ type: 'editAnimal', animal: birdOf(party).id, dead: true }, ['take']);
    expect([party.member('Ada').seat, party.c.items.at(-1).holder]).toEqual([null, party.id('Ada')]);
  });
});

describe('horses.care', () => {
  it.each([
    ['riding-horse', 13, 480],
    ['draft-horse', 19, 540],
  ])('gives a %s %d HP, %d lb and 30 lb of hay a day', (kind, hp, limit) => {
    const party = riding(kind).intoTheWild();
    const [horse] = party.c.animals;
    meals(party.give(horse.id, { 'Hay, 30 lb': 3 }), 2);
    expect([horse.hp, carriers(party.c, party.g)[0].limit, party.poundsOf('Hay, 30 lb')]).toEqual([
      hp,
      limit,
      30,
    ]);
  });
});

describe('horses.vehicles', () => {
  const TRAINED = { kind: 'riding-horse', count: 3, troikaTrained: true };
  const atProficiency = (party, proficiency) =>
    party.do({ type: 'setLandVehicles', member: party.id('Ada'), proficiency });

  it.each([
    ['sledge', 1, 2200],
    ['sledge', 2, 4900],
    ['troika', 1, 2500],
  ])('has a %s with %d draft horses take %d lb at one speed', (kind, count, limit) => {
    const { c } = driving(kind, { kind: 'draft-horse', count });
    expect([carriers(c, c.groups[0])[0].limit, partyPace(c, c.groups[0], 'road').mph]).toEqual([limit, 3]);
  });

  it('needs three trained horses, an expert and a road for a troika’s full speed', () => {
    const parties = [
      driving('troika', TRAINED),
      driving('troika', { ...TRAINED, count: 2 }),
      driving('troika', { ...TRAINED, troikaTrained: false }),
      atProficiency(driving('troika', TRAINED), 1),
    ];
    expect(parties.map(({ c }) => partyPace(c, c.groups[0], 'road').mph)).toEqual([22.5, 3, 3, 3]);
    expect(partyPace(parties[0].c, parties[0].g, 'tundra').mph).toBe(1);
  });

  it('warns of an untrained driver, and seats four with a second bench', () => {
    const party = atProficiency(driving('troika', TRAINED), 0);
    expect([isUnqualified(carriers(party.c, party.g)[0]), carriers(party.c, party.g)[0].seats]).toEqual([
      true,
      2,
    ]);
    party.do({ type: 'editVehicle', vehicle: party.c.vehicles[0].id, name: 'Troika', secondBench: true });
    expect(carriers(party.c, party.g)[0].seats).toBe(4);
  });
});
