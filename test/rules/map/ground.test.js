import { describe, expect, it } from 'vitest';
import { apart } from '../../../src/geometry/points';
import { groundAt } from '../../../src/rules/map/ground';
import { milesOf, splitAt } from '../../../src/rules/map/legs';
import { groundHere, positionOf, trailOf } from '../../../src/rules/map/position';
import { destinationOf } from '../../../src/rules/map/whereabouts';
import { chartOf } from '../../../src/views/map/chart';
import { mapView } from '../../../src/views/map/screen';
import { destinations, mapQueries } from '../../../src/views/map/way';
import { Party } from '../../party';

const GEAR = { 'Cold weather clothing': 1, 'Dried rations': 10 };
const PASS = () => true;

/** One walker in Bryn Shander: 1.5 mph on a road, 1/4 on tundra and 1/8 in the mountains. */
const walker = () => new Party().add('Ada', { gear: GEAR });

/** Six dogs: 6 mph on a road, 5 on tundra and 1 in the mountains. */
function musher() {
  const party = new Party().add('Ada', { gear: GEAR }).do({ type: 'addTeam', dogs: 6 });
  return party.do({ type: 'balanceLoads' });
}

const ahead = ({ g }) => splitAt(g.journey.legs, g.journey.covered)[1];
const legsAhead = (party) => ahead(party).map((leg) => [+milesOf([leg]).toFixed(2), leg.own ?? leg.terrain]);
const go = (party, minutes) => party.do({ type: 'travel', minutes }, PASS);
const headFor = (party, place, how) => party.do({ type: 'setDestination', place, ...how });
const typeLegs = (party, destination, miles, terrain = 'tundra') =>
  party.do({ type: 'typeLegs', destination, legs: [{ miles, terrain }] });
const offered = ({ c, g }, name) => destinations(c, g).find((one) => one.name === name);
const placeCalled = ({ c }, name) => c.places.find((place) => place.name === name);
const square = (west, south, side) => [
  { x: west, y: south },
  { x: west + side, y: south },
  { x: west + side, y: south + side },
  { x: west, y: south + side },
];

describe('map.ground: the Dale', () => {
  it.each([
    ['Targos', -2.3, 1.7],
    ['Bremen', -3.8, 2.6],
    ['Termalaine', 2.2, 5.6],
    ['Lonelywood', 0.9, 7.4],
    ['Good Mead', 5.2, -3],
    ['Dougan’s Hole', 2.2, -4.5],
    ['Easthaven', 10.8, -1.2],
    ['Caer-Dineval', 11.3, 3],
    ['Caer-Konig', 13, 5.4],
  ])('has %s at %d, %d, on dry land', (name, x, y) => {
    const party = new Party();
    expect(placeCalled(party, name).position).toEqual({ x, y });
    expect(groundAt(party.c, { x, y }).region).toBeNull();
  });

  it.each([
    ['Maer Dualdon', -0.8, 4.7, 'tundra'],
    ['Lac Dinneshere', 13.5, 1.7, 'tundra'],
    ['Redwaters', 5.2, -5.2, 'tundra'],
    ['Kelvin’s Cairn', 9.4, 9, 'mountain'],
    ['Sea of Moving Ice', -12.5, 17.5, 'tundra'],
    ['Reghed Glacier', 40.5, 15, 'tundra'],
    ['Spine of the World', 0, -15, 'mountain'],
  ])('has %s at %d, %d', (name, x, y, terrain) => {
    expect(groundAt(new Party().c, { x, y })).toMatchObject({ region: { name }, terrain });
  });
});

describe('map.ground: position', () => {
  it('has Easthaven a mile at most from a cave a quarter of a mile off the road, 0.75 miles short', () => {
    const party = go(headFor(walker(), 'easthaven'), 7 * 60);
    go(typeLegs(party, 'Cave', 0.25), 60);
    expect(party.g.at).toBe(placeCalled(party, 'Cave').id);
    expect(offered(party, 'Easthaven')).toMatchObject({ summary: '1 mi, 1.5 h on the move', via: '' });
  });

  it('has Bryn Shander 5.5 miles off after 6 out, 1.5 back and 1 aside', () => {
    const party = go(headFor(walker(), 'caer-konig'), 4 * 60);
    go(party.do({ type: 'turnBack' }), 60);
    go(typeLegs(party, 'Cairn', 1, 'road'), 60);
    expect(offered(party, 'Bryn Shander').summary).toMatch(/^5.5 mi/);
  });

  it('turns back from typed legs towards the place that was left, and not the one never reached', () => {
    const party = go(headFor(walker(), 'caer-konig'), 4 * 60);
    go(party.do({ type: 'turnBack' }), 60);
    go(typeLegs(party, 'Cairn', 1, 'road'), 20).do({ type: 'turnBack' });
    expect(destinationOf(party.g.journey)).toBe('bryn-shander');
    expect(milesOf(ahead(party))).toBe(5);
  });

  it('knows both ends of the road from the middle of it', () => {
    const party = go(headFor(walker(), 'targos'), 60);
    go(headFor(party, 'bremen'), 60);
    go(party, 60);
    expect(mapView(party.c, party.g).where).toBe('1.5 mi from Targos, 1.5 mi to Bremen');
    expect(offered(party, 'Bryn Shander')).toMatchObject({
      summary: '4.5 mi, 3 h on the move',
      via: 'by Targos',
    });
  });

  it('is so many miles along a straight line, and leaves a trail', () => {
    const party = go(headFor(walker(), { x: -3, y: -4 }, { manner: 'straight' }), 4 * 60);
    expect(positionOf(party.c, party.g)).toEqual({ x: -0.6, y: -0.8 });
    headFor(party, { x: -0.6, y: -5 }, { manner: 'straight' });
    expect(trailOf(go(party, 4 * 60).g).at(-1)).toEqual({ x: -0.6, y: -1.8 });
    expect(trailOf(party.g)).toContainEqual({ x: -0.6, y: -0.8 });
  });

  it('keeps every stated length, and the journey under way, when a place is moved', () => {
    const party = go(headFor(walker(), 'targos'), 60);
    party.do({ type: 'movePlace', place: 'targos', position: { x: -20, y: 0 } });
    expect(legsAhead(party)).toEqual([[1.5, 'road']]);
    expect(apart(positionOf(party.c, party.g), { x: -10, y: 0 })).toBeLessThan(2);
    expect(offered(party, 'Bremen').summary).toMatch(/^4.5 mi/);
  });
});

describe('map.ground: the way offered', () => {
  it('keeps walkers to the road, and takes a sled across country where that is quicker', () => {
    expect(legsAhead(headFor(walker(), 'good-mead'))).toEqual([[9, 'road']]);
    // 6 miles at 5 mph against 9 at 6.
    expect(legsAhead(headFor(musher(), 'good-mead'))).toEqual([[6, 'tundra']]);
    expect(legsAhead(headFor(musher(), 'good-mead', { manner: 'routes' }))).toEqual([[9, 'road']]);
  });

  it('follows a road as far as it helps, and then strikes out', () => {
    const [road, open] = legsAhead(headFor(walker(), { x: -1, y: 1.3 }));
    expect(road[1]).toBe('road');
    expect(open[1]).toBe('tundra');
    expect(open[0]).toBeLessThan(0.5);
  });

  it('takes its terrain from the regions, and goes round mountains when that is quicker', () => {
    const party = musher().do({
      type: 'saveRegion',
      id: null,
      name: '',
      terrain: 'mountain',
      outline: square(-8, -1, 2),
    });
    expect(legsAhead(headFor(party, { x: -10, y: 0 }, { manner: 'straight' }))).toEqual([
      [6, 'tundra'],
      [2, 'mountain'],
      [2, 'tundra'],
    ]);
    // By two corners: √37 + 2 + √5.
    const [[miles, terrain], ...rest] = legsAhead(headFor(party, { x: -10, y: 0 }));
    expect([terrain, rest]).toEqual(['tundra', []]);
    expect(miles).toBeCloseTo(10.32, 1);
  });

  it('passes each waypoint, and takes a correction to a stretch', () => {
    const how = { manner: 'straight', via: [{ x: -3, y: 0 }] };
    expect(legsAhead(headFor(walker(), { x: -3, y: -4 }, how))).toEqual([[7, 'tundra']]);
    expect(
      legsAhead(headFor(walker(), { x: -3, y: -4 }, { ...how, corrections: { 0: 'mountain' } })),
    ).toEqual([[7, 'mountain']]);
  });

  it('never cuts short the stated way to a place that the DM has not put on the map', () => {
    const party = musher().do({
      type: 'savePlace',
      id: null,
      name: 'Peak',
      town: false,
      terrain: 'mountain',
      fishing: false,
    });
    const to = placeCalled(party, 'Peak').id;
    party.do({
      type: 'saveRoute',
      id: null,
      from: 'bryn-shander',
      to,
      legs: [{ miles: 10, terrain: 'mountain' }],
    });
    expect(apart(placeCalled(party, 'Peak').position, { x: 0, y: 0 })).toBeCloseTo(10, 2);
    go(headFor(party, to), 4 * 60);
    expect(legsAhead(headFor(party, to))).toEqual([[6, 'mountain']]);
    expect(legsAhead(headFor(party, 'bryn-shander'))).toEqual([[4, 'mountain']]);
  });

  it('shows the arrival, and where each night falls, before anything is set', () => {
    const { c, g } = walker();
    const heading = { place: { x: -3, y: -4 }, via: [], manner: 'straight', corrections: {} };
    const { way } = mapQueries.targetView(c, g, heading);
    expect(way).toMatchObject({ length: '5 mi', summary: '5 mi of tundra: 20 h on the move' });
    // Two miles a day.
    expect(way.nights.map(({ position }) => position)).toEqual([
      { x: -1.2, y: -1.6 },
      { x: -2.4, y: -3.2 },
    ]);
    expect(c.places).toHaveLength(10);
  });
});

describe('map.ground: spots, terrains and secrets', () => {
  it('finds a cache again that was left between two towns', () => {
    const party = go(headFor(walker(), 'targos'), 60);
    const food = party.c.items.find(({ name }) => name === 'Dried rations').id;
    go(party.do({ type: 'leaveHere', items: { [food]: 4 } }), 60);
    expect(party.g.at).toBe('targos');
    const cache = chartOf(party.c, party.g).marks.find((mark) => mark.cache);
    expect(legsAhead(headFor(party, cache.id))).toEqual([[1.5, 'road']]);
    const left = go(party, 60).c.items.find(({ holder }) => holder === cache.id);
    party.do({ type: 'takeBack', items: { [left.id]: 4 } });
    expect(party.c.items.filter(({ holder }) => holder === cache.id)).toEqual([]);
  });

  it('marks where a body is put down', () => {
    const party = go(headFor(walker().add('Bo'), 'targos'), 60).set('Bo', { dead: true });
    go(
      party.do({ type: 'setAway', member: party.id('Bo'), away: true }, () => null),
      60,
    );
    const [{ id, lines }] = mapView(party.c, party.g).business;
    expect(lines).toEqual(['Left there: Bo’s body']);
    expect(legsAhead(headFor(party, id))).toEqual([[1.5, 'road']]);
  });

  it('has fish under a spot on a lake', () => {
    const fishing = (place) => walker().do({ type: 'placeParty', place }).c.places.at(-1).fishing;
    expect([fishing({ x: -0.8, y: 4.7 }), fishing({ x: -8, y: 0 })]).toEqual([true, false]);
  });

  it('forgets a spot that nothing refers to', () => {
    const party = headFor(headFor(walker(), { x: -1, y: -1 }), { x: -2, y: -2 });
    expect(party.c.places).toHaveLength(11);
    expect(headFor(party, 'targos').c.places).toHaveLength(10);
  });

  it('gathers against the DCs of the DM’s own terrain', () => {
    const party = walker().do({
      type: 'saveTerrain',
      id: null,
      name: 'Scrub',
      travelledAs: 'mountain',
      woodDc: 5,
      forageDc: 12,
      look: 'trees',
    });
    party.do({
      type: 'saveRegion',
      id: null,
      name: 'The Scrub',
      terrain: party.c.terrains.at(-1).id,
      outline: square(-9, -9, 2),
    });
    party.do({ type: 'placeParty', place: { x: -8, y: -8 } });
    expect(groundHere(party.c, party.g)).toMatchObject({
      terrain: 'mountain',
      own: { name: 'Scrub' },
      region: { name: 'The Scrub' },
    });
    const dcOf = (job) =>
      party.do({ type: 'setJob', member: party.id('Ada'), job }).do({ type: 'doJobs' }, () => 1).asked[0].dc;
    party.do({ type: 'makeCamp' });
    expect([dcOf('wood'), dcOf('forage')]).toEqual([5, 12]);
  });

  it('names a secret place to the players only once they are there, and keeps its notes for the DM', () => {
    const spire = {
      name: 'Lost Spire',
      town: false,
      terrain: 'tundra',
      fishing: false,
      position: { x: 0, y: -0.5 },
    };
    const party = walker().do({
      type: 'savePlace',
      id: null,
      ...spire,
      secret: true,
      notes: 'The door is a mimic.',
    });
    const heard = () =>
      party.journal
        .filter(({ to }) => to === 'all')
        .map(({ text }) => text)
        .join();
    go(headFor(party, placeCalled(party, 'Lost Spire').id, { manner: 'straight' }), 60);
    expect(heard()).toContain('a spot south of Bryn Shander');
    expect(heard()).not.toContain('Spire');
    go(party, 60);
    expect(heard()).toContain('The party arrives at Lost Spire.');
    expect(heard()).not.toContain('mimic');
    expect(party.told).toContain('The door is a mimic.');
  });
});
