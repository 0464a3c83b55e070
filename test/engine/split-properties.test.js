import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { orRefusal, Refusal } from '../../src/rules/basics/refusal';
import { sum } from '../../src/rules/basics/sums';
import { brokenLink } from '../../src/rules/play/integrity';
import { fiveOfThem, NAMES, splitOf } from '../rules/party/five';
import { unaccounted } from './ledger';
import { looseEnds } from './loose-ends';
import { commandOf, play, runs, states } from './random-play';

/** In town, on the trail, in camp, and woken in the middle of the night. */
function stagesOf() {
  const party = fiveOfThem()
    .do({ type: 'addTeam', dogs: 6 })
    .do({ type: 'addAnimals', kind: 'axebeak', count: 1, rating: 4 });
  party.give(party.c.vehicles[0].id, { 'Dog food': 45.5 }).do({ type: 'balanceLoads' });
  const any = () => null;
  party.g.purse = { pp: 3, gp: 70, sp: 25, cp: 140 };
  party.g.rota = ['Eir', 'Ada', null, 'Dag'].map((name) => name && party.id(name));
  party.g.navigator = party.id('Dag');
  const stages = [party.c];
  stages.push(party.headFor(60, 'tundra').do({ type: 'travel', minutes: 60 }, any).c);
  stages.push(party.do({ type: 'makeCamp' }, any).c);
  stages.push(party.weather('blizzard', 1, 3).do({ type: 'longRest' }, any).c);
  return stages;
}

const STAGES = stagesOf();

const splits = fc.record({
  stage: fc.nat(STAGES.length - 1),
  names: fc.subarray(NAMES, { minLength: 1, maxLength: 4 }),
  sled: fc.boolean(),
  animals: fc.subarray([0, 1, 6]),
  order: fc.constantFrom('stay', 'travel', 'lead'),
  joiner: fc.nat(1),
  shares: fc.record({ food: fc.nat(40), tents: fc.nat(3), coins: fc.nat(10_000) }, { requiredKeys: [] }),
});

function splitAndJoin({ stage, names, sled, animals, shares, order, joiner }) {
  const before = STAGES[stage];
  const id = (name) => before.members.find((member) => member.name === name).id;
  const vehicles = sled ? [before.vehicles[0].id] : [];
  const command = splitOf({ id }, names, {
    vehicles,
    animals: animals.map((at) => before.animals[at].id),
    shares,
    order,
  });
  const parted = orRefusal(() => play(before, command));
  fc.pre(!(parted instanceof Refusal));
  return { before, parted, joined: joinAgain(parted.campaign, before.groups[0], joiner) };
}

/** The newest group joins `g`, whichever of the two is being played. */
function joinAgain(c, g, joiner) {
  const sides = [g.id, c.groups.at(-1).id];
  return play(c, { type: 'joinGroup', other: sides[1 - joiner] }, sides[joiner]);
}

/** The count of ids never goes back, since the journal names the group that was. */
const butForIds = (c) => ({ ...c, nextId: null });

describe('party.groups: whatever the split', () => {
  test('the stages include a rest under way', () => {
    expect(STAGES.at(-1).groups[0].rest.minutes).toBe(180);
  });

  test('goods and coins are conserved, and nothing is left pointing across or nowhere', () => {
    fc.assert(
      fc.property(splits, (drawn) => {
        const { before, parted, joined } = splitAndJoin(drawn);
        const { campaign: c } = parted;
        expect(unaccounted({ before, ...parted }, {})).toEqual([]);
        expect([brokenLink(c), looseEnds({ before: c, ...joined })]).toEqual([null, []]);
        const groupOf = (id) => [...c.vehicles, ...c.animals].find((one) => one.id === id).group;
        expect(sum(c.members, ({ seat, group }) => Number(!!seat && groupOf(seat.on) !== group))).toBe(0);
      }),
      runs(40),
    );
  });

  test('splitting and joining at once changes nothing', () => {
    fc.assert(
      fc.property(splits, (drawn) => {
        const { before, joined } = splitAndJoin(drawn);
        expect(butForIds(joined.campaign)).toEqual(butForIds(before));
      }),
      runs(40),
    );
  });

  test('nor does it after any play, and neither does staying in town', () => {
    const numbers = fc.array(fc.noBias(fc.nat(999)), { minLength: 8, maxLength: 8 });
    const types = fc.constantFrom('splitParty', 'stayBehind');
    // Any command ends what its group was doing under orders, and clears the last encounter away.
    const settled = (c) => play(c, { type: 'renameGroup', name: 'The settled' }).campaign;
    const property = fc.property(states(), types, numbers, fc.nat(1), ({ c }, type, random, joiner) => {
      const before = orRefusal(() => settled(c));
      fc.pre(!(before instanceof Refusal));
      const parted = orRefusal(() => play(before, commandOf(before, [{ type }, random])));
      fc.pre(!(parted instanceof Refusal) && parted.campaign.groups.length > before.groups.length);
      const joined = joinAgain(parted.campaign, before.groups[0], joiner);
      expect(butForIds(joined.campaign)).toEqual(butForIds(before));
    });
    fc.assert(property, runs(150));
  });
});
