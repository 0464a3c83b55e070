import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { carriers } from '../../../src/rules/animals/carriers';
import { stow } from '../../../src/rules/animals/loads';
import { partyPace } from '../../../src/rules/travel/speed';
import { runs } from '../../engine/random-play';
import { Party } from '../../party';
import { mushing, riding, seat, traveller } from '../scenes';

const BALANCE = { type: 'balanceLoads' };
const mphOf = (c) => partyPace(c, c.groups[0], 'tundra').mph;

const parties = fc.record({
  bodies: fc.array(fc.constantFrom(40, 160, 230, 330), { minLength: 1, maxLength: 3 }),
  stable: fc.array(fc.constantFrom(2, 3, 4, 6, 10, 'axebeak', 'riding-horse'), {
    minLength: 1,
    maxLength: 2,
  }),
  heaps: fc.array(fc.constantFrom(20, 90, 140, 250), { maxLength: 2 }),
});

function partyOf({ bodies, stable, heaps }) {
  const party = new Party();
  bodies.forEach((bodyPounds, i) => party.add(`Walker ${i}`, { bodyPounds }));
  for (const one of stable)
    party.do(typeof one === 'number' ? { type: 'addTeam', dogs: one } : { type: 'addAnimals', kind: one });
  heaps.forEach((lb, i) =>
    party.give(carriers(party.c, party.g)[0].of.id, { [['Firewood', 'Dog food'][i]]: lb }),
  );
  return party;
}

function* choices(options, count) {
  if (!count) return yield [];
  for (const rest of choices(options, count - 1)) for (const option of options) yield [option, ...rest];
}

/** Every way to seat the members, and to put each heap whole on a sled or mount. */
function* arrangements(c) {
  const all = carriers(c, c.groups[0]);
  const seats = all.flatMap(({ of, seats: count }) =>
    Array.from({ length: count }, (_, i) => ({ on: of.id, driving: !i })),
  );
  const [own, heaps] = [c.items.slice(0, c.members.length), c.items.slice(c.members.length)];
  for (const seating of choices([null, ...seats], c.members.length)) {
    if (seating.some((seat, i) => seat && seating.indexOf(seat) < i)) continue;
    const members = c.members.map((member, i) => ({ ...member, seat: seating[i] }));
    for (const holders of choices(all, heaps.length))
      yield {
        ...c,
        members,
        items: [...own, ...heaps.map((heap, i) => ({ ...heap, holder: holders[i].of.id }))],
      };
  }
}

describe('dogs.load, in balancing the loads', () => {
  it('seats everyone, harnesses loose dogs, and spreads the cargo', () => {
    const party = traveller()
      .add('Bram')
      .add('Cora')
      .do({ type: 'addTeam', dogs: 6 })
      .do({ type: 'addTeam', dogs: 5 });
    party.do({ type: 'addAnimals', kind: 'dog' }).give(party.id('Ada'), { 'Dog food': 700 }).do(BALANCE);
    expect(party.c.members.filter((member) => !member.seat)).toEqual([]);
    expect([mphOf(party.c), party.poundsOf('Dog food')]).toEqual([5, 700]);
  });

  it('has a rider walk when the mount cannot take both them and the cargo', () => {
    const party = riding('axebeak');
    party.give(party.c.animals[0].id, { Firewood: 300 }).do(BALANCE);
    expect([party.member('Ada').seat, mphOf(party.c)]).toEqual([null, 0.25]);
  });

  it('keeps a tight packing that it could not better', () => {
    const party = mushing(4).add('Bram').do({ type: 'addTeam', dogs: 4 });
    const [first, second] = party.c.vehicles.map((sled) => sled.id);
    const crate = (pounds) => ({ ...party.c.house.catalogue.at(-1), name: 'Crate', pounds });
    party.do({ type: 'seat', member: party.id('Bram'), seat: { on: second, driving: true } });
    party.do({ type: 'addItem', holder: first, ware: crate(117), count: 2 });
    party.do({ type: 'addItem', holder: second, ware: crate(78), count: 3 });
    expect([mphOf(party.c), mphOf(party.do(BALANCE).c)]).toEqual([4, 4]);
  });

  it('keeps a rider as extra load, on the sled that can take them', () => {
    const party = new Party().do({ type: 'addTeam', dogs: 8 }).do({ type: 'addTeam', dogs: 8 });
    const [first, second] = party.c.vehicles;
    ['Ada', 'Bram', 'Cora', 'Dain', 'Eld'].forEach((name, i) =>
      seat(party.add(name), name, i < 3 ? first : second, i % 3 === 0),
    );
    party.give(first.id, { 'Dog food': 410 }).give(second.id, { 'Dog food': 66 });
    const loads = () => carriers(party.c, party.g).map(({ pounds }) => pounds);
    expect(loads()).toEqual([905, 396]);
    party.do(BALANCE);
    expect(Math.max(...loads())).toBeLessThanOrEqual(800);
    expect(party.c.members.filter((member) => !member.seat)).toEqual([]);
    expect(party.journal.at(-1).text).toMatch(/^The loads are balanced/);
  });

  describe('with teams of 6 and 4', () => {
    const twoTeams = () => mushing(6).add('Bram').do({ type: 'addTeam', dogs: 4 });
    const feedOn = ({ c }) =>
      c.vehicles.map(({ id }) => c.items.find((one) => one.holder === id && one.name === 'Dog food')?.count);

    it('gives each its share of the dog food, though one has far more room', () => {
      const party = twoTeams();
      expect(feedOn(party.give(party.id('Ada'), { 'Dog food': 100 }).do(BALANCE))).toEqual([60, 40]);
    });

    it('does so before the other cargo has taken the room', () => {
      const party = twoTeams();
      party.give(party.id('Ada'), { Firewood: 300, 'Dog food': 300 });
      expect([...feedOn(party.do(BALANCE)), mphOf(party.c)]).toEqual([180, 120, 4]);
    });

    it('shares what is bought later in the same way', () => {
      const party = twoTeams().do(BALANCE);
      const ware = party.c.house.catalogue.find(({ name }) => name === 'Dog food');
      stow(party.c, party.g, ware, 50);
      expect(feedOn(party)).toEqual([30, 20]);
    });
  });

  it('tells the journal nothing when it moves nothing', () => {
    const party = mushing(4);
    party.give(party.c.vehicles[0].id, { Firewood: 20 });
    const { told } = party;
    expect(party.do(BALANCE).told).toBe(told);
  });

  it('loses no gear, and is as fast as the best of every arrangement', () => {
    const property = fc.property(parties, (made) => {
      const party = partyOf(made);
      const weights = () =>
        ['Firewood', 'Dog food', 'Cold weather clothing'].map((name) => party.poundsOf(name));
      const [before, fastest] = [weights(), Math.max(...[...arrangements(party.c)].map(mphOf))];
      expect(mphOf(party.do(BALANCE).c)).toBeGreaterThanOrEqual(fastest);
      expect(weights()).toEqual(before);
    });
    fc.assert(property, { ...runs(100), examples: [[{ bodies: [330], stable: [2, 2], heaps: [140, 140] }]] });
  });
});
