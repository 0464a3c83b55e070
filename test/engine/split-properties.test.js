import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { orRefusal, Refusal } from '../../src/rules/basics/refusal';
import { sum } from '../../src/rules/basics/sums';
import { brokenLink } from '../../src/rules/play/integrity';
import { fiveOfThem, NAMES, splitOf } from '../rules/party/five';
import { unaccounted, worth } from './ledger';
import { looseEnds } from './loose-ends';
import { play, runs } from './random-play';

/** In town, on the trail, in camp, and woken in the middle of the night. */
function stagesOf() {
  const party = fiveOfThem()
    .do({ type: 'addTeam', dogs: 6 })
    .do({ type: 'addAnimals', kind: 'axebeak', count: 1, rating: 4 });
  party.give(party.c.vehicles[0].id, { 'Dog food': 45.5 }).do({ type: 'balanceLoads' });
  const any = () => null;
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
  shares: fc.record({ food: fc.nat(40), tents: fc.nat(3), coins: fc.nat(10_000) }, { requiredKeys: [] }),
});

function splitAndJoin({ stage, names, sled, animals, shares }) {
  const before = STAGES[stage];
  const id = (name) => before.members.find((member) => member.name === name).id;
  const vehicles = sled ? [before.vehicles[0].id] : [];
  const command = splitOf({ id }, names, {
    vehicles,
    animals: animals.map((at) => before.animals[at].id),
    shares,
  });
  const parted = orRefusal(() => play(before, command));
  fc.pre(!(parted instanceof Refusal));
  const joined = play(parted.campaign, { type: 'joinGroup', other: parted.campaign.groups[1].id });
  return { before, parted, joined };
}

/** All but who sits where, who pulls, who carries what and the coins' denominations, which a split rearranges. */
function essenceOf(c) {
  const goods = {};
  for (const { name, owner, count } of c.items)
    goods[`${name} of ${owner}`] = (goods[`${name} of ${owner}`] ?? 0) + count;
  return {
    ...c,
    nextId: null,
    formerGroups: null,
    items: goods,
    members: c.members.map((member) => ({ ...member, seat: null })),
    animals: c.animals.map((animal) => ({ ...animal, hitchedTo: null })),
    groups: c.groups.map((g) => ({ ...g, purse: worth(g.purse) })),
  };
}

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
        expect(essenceOf(joined.campaign)).toEqual(essenceOf(before));
      }),
      runs(40),
    );
  });
});
