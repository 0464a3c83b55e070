import { describe, expect, it } from 'vitest';
import { moverName, partyPace } from '../../../src/rules/travel/speed';
import {
  clockOf,
  covered,
  driving,
  lucky,
  mushing,
  riding,
  seat,
  setTime,
  travel,
  traveller,
  lostIds,
} from '../scenes';

const speedsOf = ({ c }) =>
  ['mountain', 'tundra', 'road'].map((terrain) => partyPace(c, c.groups[0], terrain).mph);

describe('travel.speed', () => {
  it.each([
    [3, 3, 4],
    [4, 4, 5],
    [5, 4, 5],
    [6, 5, 6],
    [7, 5, 6],
    [8, 6, 7],
    [9, 6, 7],
    [10, 7, 8],
    [16, 7, 8],
  ])('gives %d dogs 1, %d and %d mph', (dogs, tundra, road) => {
    expect(speedsOf(mushing(dogs))).toEqual([1, tundra, road]);
  });

  it('makes 2 dogs as fast as 16 in the mountains', () => {
    const party = mushing(2, { terrain: 'mountain' });
    party.do({ type: 'editMember', member: party.id('Ada'), sheet: { bodyPounds: 95 } });
    expect(covered(party.do(travel(2), lucky))).toBe(2);
  });

  it('has rows for axebeaks, horses and sledges', () => {
    const parties = [riding('axebeak'), riding('riding-horse'), driving('sledge', { kind: 'draft-horse' })];
    expect(parties.map(speedsOf)).toEqual([
      [1, 4, 5],
      [0.5, 1, 3],
      [0, 1, 3],
    ]);
  });

  it('refuses to take a sledge into the mountains', () => {
    expect(() => driving('sledge', { kind: 'draft-horse' }, { terrain: 'mountain' }).do(travel(1))).toThrow(
      'no way over mountain',
    );
  });

  it('gives every sled and axebeak 1/2, 1 and 3 with slow sleds', () => {
    const house = { animals: { slowSleds: true } };
    expect(
      [mushing(3, { house }), mushing(16, { house }), riding('axebeak', { house })].map(speedsOf),
    ).toEqual(Array(3).fill([0.5, 1, 3]));
  });

  it('goes at the pace of the slowest, and names them', () => {
    const party = mushing(10).add('Bram').do({ type: 'addAnimals', kind: 'axebeak' });
    const slowest = () => [moverName(partyPace(party.c, party.g).slowest), partyPace(party.c, party.g).mph];
    expect(slowest()).toEqual(['Bram', 0.25]);
    seat(party, 'Bram', party.c.animals.at(-1));
    expect(slowest()).toEqual([party.c.animals.at(-1).name, 4]);
  });
});

describe('travel.roads', () => {
  it('takes a troika from Bryn Shander to Easthaven in 30 minutes', () => {
    const party = driving('troika', { kind: 'riding-horse', count: 3, troikaTrained: true });
    party.do({ type: 'setDestination', place: 'easthaven' }).do(travel(8));
    expect([party.g.at, clockOf(party)]).toEqual(['easthaven', '08:30']);
  });
});

describe('travel.blizzard', () => {
  /** Ada navigates with Bram aboard, and Cora drives Dov. */
  function twoSleds() {
    const party = mushing(6).add('Bram').add('Cora').add('Dov').do({ type: 'addTeam', dogs: 6 });
    const [first, second] = party.c.vehicles;
    seat(seat(seat(party, 'Bram', first, false), 'Cora', second), 'Dov', second, false);
    return party.give(first.id, { 'Dog food': 100 }).weather('blizzard', 1);
  }

  it('separates a sled with all who ride it, and they have only what it carries', () => {
    const party = twoSleds().do(travel(1), [10, 2]);
    expect(party.c.members.filter(({ id }) => lostIds(party).includes(id)).map(({ name }) => name)).toEqual([
      'Cora',
      'Dov',
    ]);
    party.do({ type: 'serveMeal' });
    expect(party.c.animals.map((dog) => dog.daysWithoutFood)).toEqual([
      ...Array(6).fill(0),
      ...Array(6).fill(1),
    ]);
  });

  it('never separates the navigator’s own sled', () => {
    const party = mushing(6).add('Bram');
    seat(party, 'Bram', party.c.vehicles[0], false).weather('blizzard', 1).do(travel(1), [1]);
    expect([lostIds(party), covered(party)]).toEqual([[], 0]);
  });

  it('separates a mount with its rider', () => {
    const party = traveller().add('Bram').do({ type: 'addAnimals', kind: 'riding-horse' });
    seat(party, 'Bram', party.c.animals[0]).weather('blizzard', 1).do(travel(1), [10]);
    expect(lostIds(party)).toEqual([party.id('Bram'), party.c.animals[0].id]);
  });

  it.each([
    ['roped', [10], false],
    ['hand-to-shoulder', [10, 1], true],
  ])('%s on sleds, %j separates someone: %s', (formation, rolls, lost) => {
    expect(lostIds(twoSleds().do({ type: 'setFormation', formation }).do(travel(1), rolls)).length > 0).toBe(
      lost,
    );
  });
});

describe('travel.daily', () => {
  const house = { distance: 'daily' };

  it.each([
    ['calm', 20],
    ['blowing', 16],
    ['howling', 12],
    ['ice-storm', 6],
  ])('makes a roll of 20 in %s weather %d miles in 8 hours', (weather, miles) => {
    expect(covered(traveller({ house }).weather(weather, 8).do(travel(8), [20]))).toBeCloseTo(miles, 2);
  });

  it('is 3d10 + 6, rolled once a day', () => {
    const party = traveller({ house }).do(travel(1), [16]);
    expect(party.asked[0]).toMatchObject({ min: 9, max: 36 });
    expect(covered(party.do(travel(1)).do(setTime(8, 2)).do(travel(1), [24]))).toBe(7);
  });

  it('is halved in the mountains', () => {
    expect(covered(traveller({ house, terrain: 'mountain' }).do(travel(2), [16, 15, 15]))).toBe(2);
  });

  it('slows a team by the weather, and no mount is slower than the walkers', () => {
    expect(covered(mushing(6, { house }).weather('howling', 1).do(travel(1), [16]))).toBe(3);
    expect(covered(riding('riding-horse', { house }).do(travel(1), [16]))).toBe(2);
  });
});
