import { describe, expect, it } from 'vitest';
import { Forecaster } from '../../src/engine/forecaster';
import { marginOf, plausibleRange, Spread } from '../../src/forecast/spread';
import { chanceOf } from '../../src/views/forecast/chances';
import { harmViews } from '../../src/views/forecast/harms';
import { reportOf } from '../../src/views/forecast/report';
import { Party } from '../party';
import { forecastOf, oddsOf, planWith, sledWeek } from './trips';

const HOUR = 60;
const KIT = { 'Cold weather clothing': 1, Snowshoes: 1, 'Winter bedroll': 1, 'Canvas tent': 1 };
const CALM = { weatherAsRolled: true };
const NO_COLD = { coldAwake: { exposure: false }, coldAsleep: { camp: false } };

const walker = (sheet, house) => new Party({ house }).add('Ada', { gear: KIT, ...sheet });
const hoursTo = (party, moment) => (moment - party.c.now) / HOUR;
const todayPlus = (party, days, hour) => ({ day: Math.floor(party.c.now / 1440) + days, time: hour * HOUR });

const NO_FIRE = { ...CALM, conduct: { fire: 'none' } };

/** Within three standard errors of the chance worked out on paper. */
function expectChance(hits, trips, chance) {
  expect(Math.abs(hits / trips - chance)).toBeLessThan(3 * Math.sqrt((chance * (1 - chance)) / trips));
}

describe('odds worked out on paper', () => {
  it('a +5 navigator needs 10 / 0.55 hours on average for ten hours of mountain', () => {
    const party = walker({ scores: { wis: 20 }, gear: { ...KIT, 'Dried rations': 20 } }, NO_COLD);
    const { arrivals, trips } = oddsOf(party.headFor(2.5, 'mountain'), { ...CALM, trips: 2000 });
    // The first day's march is from 08:00, and each later one from 06:00.
    const marched = (hours) => (hours <= 8 ? hours : 8 * Math.floor((hours + 2) / 24) + ((hours + 2) % 24));
    const hours = arrivals
      .entries()
      .reduce((all, [at, count]) => all + count * marched(hoursTo(party, at)), 0);
    // The standard deviation is √4.5 / 0.55 = 3.86 hours, so three standard errors are 0.26.
    expect(Math.abs(hours / trips - 10 / 0.55)).toBeLessThan(0.26);
  });

  it('makes a deadline that allows no wasted hour in three 0.55³ of the time', () => {
    const party = walker({ scores: { wis: 20 } }).headFor(0.75, 'mountain');
    const odds = oddsOf(party, { ...CALM, deadline: todayPlus(party, 0, 11), trips: 2000 });
    expectChance(odds.inTime, odds.trips, 0.55 ** 3);
  });

  it('fails three saves of DC 10 at +0 in three hours with no clothing 0.45³ of the time', () => {
    // On a sled, so that exhaustion does not lengthen the trip.
    const seated = new Party()
      .add('Ada', { gear: {} })
      .do({ type: 'addTeam', dogs: 4 })
      .do({ type: 'balanceLoads' });
    const ridden = oddsOf(seated.headFor(15, 'road'), { ...CALM, trips: 3000 });
    expectChance(ridden.members[0].wornOut, ridden.trips, 0.45 ** 3);
  });

  it('falls on a night in the open by DC 12 at +0, and then dies on 40.5% of death saves', () => {
    // 8d6 always fells 8 HP. Bram takes no harm, and carries Ada the rest of the way.
    const party = walker({ maxHp: 8, gear: { 'Cold weather clothing': 1 } })
      .add('Bram', { maxHp: 99, scores: { str: 20 } })
      .headFor(14, 'road');
    const odds = oddsOf(party, { ...NO_FIRE, trips: 3000 });
    expectChance(odds.members[0].down, odds.trips, 0.55);
    expectChance(odds.members[0].dead, odds.trips, 0.55 * 0.404875);
    expect(
      oddsOf(party, { ...CALM, trips: 200, conduct: { fire: 'none', stabilise: true } }).anyone.dead,
    ).toBe(0);
  });

  it('meets a blizzard in 1 block in 10 when the weather is unknown', () => {
    // From 08:00 to 15:00, so only the block that starts at 14:00 is in doubt. The party waits it out.
    const party = walker().headFor(10.5, 'road');
    const odds = oddsOf(party, {
      deadline: todayPlus(party, 0, 15),
      conduct: { sitOutBlizzards: true },
      trips: 2000,
    });
    expectChance(odds.inTime, odds.trips, 0.9);
  });

  it('blames the night for 0.55 × 28 HP a trip', () => {
    const party = walker({ maxHp: 99, gear: { 'Cold weather clothing': 1 } }).headFor(14, 'road');
    const odds = oddsOf(party, { ...NO_FIRE, trips: 2000 });
    // The standard deviation is 14.4 HP.
    expect(Math.abs(odds.harms.get('night') / odds.trips - 15.4)).toBeLessThan(1);
    expect(harmViews(odds)).toMatchObject([
      { title: 'Damage', causes: [{ name: 'Nights in the open', text: '100%' }] },
    ]);
  });
});

describe('the causes of harm', () => {
  it('count each level of hunger, from the third missed meal at CON 10', () => {
    // 50 miles of road is four nights out, so levels come with the third meal and the fourth.
    const odds = oddsOf(walker().headFor(50, 'road'), { ...CALM, trips: 5 });
    expect([...odds.harms]).toEqual([['hunger', 2 * 5]]);
  });

  it('count the CON that freezing takes', () => {
    // 15 warmth goes in 7.5 hours with no clothing, and then 2 CON an hour until all 10 are gone.
    const party = walker({ gear: {} }, { coldAwake: { exposure: false, warmth: true } }).headFor(30, 'road');
    const odds = oddsOf(party, { ...NO_FIRE, trips: 5 });
    expect([[...odds.harms], odds.fates.dead]).toEqual([[['freezing', 10 * 5]], 5]);
  });
});

describe('the plan', () => {
  const toTargos = { ...CALM, to: 'targos', trips: 3 };

  it('takes any known place, and leaves when it is told to', () => {
    const party = walker();
    expect(hoursTo(party, oddsOf(party, toTargos).arrivals.at(1))).toBe(2);
    expect(hoursTo(party, oddsOf(party, { ...toTargos, leave: todayPlus(party, 1, 9) }).arrivals.at(1))).toBe(
      27,
    );
  });

  it('sleeps early so as to leave in the night', () => {
    const party = walker().intoTheWild().headFor(3, 'road');
    const arrival = (days, hour) =>
      oddsOf(party, { ...CALM, trips: 1, leave: todayPlus(party, days, hour) }).arrivals.at(1);
    expect([arrival(0, 23), arrival(1, 4), arrival(2, 4)].map((at) => hoursTo(party, at))).toEqual([
      17, 22, 46,
    ]);
  });

  it('goes there and back, with days at the far end', () => {
    const party = walker();
    const odds = oddsOf(party, { ...toTargos, back: true, stayDays: 2 });
    expect([odds.farEnd.at(1), odds.arrivals.at(1)].map((at) => hoursTo(party, at))).toEqual([2, 52]);
  });

  it('marches only its hours', () => {
    // 4 hours from 08:00, and 2 from 06:00.
    const party = walker().headFor(9, 'road');
    expect(hoursTo(party, oddsOf(party, { ...CALM, trips: 3, conduct: { hours: 4 } }).arrivals.at(1))).toBe(
      24,
    );
  });

  it('rests the dogs for as long as they ran, unless it pushes them', () => {
    const party = walker()
      .do({ type: 'addTeam', dogs: 4 })
      .do({ type: 'balanceLoads' })
      .headFor(22.5, 'road');
    const hours = (pushDogs) =>
      hoursTo(party, oddsOf(party, { ...CALM, trips: 3, conduct: { pushDogs } }).arrivals.at(1));
    expect([hours(false), hours(true)]).toEqual([8.5, 4.5]);
  });

  it('stops for an hour’s fire to dry someone, if it is told to', () => {
    const party = walker({ gear: { ...KIT, Firewood: 1 } })
      .intoTheWild()
      .set('Ada', { wet: true })
      .headFor(6, 'road');
    const odds = oddsOf(party, { ...CALM, trips: 20, conduct: { dryOut: true } });
    expect([0, 1].map((share) => hoursTo(party, odds.arrivals.at(share)))).toEqual([5, 5]);
  });

  it('counts a store as run out only when a meal or a fire goes without', () => {
    // Two nights out: 2 rations and 16 lb of wood.
    const ranOut = (gear) =>
      oddsOf(walker({ gear: { ...KIT, ...gear } }).headFor(26, 'road'), {
        ...CALM,
        conduct: { fire: 'night', job: 'idle' },
        trips: 3,
      }).stores.map((store) => store.ranOut);
    expect(ranOut({ 'Dried rations': 2, Firewood: 16 })).toEqual([0, 0]);
    expect(ranOut({ 'Dried rations': 1, Firewood: 16 })).toEqual([3, 0]);
    expect(ranOut({ 'Dried rations': 2, Firewood: 15 })).toEqual([0, 3]);
  });

  it('counts the want of wood on a night that nobody lives through', () => {
    // At 1 an hour from 08:00, 8 warmth is gone by 16:00 and 10 CON by 02:00, four hours after bedtime.
    const gear = { 'Cold weather clothing': 1, 'Dried rations': 5 };
    const warmth = { exposure: false, camp: false, warmth: true };
    const party = walker(
      { gear },
      { coldAwake: { exposure: false, warmth: true }, coldAsleep: warmth },
    ).intoTheWild();
    party.c.members[0].warmth = 8 * 120;
    const { safe, stores } = oddsOf(party.headFor(26, 'road'), { ...CALM, trips: 3 });
    expect([safe, ...stores.map((store) => store.ranOut)]).toEqual([0, 0, 3]);
  });

  it('rounds a hope and its opposite so that they make 100%', () => {
    const textOf = (hits, kind) => chanceOf(hits, 1000, { title: '', kind, rule: 'health.hit-points' }).text;
    expect([textOf(525, 'hope'), textOf(475, 'disaster')]).toEqual(['52%', '48%']);
    expect([textOf(1000, 'hope'), textOf(0, 'disaster')]).toEqual(['100%', '0%']);
  });

  it('blames hunger for a team that gives out', () => {
    const party = walker({ gear: { ...KIT, 'Dried rations': 20 } })
      .do({ type: 'addTeam', dogs: 4 })
      .do({ type: 'balanceLoads' });
    const odds = oddsOf(party.headFor(300, 'tundra'), { ...CALM, trips: 5 });
    expect([...odds.holdUps]).toEqual([['The animals go unfed, and give out.', 5]]);
  });

  it('reports the trips that never arrive, and counts them as late', () => {
    const party = walker().do({ type: 'addTeam', dogs: 0 }).headFor(5, 'tundra');
    const report = reportOf(forecastOf(party, { trips: 10, deadline: todayPlus(party, 50, 0) }));
    expect(report.verdict.headline).toBe('No packing list makes this trip safe: they end up stranded.');
    expect(report.arrival.failures).toEqual([
      '100% of trips end stranded for 3 days, and are followed no further. Sled 1 cannot move: nothing to pull it.',
    ]);
    expect(report.arrival.marks[0].text).toBe('Never');
    expect(report.figures[1]).toMatchObject({ text: '0%', why: { title: 'In time' } });
  });
});

describe('the statistics', () => {
  it('rank a trip that never arrives after all that do', () => {
    const spread = new Spread();
    for (const value of [5, Infinity, 1, 2, 2, 3, 4, 4, 4, Infinity]) spread.add(value);
    expect([0, 0.5, 0.8, 0.9].map((share) => spread.at(share))).toEqual([1, 4, 5, Infinity]);
  });

  it('give 1,000 trips a margin of 3.1 points, and leave room for what never came up', () => {
    expect(marginOf(1000)).toBeCloseTo(0.031, 3);
    expect(plausibleRange(0, 100)[1]).toBeCloseTo(3.8416 / 103.8416, 6);
  });
});

describe('the forecaster', () => {
  it('drops a forecast as soon as another is started', async () => {
    const forecaster = new Forecaster();
    const [first, second] = [[], []];
    await Promise.all([
      forecaster.start(sledWeek().c, planWith({ trips: 100_000 }), ({ report }) => first.push(report)),
      forecaster.start(walker().c, planWith({ to: 'targos' }), ({ report }) => second.push(report)),
    ]);
    expect(first.map((report) => report.progress < 1)).toEqual([true]);
    expect(second.at(-1)).toMatchObject({ progress: 1, basis: { text: '1,000 trips, ±3 points' } });
  });

  it('says which field is nonsense', async () => {
    const heard = [];
    const plan = planWith({ to: 'typed', legs: [{ miles: NaN, terrain: 'road' }] });
    await new Forecaster().start(walker().c, plan, (bulletin) => heard.push(bulletin));
    expect(heard).toEqual([
      { refused: { field: 'legs.0.miles', message: 'Enter a number from 0.01 to 5,000.' } },
    ]);
  });
});
