import { describe, expect, it } from 'vitest';
import { enoughFor } from '../../src/forecast/needs';
import { NO_CHANGE } from '../../src/forecast/plan';
import { spellNamed } from '../../src/rules/party/spell-kinds';
import { reportOf } from '../../src/views/forecast/report';
import { Party } from '../party';
import { forecastOf, oddsOf } from './trips';

const CALM = { weatherAsRolled: true, trips: 20 };
const listOf = ({ rows }) => Object.fromEntries(rows.map(({ name, count }) => [name, count]));
const packingOf = (party, plan = CALM) => reportOf(forecastOf(party, plan)).packing;

function musher(dogs) {
  const party = new Party().add('Ada', { level: 10, bodyPounds: 150, scores: { wis: 16 } });
  return party.do({ type: 'addTeam', dogs }).do({ type: 'balanceLoads' });
}

describe('the packing list', () => {
  it('has the gear that is lacking, and stores for the nights on the way', () => {
    // 26 miles of road is two nights out: 2 meals and 16 hours of the fire that the DM has ordered.
    const party = new Party().add('Ada', { gear: { Firewood: 6 } }).headFor(26, 'road');
    const packing = packingOf(party, { ...CALM, conduct: { fire: 'night' } });
    expect(listOf(packing)).toEqual({
      'Cold weather clothing': 1,
      'Winter bedroll': 1,
      'Canvas tent': 1,
      'Dried rations': 2,
      Firewood: 10,
    });
    expect(packing).toMatchObject({ weight: '49 lb', cost: '14 gp 6 sp', load: { fits: true } });
  });

  it('has no rations for a party that a standing Goodberry feeds', () => {
    const druid = {
      slots: [{ total: 2, spent: 0 }],
      spells: [{ ...spellNamed('Goodberry'), standing: true }],
    };
    const party = new Party({ house: { packs: false } }).add('Ada', druid).headFor(26, 'road');
    expect(listOf(packingOf(party))).not.toHaveProperty('Dried rations');
  });

  it('is empty for a stroll to the next town', () => {
    expect(packingOf(new Party().add('Ada'), { ...CALM, to: 'targos' }).rows).toEqual([]);
  });

  it('buys dog food in real sacks', () => {
    // 8 dogs run 48 miles a day, so 100 miles is two feeds of 32 lb: 64 lb, and 70 is the least in sacks.
    expect(listOf(packingOf(musher(8).headFor(100, 'tundra')))).toMatchObject({
      'Dog food, 50 lb sack': 1,
      'Dog food, 20 lb sack': 1,
    });
  });

  it('buys no offal for an axebeak that shares the dogs’ food', () => {
    // 28 miles at the bird's 4 mph, with a rest, take in one meal: 32 lb for the dogs and 8 for the bird.
    const party = musher(8).do({ type: 'addAnimals', kind: 'axebeak' }).headFor(28, 'tundra');
    const list = listOf(packingOf(party));
    expect([list['Dog food, 20 lb sack'], list.Offal]).toEqual([2, undefined]);
  });

  it('says when the sled cannot take it, and adds the dogs that could', () => {
    // Two dogs pull 100 lb, and Ada alone is 155. Three pull 300, which is room for her, 30 lb of bedding and a day's stores.
    const party = musher(2).headFor(30, 'tundra');
    const packing = packingOf(party);
    expect(packing.load.text).toMatch(/^The sleds can’t take it: \d+ lb too much\. 1 more dog would/);
    expect(listOf(packing)).toMatchObject({ 'Sled dog': 1 });
  });

  it('does not claim to carry or to feed a party that it cannot', () => {
    const stuck = new Party().add('Ada').do({ type: 'addTeam', dogs: 0 }).headFor(5, 'tundra');
    expect(packingOf(stuck).load.text).toBe(
      'No list will get them moving. Sled 1 cannot move: nothing to pull it.',
    );
    // A d10 lasts 14 meals on average, and this is 30 days.
    const byDice = new Party({ house: { food: 'survival-die', countFirewood: false } }).add('Ada');
    expect(packingOf(byDice.headFor(360, 'road')).claim).toMatch(
      /^Sees everyone through on only \d+% of trips$/,
    );
  });

  it('is enough on 19 trips in 20 once it is really bought', () => {
    const party = musher(6).add('Bram', { level: 10 }).do({ type: 'balanceLoads' }).headFor(14, 'mountain');
    const { lines } = packingOf(party, { trips: 100 });
    expect(oddsOf(party, { trips: 50 }).anyRanOut).toBe(50);
    const odds = oddsOf(party.do({ type: 'trade', lines, seat: true }));
    expect(odds.anyRanOut / odds.trips).toBeLessThanOrEqual(0.05);
  });

  it('shows what the list does to the arrival and the deadline, and is sure of a certain shortage', () => {
    // 2 miles of tundra take 8 hours on foot, and 4 on snowshoes.
    const party = new Party().add('Ada').headFor(2, 'tundra');
    const deadline = { day: Math.floor(party.c.now / 1440), time: 13 * 60 };
    const { gains, arrival } = packingOf(party, { ...CALM, deadline });
    expect(arrival).toMatchObject({ before: 'Today, 16:00', after: 'Today, 12:00' });
    expect(gains[1]).toMatchObject({ label: 'In time', before: { text: '0%' }, after: { text: '100%' } });
    expect(() => packingOf(party, { deadline: { ...deadline, time: 0 } })).toThrow(
      'That deadline has passed.',
    );

    const hungry = new Party().add('Ada').do({ type: 'outfit', foodDays: 0 }).headFor(14, 'road');
    expect(reportOf(forecastOf(hungry, CALM)).verdict.headline).toBe(
      'They should make it, but will run short.',
    );
  });

  it('covers all of the stores together, and not each on its own', () => {
    // 4 of each covers four trips in five on its own, but only three together.
    const trips = [
      [1, 5],
      [2, 2],
      [3, 3],
      [4, 4],
      [5, 1],
    ];
    expect(enoughFor(trips, 0.6)).toEqual([4, 4]);
    expect(enoughFor(trips, 0.8)).toEqual([5, 5]);
  });
});

describe('the options', () => {
  const compare = (party, ...changes) => {
    const options = changes.map((change) => ({ ...NO_CHANGE, ...change }));
    const { names, rows } = reportOf(forecastOf(party, { ...CALM, options })).comparison;
    return {
      names,
      ...Object.fromEntries(rows.map(({ label, cells }) => [label, cells.map((cell) => cell.text)])),
    };
  };

  it('show what more dogs, a later start and axebeaks do to the arrival, and what they cost', () => {
    // 4 dogs make 4 mph and 6 make 5. Each new dog is 60 gp, with a 2 gp sack of food between them.
    // A bird is 110 gp, its saddle 75, and a day's offal 16 cp.
    const party = musher(4).headFor(4, 'tundra');
    expect(compare(party, { dogs: 2 }, { daysLater: 1 }, { axebeaks: true })).toMatchObject({
      names: ['As planned', '2 more dogs', 'Leaving 1 day later', 'Axebeaks instead'],
      'Half are in by': ['Today, 09:00', 'Today, 08:48', 'Tomorrow, 09:00', 'Today, 09:00'],
      Costs: ['Nothing', '122 gp', 'Nothing', '185 gp 1 sp 6 cp'],
    });
  });

  it('charge for no bird or saddle that the party has', () => {
    const party = new Party().add('Ada').add('Bram').do({ type: 'addAnimals', kind: 'axebeak' });
    party.give(party.c.animals[0].id, { 'Exotic saddle': 2, Offal: 50 }).headFor(4, 'tundra');
    expect(compare(party, { axebeaks: true }).Costs[1]).toBe('110 gp');
  });

  it('seat everyone, or name whoever still walks', () => {
    const party = new Party().add('Ada').add('Bram').add('Cato').add('Dara').headFor(4, 'tundra');
    // Two of 155 lb need 4 dogs, which make 4 mph. On foot it is a quarter of a mile an hour, over two days.
    const table = compare(party, { sleds: true }, { dogs: 10 }, { dogs: 4 });
    expect(table['Means of travel'].slice(0, 3)).toEqual([
      'On foot',
      '2 sleds and 8 dogs',
      '2 sleds and 10 dogs',
    ]);
    expect(table['Means of travel'][3]).toMatch(/^1 sled and 4 dogs; \w+ and \w+ walk$/);
    expect(table['Half are in by'].slice(1, 3)).toEqual(['Today, 09:00', 'Today, 09:00']);
  });

  it('let a party with animals ask about walking', () => {
    expect(compare(musher(4).headFor(3, 'road'), { onFoot: true })).toMatchObject({
      names: ['As planned', 'On foot instead'],
      'Half are in by': ['Today, 08:36', 'Today, 10:00'],
    });
  });

  it('show that a tent over a bedroll ends the danger of the night', () => {
    const party = new Party().add('Ada', {
      maxHp: 8,
      gear: { 'Winter bedroll': 1, 'Cold weather clothing': 1 },
    });
    party.do({ type: 'setFire', plan: 'none', poundsAnHour: 1 });
    const [without, withTent] = compare(party.headFor(14, 'road'), { tents: 1 })['Someone falls to 0 HP'];
    expect(parseInt(without)).toBeGreaterThan(20);
    expect(withTent).toBe('0%');
  });
});

describe('dogs.feed, on the packing list', () => {
  it.each([
    [true, false],
    [false, true],
  ])('counts fatty game as Travel does (shared: %s)', (shareFreshFood, buysDogFood) => {
    // Two feeds at most, of 16 lb each.
    const party = musher(4).headFor(30, 'tundra').do({ type: 'setHandling', shareFreshFood });
    party.do({ type: 'enterKill', name: 'Seal', pounds: 80, quality: 'fatty' });
    expect(/dog food/i.test(Object.keys(listOf(packingOf(party))).join())).toBe(buysDogFood);
  });
});
