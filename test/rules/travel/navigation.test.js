import { describe, expect, it } from 'vitest';
import { STEPS_A_MILE } from '../../../src/rules/state/travel';
import { Party } from '../../party';
import { BEDDED, LONG_REST, TENTED, boon, clockOf, lucky, milesOf, shellOf, travel } from '../scenes';

const formation = (kind) => ({ type: 'setFormation', formation: kind });

function trio(terrain) {
  const party = new Party().add('Ada', {
    gear: { ...TENTED, Firewood: 20, 'Dried rations': 9 },
    scores: { wis: 14 },
  });
  return party.add('Bram', { gear: BEDDED }).add('Cora', { gear: BEDDED }).headFor(20, terrain);
}

const inBlizzard = (terrain = 'road') => trio(terrain).weather('blizzard', 1);
const searchOf = async (party) => (await shellOf(party)).search?.title ?? null;

describe('travel.mountain', () => {
  it('ends each hour with DC 15 Survival, and a failure loses that hour and nobody', async () => {
    const party = trio('mountain').do(travel(4), [15, 14, 1, 20]);
    expect(party.asked.map(({ name, title, dc }) => `${name} ${title} ${dc}`)).toEqual(
      Array(4).fill('Ada Survival check 15'),
    );
    expect([await milesOf(party), await searchOf(party)]).toEqual([0.25, null]);
  });

  const over = (...legs) =>
    new Party().add('Ada').do({
      type: 'typeLegs',
      destination: 'Yonder',
      legs: legs.map(([miles, terrain]) => ({ miles, terrain })),
    });

  it.each([
    [15, 0.05 + 0.9],
    [14, 0.05 + 0.3],
  ])('checks a stretch of 24 minutes as it ends: a total of %i decides the hour', (total, miles) => {
    const party = over([0.05, 'mountain'], [5, 'road']).do(travel(0.4), [total]);
    party.do(travel(0.6), total < 15 ? [15] : []);
    expect(party.g.journey.covered / STEPS_A_MILE).toBeCloseTo(miles);
  });

  it('takes back only the mountain part of an hour that began on the road', async () => {
    expect(await milesOf(over([0.75, 'road'], [5, 'mountain']).do(travel(1), [14]))).toBe(0.75);
  });

  it('is rolled by the navigator whom the DM names', () => {
    const party = trio('mountain');
    expect(
      party.do({ type: 'setNavigator', member: party.id('Cora') }).do(travel(1), lucky).asked[0].name,
    ).toBe('Cora');
  });

  it('shares one roll with a blizzard', async () => {
    expect(await searchOf(inBlizzard('mountain').do(travel(1), [10, 1]))).toBe('Searching for Bram');
  });
});

describe('travel.blizzard', () => {
  it.each([
    ['loose', [15], 1.5, null],
    ['loose', [14], 0, null],
    ['loose', [11], 0, null],
    ['loose', [10, 1], 0, 'Searching for Bram'],
    ['loose', [10, 2], 0, 'Searching for Cora'],
    ['roped', [10], 0, null],
    ['hand-to-shoulder', [10], 0, null],
    ['hand-to-shoulder', [15], 1.25, null],
  ])('%s, rolls of %j cover %d mi (%s)', async (kind, rolls, miles, search) => {
    const party = inBlizzard().do(formation(kind)).do(travel(1), rolls);
    expect([await milesOf(party), await searchOf(party)]).toEqual([miles, search]);
  });

  it('loses the whole hour even if the same course was set again within it', async () => {
    const party = new Party()
      .add('Ada')
      .do({ type: 'setDestination', place: 'targos' })
      .weather('blizzard', 1)
      .do(travel(0.75));
    party.do({ type: 'setDestination', place: 'targos' }).do(travel(0.25), [12]).do(travel(5));
    expect(clockOf(party)).toBe('11:00');
  });

  it('keeps the check secret', () => {
    expect(
      inBlizzard()
        .do(travel(1), [12])
        .journal.find((entry) => entry.rolls.length).to,
    ).toBe('dm');
  });

  it('keeps a +5 navigator on course 55% of the time', () => {
    const party = new Party({ diceMode: 'app', house: { forcedMarch: false } }).add('Ada', {
      scores: { wis: 20 },
    });
    party.do(boon('Outlander')).headFor(5000, 'road').weather('blizzard', 1400).do(travel(1400));
    const rolls = party.journal.flatMap((entry) => entry.rolls);
    expect(rolls.filter((roll) => roll.passed).length / rolls.length).toBeCloseTo(0.55, 1);
  });

  it('needs no check from a Natural Explorer, and says why', async () => {
    const party = inBlizzard().do(boon('Natural Explorer')).do(travel(1));
    expect(await milesOf(party)).toBe(1.5);
    expect(party.told).toContain('Natural Explorer keeps the party on course');
  });

  describe('with Bram separated', () => {
    const apart = () => inBlizzard().do(travel(1), [10, 1]);

    it.each([
      [[14, 14], 'Searching for Bram'],
      [[15, 1], null],
      [[1, 15], null],
    ])('makes no progress, and after checks of %j: %s', async (rolls, search) => {
      const party = apart().do(travel(1), rolls);
      expect(party.asked.map(({ name, dc }) => `${name} ${dc}`)).toEqual(['Ada 15', 'Bram 15']);
      expect([await milesOf(party), await searchOf(party)]).toEqual([0, search]);
    });

    it('gives him no share of the food, fire or tent', () => {
      const party = apart()
        .do({ type: 'serveMeal' })
        .do(LONG_REST, (ask) => ask.title !== 'Survival check');
      expect(party.c.members.map((member) => member.daysWithoutFood)).toEqual([0, 1, 0]);
      expect(party.asked.filter((ask) => ask.title !== 'Survival check').map((ask) => ask.name)).toEqual([
        'Bram',
      ]);
    });
  });
});
