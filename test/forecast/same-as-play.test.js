import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { outlookOf } from '../../src/forecast/outlook';
import { lucks } from '../../src/forecast/luck';
import { NO_CHANGE } from '../../src/forecast/plan';
import { runTrial } from '../../src/forecast/trial';
import { TrialTable } from '../../src/forecast/trial-table';
import { dealt, playTrip } from '../../src/forecast/trip';
import { StoryTable } from '../../src/engine/story-table';
import { journalOf } from '../../src/views/forecast/journal';
import { reportOf } from '../../src/views/forecast/report';
import { runs, states } from '../engine/random-play';
import { alone } from '../../src/rules/party/alone';
import { Party, withoutEncounters } from '../party';
import { forecastOf, oddsOf, ridersOverThePass, sledWeek, tripOf } from './trips';

const recorder = (c) => new StoryTable(c, {});

const firstLucks = (count) => {
  const dealer = lucks();
  return Array.from({ length: count }, () => dealer.next().value);
};

function illPrepared() {
  return new Party({ diceMode: 'app' })
    .add('Ada', { level: 3, gear: {} })
    .add('Bram', { level: 6, gear: { 'Cold weather clothing': 1, Snowshoes: 1, Firewood: 12 } })
    .do({
      type: 'giveBoon',
      name: 'Guidance',
      holder: null,
      effects: [{ kind: 'roll-die', amount: 4 }],
      hours: 30,
    })
    .headFor(9, 'tundra');
}

function mushers() {
  const party = new Party({ diceMode: 'app' }).add('Ada', { level: 8 }).do({ type: 'addTeam', dogs: 8 });
  return party
    .give(party.c.vehicles[0].id, { 'Dog food': 70 })
    .do({ type: 'outfit' })
    .do({ type: 'balanceLoads' })
    .headFor(150, 'tundra');
}

const byTheBook = (make, edition) => () =>
  make().do({ type: 'choosePreset', preset: 'book' }).do({ type: 'chooseEdition', edition });

/** Only real play keeps a record of the days, as it does a journal. */
const withoutItsPast = (c) => ({ ...c, past: {} });

/** Gives the campaign that real commands leave, when the DM does what the routine did. */
function replayed(trip, luck) {
  const moves = [];
  const rehearsed = dealt(trip, luck);
  playTrip(rehearsed, rehearsed.groups[0], new TrialTable(luck.dice), trip, (move) => moves.push(move));
  const party = Object.assign(new Party(), { c: dealt(trip, luck) });
  for (const move of moves) party.do(move, (ask) => ask.choices[0].value);
  return withoutItsPast(party.c);
}

describe('a trial', () => {
  it.each([
    ['a week by sled', sledWeek, {}],
    ['riders with warmth, Survival Dice and jobs', ridersOverThePass, {}],
    ['a party that freezes and starves', illPrepared, {}],
    [
      'first aid before the day’s distance is rolled',
      () => illPrepared().house({ distance: 'daily' }).set('Ada', { hp: 0 }),
      { conduct: { stabilise: true, pressOn: true } },
    ],
    ['a team that runs out of feed', mushers, { conduct: { hours: 10 } }],
    ['a team by the book', byTheBook(mushers, '2014'), {}],
    [
      'a team that is pushed by the book, in 2024',
      byTheBook(mushers, '2024'),
      { conduct: { pushDogs: true } },
    ],
    ['riders in the mountains by the book', byTheBook(ridersOverThePass, '2014'), {}],
    ['a party that starves by the book, in 2024', byTheBook(illPrepared, '2024'), {}],
    [
      'a broken rest and scraps of food, in 2024',
      () => {
        const party = byTheBook(mushers, '2024')().intoTheWild().headFor(60, 'tundra');
        party.c.items = party.c.items.filter(({ name }) => name !== 'Dried rations');
        return party
          .give(party.id('Ada'), { 'Fresh food': 1.25 })
          .do({ type: 'longRest', interruptAfter: 90 });
      },
      {},
    ],
    ['a team that is pushed', mushers, { conduct: { pushDogs: true } }],
    [
      'forced marches between blizzards',
      sledWeek,
      { conduct: { hours: 11, sitOutBlizzards: true, job: 'wood' } },
    ],
  ])('ends just as real play does with the same dice and choices: %s', (_, party, plan) => {
    const trip = tripOf(party(), plan);
    for (const luck of firstLucks(4)) expect(runTrial(trip, [], luck).end).toEqual(replayed(trip, luck));
  });

  it('ends just as real play does from wherever random play has left the party', () => {
    const conduct = fc.record({
      hours: fc.constantFrom(3, 8, 12),
      pushDogs: fc.boolean(),
      sitOutBlizzards: fc.boolean(),
      pressOn: fc.boolean(),
      dryOut: fc.boolean(),
      stabilise: fc.boolean(),
    });
    const property = fc.property(states(), conduct, ({ c }, chosen) => {
      fc.pre(!c.groups[0].hazards.scene && c.members.some((member) => !member.dead && !member.away));
      // Plan hands the forecast one group, as here.
      const trip = tripOf(
        { c: withoutEncounters(alone(c, c.groups[0])) },
        { to: 'typed', legs: [{ miles: 6, terrain: 'tundra' }], conduct: chosen },
      );
      const [luck] = firstLucks(1);
      expect(runTrial(trip, [], luck).end).toEqual(replayed(trip, luck));
    });
    fc.assert(property, runs(30));
  });

  it('ends as a DM does who only ever runs the day, passes the evening and takes a long rest', () => {
    const trip = tripOf(sledWeek());
    const [luck] = firstLucks(1);
    const party = Object.assign(new Party(), { c: dealt(trip, luck) });
    while (party.g.journey) {
      while (party.g.journey && party.g.trailMinutes < 8 * 60) party.do({ type: 'runTheDay' });
      if (!party.g.journey) break;
      while (party.c.now % 1440 !== 22 * 60) party.do({ type: 'passEvening' });
      do party.do({ type: 'longRest' });
      while (party.g.rest);
    }
    expect(runTrial(trip, [], luck).end).toEqual(withoutItsPast(party.c));
  });
});

describe('a forecast', () => {
  it('leaves the campaign as it was, whatever options it compares', () => {
    const party = sledWeek();
    const before = structuredClone(party.c);
    const option = {
      ...NO_CHANGE,
      dogs: 2,
      tents: 1,
      daysLater: 1,
      axebeaks: true,
      packed: false,
      conduct: { fire: 'none' },
    };
    const forecast = forecastOf(party, { trips: 10, options: [option] });
    journalOf(forecast.odds, 'bad', recorder);
    expect(party.c).toEqual(before);
  });

  it('owes nothing to the campaign’s dice, or to weather that is still to come', () => {
    const [party, other] = [sledWeek(), sledWeek().weather('blizzard', 30, 8)];
    other.c.dice = [1, 2, 3, 4];
    other.c.sky.dice = [5, 6, 7, 8];
    const arrivals = (one, plan) => oddsOf(one, { trips: 40, ...plan }).arrivals.entries();
    expect(arrivals(other)).toEqual(arrivals(party));
    expect(arrivals(other, { weatherAsRolled: true })[0][0]).toBeGreaterThan(
      arrivals(party, { weatherAsRolled: true })[0][0],
    );
  });

  it('gives an option that changes nothing the very same figures', () => {
    const option = NO_CHANGE;
    const { rows } = reportOf(forecastOf(illPrepared(), { trips: 60, options: [option] })).comparison;
    expect(rows.length).toBeGreaterThan(5);
    for (const { cells } of rows) expect(cells[1]).toEqual(cells[0]);
  });

  it.each([sledWeek, mushers, byTheBook(() => mushers().headFor(20, 'tundra'), '2024')])(
    'agrees with Travel’s arrival in the weather as rolled',
    (make) => {
      const party = make();
      party.give(party.c.vehicles[0].id, { 'Dog food': 40 });
      expect(oddsOf(party, { trips: 20, weatherAsRolled: true }).arrivals.at(0.5)).toBe(
        outlookOf(party.c, party.g).arrival,
      );
    },
  );

  it('tells a typical trip and a bad one as journals that end as those trials did', () => {
    const odds = oddsOf(sledWeek(), { trips: 100 });
    const [typical, bad] = ['typical', 'bad'].map((kind) => journalOf(odds, kind, recorder));
    const { end } = runTrial(odds.trip, [], odds.luckAt(0.5));
    const arrival = typical.entries.find((entry) => entry.text === 'The party arrives at Yonder.');
    expect(arrival.time).toBe(new Date(end.now * 60_000).toISOString().slice(11, 16));
    expect(bad.entries.length).toBeGreaterThan(typical.entries.length);
  });
});
