import { describe, expect, it } from 'vitest';
import { reportOf } from '../../../src/views/forecast/report';
import { forecastOf } from '../../forecast/trips';
import { Party } from '../../party';
import {
  clockOf,
  covered,
  halt,
  LONG_REST,
  lucky,
  RUN_THE_DAY,
  seat,
  setJob,
  TENTED,
  travel,
  viewOf,
} from '../scenes';

const KEELBOAT = { by: 'boat', mph: 1 };
const SHIP = { by: 'boat', mph: 2, sheltered: true };
const by = (passage, miles) => ({
  miles,
  terrain: 'tundra',
  passage: { fareCp: 0, mph: null, hours: null, sheltered: false, ...passage },
});
const road = (miles) => ({ miles, terrain: 'road' });
const place = ({ c }, name) => c.places.find((one) => one.name === name).id;
const take = (party, ...legs) => party.do({ type: 'typeLegs', destination: 'Yonder', legs });

function traveller(gear = { ...TENTED, 'Dried rations': 9 }) {
  const party = new Party().add('Ada', { gear });
  party.g.purse.gp = 20;
  return party;
}

/** The road from Easthaven to Caer-Konig is 16.5 miles, which is 11 hours on foot. */
function withAFerry(passage) {
  const party = traveller();
  const [from, to] = [place(party, 'Easthaven'), place(party, 'Caer-Konig')];
  party.do({ type: 'saveRoute', id: null, from, to, legs: [by({ by: 'ferry', ...passage }, 7)] });
  return party.do({ type: 'placeParty', place: from }).do({ type: 'setDestination', place: to });
}

describe('travel.passage', () => {
  it('takes 7 hours over 7 miles by keelboat, and leaves the day’s 8 hours of marching unspent', async () => {
    const party = take(traveller(), by(KEELBOAT, 7), road(30)).do(RUN_THE_DAY);
    expect([clockOf(party), covered(party), party.stopped]).toEqual([
      '15:00',
      7,
      'The party leaves the boat.',
    ]);
    expect((await viewOf(party, 'travel')).march.walkedText).toBe('0 of 8 h');
    expect(covered(party.do(travel(8)))).toBe(19);
  });

  it.each([
    [2.5, '10:30'],
    [0, '08:01'],
  ])('takes a stated %s hours, whatever its length', (hours, time) => {
    const party = take(traveller(), by({ by: 'portal', hours }, 700)).do(travel(8));
    expect([clockOf(party), party.g.journey]).toEqual([time, null]);
  });

  it.each([{}, { mph: 1, hours: 2 }])('wants a speed or a duration, and not both', (timing) => {
    expect(() => take(traveller(), by({ by: 'boat', ...timing }, 7))).toThrow(
      'Give either a speed or a duration.',
    );
  });

  it('takes the fare once, on boarding, though the party halts, picks its course again and turns back', () => {
    const party = take(traveller(), road(1.5), by({ ...KEELBOAT, fareCp: 500 }, 7)).do(travel(1));
    expect(party.g.purse.gp).toBe(20);
    party.do(travel(1)).do(halt(1));
    party.do({ type: 'setDestination', place: place(party, 'Yonder') }).do(travel(1));
    party.do({ type: 'turnBack' }).do(travel(8));
    expect([clockOf(party), party.g.purse.gp]).toEqual(['15:00', 15]);
  });

  it('takes a fare for each of two like passages, and owes what the purse lacks', () => {
    const ferry = by({ ...KEELBOAT, fareCp: 1500 }, 1);
    const party = take(traveller(), ferry, ferry).do(travel(2)).do(travel(1));
    expect([party.g.purse.gp, party.c.towns.owedCp]).toEqual([0, { [place(party, 'Bryn Shander')]: 1000 }]);
  });

  it('needs no navigating, in mountains or a blizzard, and no roll for the day’s distance', () => {
    const party = traveller().house({ distance: 'daily' }).weather('blizzard', 9);
    expect(covered(take(party, { ...by(KEELBOAT, 9), terrain: 'mountain' }).do(travel(3)))).toBe(3);
  });

  it('checks the part of an hour that was walked to it in a blizzard', () => {
    const party = take(traveller().weather('blizzard', 9), road(0.75), by(KEELBOAT, 9));
    expect(covered(party.do(travel(1), [15]))).toBe(1.25);
  });

  it('rests the dogs', () => {
    const party = traveller().do({ type: 'addTeam', dogs: 6 });
    take(seat(party, 'Ada', party.c.vehicles[0]), road(18), by(KEELBOAT, 9)).do(travel(5));
    // Three hours run, and two of them paid back.
    expect(party.c.animals[0].ranHalfMinutes).toBe(120);
  });

  it.each([
    [false, 2],
    [true, 0],
  ])('leaves the cold to bite unless sheltered (%s)', (sheltered, saves) => {
    const party = take(traveller({}), by({ ...KEELBOAT, sheltered }, 9));
    expect(party.do(travel(1), lucky).asked.length + party.do(halt(1), lucky).asked.length).toBe(saves);
  });

  it('runs the day until bedtime, serves the meal, and sails on through the night', async () => {
    const party = take(traveller(), by(SHIP, 100));
    expect((await viewOf(party, 'travel')).route.arrival.text).toContain('10:00');
    party.do(RUN_THE_DAY).do(LONG_REST);
    const hours = party.c.house.bedtime / 60;
    expect(covered(party)).toBe(2 * hours);
    expect(party.c.items.find(({ name }) => name === 'Dried rations').count).toBe(8);
  });

  it('wakes sleepers when it lands, and goes no further until they march', () => {
    const party = take(traveller(), by(SHIP, 6), road(9)).do(travel(1)).do(LONG_REST);
    expect([clockOf(party), party.stopped]).toEqual(['11:00', 'The party leaves the boat.']);
    expect(covered(party.do(LONG_REST, lucky))).toBe(6);
  });

  it('does not leave while the party waits on the quay', () => {
    expect(covered(take(traveller(), by(SHIP, 6)).do(halt(2)))).toBe(0);
  });

  it('sends nobody out for wood', () => {
    const party = setJob(take(traveller(), by(KEELBOAT, 40)), 'Ada', 'wood').do(travel(1));
    expect(party.do({ type: 'passEvening' }).asked).toEqual([]);
  });

  it('is the way offered when it is quickest, and not otherwise', () => {
    expect(clockOf(withAFerry({ mph: 1 }).do(travel(8)))).toBe('15:00');
    expect(withAFerry({ hours: 30 }).g.journey.legs.some((leg) => leg.passage)).toBe(false);
  });

  it('cannot be left half way for a short cut', () => {
    const party = withAFerry({ mph: 1, fareCp: 100 }).do(travel(1));
    party.do({ type: 'setDestination', place: place(party, 'Bryn Shander') }).do(travel(8));
    expect([clockOf(party), party.g.at, party.g.purse.gp]).toEqual(['10:00', place(party, 'Easthaven'), 19]);
  });

  it('becomes a route once travelled, with a new fare for the way back', () => {
    const party = take(traveller(), by({ by: 'portal', hours: 1, fareCp: 300 }, 90)).do(travel(2));
    party.do({ type: 'setDestination', place: place(party, 'Bryn Shander') }).do(travel(2));
    expect([clockOf(party), party.g.journey, party.g.purse.gp]).toEqual(['10:00', null, 14]);
  });

  it('shows on the dashboard and the ribbon', async () => {
    const { where, route, ribbon } = await viewOf(withAFerry({ mph: 1 }).do(travel(1)), 'travel');
    expect([where, route.pace.text]).toEqual(['Aboard the ferry', 'By ferry at 1 mph, open to the cold']);
    expect(ribbon.doings.map(({ label, times }) => [label, times])).toEqual([['Passage', '08:00 to 15:00']]);
  });
});

describe('travel.passage, once aboard', () => {
  const aboard = (passage) => take(traveller(), by(passage, 60)).do(travel(1), lucky);

  it.each([
    ['boat', 'road', false],
    ['ferry', 'wild', false],
    ['caravan', 'road', true],
    ['boat', 'town', true],
  ])('by %s, an encounter for the %s is met: %s', (means, ground, isMet) => {
    const party = aboard({ by: means, mph: 1 });
    party.do({ type: 'addEncounter', at: party.c.now + 10 });
    party.do({ type: 'setEncounters', often: 'usual' });
    party.g.encounters.coming = [{ at: party.c.now + 10, rarity: 1, ground, found: null }];
    expect(!!party.do(halt(0.5), () => null).g.encounters.meeting).toBe(isMet);
  });

  it('does not call its shelter a building', async () => {
    const party = aboard(SHIP);
    expect((await viewOf(party, 'camp')).shelters.map(({ text }) => text)).toEqual([
      'Under cover: 1 sleeper',
    ]);
    expect((await viewOf(party, 'rest')).sleepers[0].sleepsIn).toBe('Bedroll, under cover');
    expect(JSON.stringify(await viewOf(party, 'travel'))).not.toContain('Building');
  });

  it('has no site to choose, no cave to sleep in and no wood to gather', async () => {
    const party = aboard(KEELBOAT).do({ type: 'setSite', site: 'deep-cave' });
    party.g.camp.fire.plan = 'night';
    const [camp, rest] = [await viewOf(party, 'camp'), await viewOf(party, 'rest')];
    expect([camp.sites, camp.shelters.some(({ kind }) => kind === 'deep-cave')]).toEqual([[], false]);
    expect([rest.needsWood, rest.warnings[0].text]).toEqual([false, expect.stringContaining('no wood')]);
  });

  it('has the fares that are still to pay in Plan’s report, both ways', () => {
    const party = withAFerry({ hours: 2, fareCp: 300 });
    const route = (back) => reportOf(forecastOf(party, { trips: 20, back })).route;
    expect(route(false)).toBe('To Caer-Konig, 7 mi, 3 gp in fares');
    expect(route(true)).toBe('To Caer-Konig and back to Easthaven, 14 mi, 6 gp in fares');
    party.do(travel(1), lucky);
    expect(route(false)).toBe('To Caer-Konig, 3.5 mi');
  });
});
