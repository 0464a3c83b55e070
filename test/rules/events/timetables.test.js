import { describe, expect, it } from 'vitest';
import { clockText } from '../../../src/rules/basics/calendar';
import { placeById } from '../../../src/rules/map/whereabouts';
import { timetableForm } from '../../../src/views/calendar/timetable-form';
import { reportOf } from '../../../src/views/forecast/report';
import { moverMarks } from '../../../src/views/map/movers';
import { destinations } from '../../../src/views/map/way';
import { travelView } from '../../../src/views/travel';
import { forecastOf } from '../../forecast/trips';
import { addPlace, placeId, put, toldOf, twoGroups } from '../party/apart';
import { on, start, stopsIn, walker } from './diary';

const ROUND = 'Dougan’s Hole\nGood Mead, 2, 0.5\nEasthaven, 0.5, 1\nCaer-Dineval, 1.5, 8';

const visits = ({ c }) =>
  c.timetables[0].round.visits.map(({ name, from, to }) => `${name} ${clockText(from)}-${clockText(to)}`);
const order = (party, type, rest) => party.do({ type, timetable: party.c.timetables[0].id, ...rest });
const wait = (party, minutes) => party.do({ type: 'halt', minutes });

/** Yonder is 3 miles from Bryn Shander by road: two hours on foot. */
function nearYonder() {
  const party = walker().do({
    type: 'savePlace',
    id: null,
    name: 'Yonder',
    town: true,
    terrain: 'tundra',
    fishing: false,
  });
  const yonder = party.c.places.at(-1).id;
  return party
    .do({
      type: 'saveRoute',
      id: null,
      from: 'bryn-shander',
      to: yonder,
      legs: [{ miles: 3, terrain: 'road' }],
    })
    .do({ type: 'setDestination', place: yonder, manner: 'routes' });
}

describe('event.timetables', () => {
  it('is at the third stop from 13:30 to 21:30', () => {
    expect(visits(start(walker(), ROUND))).toEqual([
      'Good Mead 10:00-10:30',
      'Easthaven 11:00-12:00',
      'Caer-Dineval 13:30-21:30',
    ]);
  });

  it('tells the DM of each coming and going, and does not stop the clock for them', () => {
    const party = wait(start(walker(), ROUND), 190);
    expect(party.stopped).toBeNull();
    expect(
      party.journal
        .filter(({ kind }) => kind === 'event')
        .map(({ at, to, text }) => [clockText(at), to, text]),
    ).toEqual([
      ['10:00', 'dm', 'The wyrm reaches Good Mead.'],
      ['10:30', 'dm', 'The wyrm leaves Good Mead.'],
      ['11:00', 'dm', 'The wyrm reaches Easthaven.'],
    ]);
  });

  it('stops the clock when it comes to the party, in a stay too', () => {
    const party = start(walker(), 'Bryn Shander, 17 h 10 min, 1').do({ type: 'stay', days: 3 });
    expect([clockText(party.c.now), party.stopped]).toEqual([
      '01:10',
      'The wyrm reaches Bryn Shander, where the party is.',
    ]);
    expect(wait(party, 120).stopped).toBeNull();
    expect(start(walker(), 'Bryn Shander, 0, 1').stopped).toMatch('where the party is');
  });

  it.each([
    ['1, 2', 'The party arrives at Yonder. The party comes to Yonder while the wyrm is there.'],
    ['2, 1', 'The party arrives at Yonder. The wyrm reaches Yonder, where the party is.'],
    ['1, 1', 'The party arrives at Yonder.'],
  ])('meets a party that arrives in two hours, with times of %s', (times, stopped) => {
    expect(start(nearYonder(), `Yonder, ${times}`).do({ type: 'runTheDay' }).stopped).toBe(stopped);
  });

  it.each([
    ['Yonder, 2h40, 1', '40 min before the wyrm'],
    ['Yonder, 1, 2', 'The wyrm: while it is there'],
    ['Yonder, 1, 1', 'The wyrm: too late'],
    ['Yonder, 1, 0\nTargos, 1, 1\nYonder, 2, 1', 'The wyrm: too late, but 3 h before it is back'],
  ])('says of a destination two hours off, for %j: %s', (text, said) => {
    const { c, g } = start(nearYonder(), text);
    const all = destinations(c, g, true);
    expect(all.find(({ name }) => name === 'Yonder').badges.map((badge) => badge.text)).toEqual([said]);
    expect(all.find(({ name }) => name === 'Bremen').badges).toEqual([]);
  });

  it.each([
    ['11, 1', 'The wyrm: too late, unless they push on'],
    ['8, 1', 'The wyrm: too late'],
  ])('says of a town ten and a half hours off, for times of %s: %s', (times, said) => {
    const party = start(walker(), `Caer-Dineval, ${times}`);
    const { id, badges } = destinations(party.c, party.g, true).find(({ name }) => name === 'Caer-Dineval');
    party.do({ type: 'setDestination', place: id, manner: 'routes' });
    const shown = [...badges, ...travelView(party.c, party.g).races.at(-1).badges];
    expect(shown.map(({ text }) => text)).toEqual([said, said]);
  });

  it.each([
    ['Yonder, 2h40, 1', ['The wyrm: in 40 min']],
    ['Yonder, 1, 2', ['The wyrm: until today, 11:00']],
    ['Yonder, 1, 1', []],
    ['Yonder, 1, 0\nTargos, 1, 1\nYonder, 2, 1\nTargos, 1, 1\nYonder, 2, 1', ['The wyrm: in 3 h']],
  ])('tells a party that has got there at 10:00, for %j: %j', (text, said) => {
    const party = start(nearYonder(), text);
    // One that leaves Yonder may pass them on the road, which stops the clock.
    while (party.g.journey) party.do({ type: 'runTheDay' });
    const { c, g } = party;
    expect(clockText(c.now)).toBe('10:00');
    expect(travelView(c, g).races.flatMap(({ badges }) => badges.map((badge) => badge.text))).toEqual(said);
  });

  it.each([
    ['2h04', 'warn'],
    ['4', 'good'],
  ])('gives a party two hours off, against a mover %s off, a lead that looks %s', (hours, tone) => {
    const { c, g } = start(nearYonder(), `Yonder, ${hours}, 1`);
    expect(travelView(c, g).races).toMatchObject([{ badges: [{ tone }] }]);
  });

  it('gives Plan the odds of each stop still to come', () => {
    const party = start(nearYonder(), 'Yonder, 1, 9\nBryn Shander, 1, 1\nTargos, 5 days, 1\nEasthaven, 0, 0');
    const [{ stops }] = reportOf(forecastOf(party, { trips: 20, weatherAsRolled: true })).races;
    expect(stops.slice(0, 3).map(({ name, chances }) => [name, ...chances.map(({ text }) => text)])).toEqual([
      ['Yonder', '0%', '100%'],
      ['Bryn Shander'],
      ['Targos', '100%', '100%'],
    ]);
  });

  it('crosses the map as the clock runs', () => {
    const party = wait(start(walker(), ROUND), 30);
    const [from, to] = ['dougans-hole', 'good-mead'].map((id) => placeById(party.c, id).position);
    const [{ position }] = moverMarks(party.c, 'dm');
    expect(position).toEqual({
      x: expect.closeTo(0.75 * from.x + 0.25 * to.x),
      y: expect.closeTo(0.75 * from.y + 0.25 * to.y),
    });
    expect(moverMarks(party.c, 'players')).toEqual([]);
    expect(moverMarks(wait(party, 100).c, 'dm')[0].position).toEqual(to);
    expect(moverMarks(wait(party, 720).c, 'dm')).toEqual([]);
  });

  it('is delayed in all that it has still to do', () => {
    const party = order(wait(start(walker(), ROUND), 135), 'delayTimetable', { minutes: 60 });
    expect(visits(party)).toEqual([
      'Good Mead 10:00-11:30',
      'Easthaven 12:00-13:00',
      'Caer-Dineval 14:30-22:30',
    ]);
    expect(() => order(party, 'delayTimetable', { minutes: -76 })).toThrow('1 hour 15 minutes at most');
    expect(visits(order(party, 'delayTimetable', { minutes: -75 }))[0]).toBe('Good Mead 10:00-10:15');
  });

  it('is rerouted from now, and keeps what it has done', () => {
    const party = wait(start(walker(), ROUND), 195);
    order(party, 'rerouteTimetable', stopsIn(party, 'Targos, 2, 1'));
    expect(visits(party)).toEqual(['Good Mead 10:00-10:30', 'Easthaven 11:00-11:15', 'Targos 13:15-14:15']);
  });

  it.each([1, 120, 135, 150, 165, 400])(
    'is unchanged by the reroute form as it opens, %d minutes in',
    (minutes) => {
      const party = wait(start(walker(), ROUND), minutes);
      const { id, round } = party.c.timetables[0];
      order(party, 'rerouteTimetable', stopsIn(party, timetableForm(party.c, { id, rerouting: true }).text));
      expect(party.c.timetables[0].round).toEqual(round);
    },
  );

  it('is ended, and can be started again at any time', () => {
    const party = order(start(walker(), 'Bryn Shander, 1, 1'), 'endTimetable');
    expect(wait(party, 120).stopped).toBeNull();
    expect(visits(order(party, 'startTimetable', { at: on(2, 6) }))).toEqual(['Bryn Shander 07:00-08:00']);
  });

  it('is listed when the clock is set past it', () => {
    expect(start(walker(), ROUND).do({ type: 'setClock', ...on(1, 10.5) }).stopped).toBe(
      'Passed over: The wyrm at Good Mead (1 Hammer 1489, 10:00).',
    );
  });

  it('says that a title is taken for the starting place', () => {
    expect(() => stopsIn(walker(), 'The raid\nEasthaven, 2 h, 1 h')).toThrow(
      'Line 1: there is no “The raid” on the map. Line 1 is read as the starting place: if it is a title, take it out.',
    );
  });

  it('says that a region is no stop, though it is on the map', () => {
    expect(() => stopsIn(walker(), "kelvin's cairn\nTargos, 1, 1")).toThrow(
      'Line 1: Kelvin’s Cairn is a whole region.',
    );
  });

  it('names the line of a place that the map lacks', () => {
    expect(() => stopsIn(walker(), 'Targos, 1, 1\n\nEasthavn, 1, 1')).toThrow(
      'Line 3: there is no “Easthavn” on the map.',
    );
  });
});

describe('event.timetables: what the players hear of a public one', () => {
  it('is the same for a group elsewhere, whether or not another is at the stop', () => {
    const party = put(twoGroups({ diceMode: 'app' }), 'Scouts', 'Easthaven');
    start(party, 'Easthaven, 1 h, 1 h', { secret: false }).do({ type: 'halt', minutes: 60 });
    const heardBy = (group) => toldOf(party, group).filter((text) => text.includes('reaches'));
    expect(heardBy('The party')).toEqual(['The wyrm reaches Easthaven.']);
    expect(heardBy('Scouts')).toEqual(['The wyrm reaches Easthaven, where the group is.']);
  });

  it('never names a secret place, even one that has been taken off the map', () => {
    const party = start(addPlace(walker(), 'Lair', 0, 0, { secret: true }), 'Lair, 1 h, 1 h', {
      secret: false,
    });
    party.do({ type: 'removePlace', place: placeId(party, 'Lair') }).do({ type: 'halt', minutes: 60 });
    const heard = party.journal.filter(({ to, rule }) => to === 'all' && rule === 'event.timetables');
    expect(heard).toHaveLength(1);
    expect(heard[0].text).not.toContain('Lair');
  });
});

describe('event.timetables, where a change puts a mover with the party', () => {
  const HERE = 'The wyrm is at Bryn Shander, where the party is.';
  const idle = (text) => {
    const party = walker();
    return party.do({ type: 'addTimetable', name: 'The wyrm', ...stopsIn(party, text) });
  };

  it.each([
    [5, HERE],
    [1, null],
    [7, null],
  ])('started at %i:00 for a visit 2 to 6 hours on, says at 08:00: %s', (hour, said) => {
    const party = idle('Targos\nBryn Shander, 2, 4');
    expect(order(party, 'startTimetable', { at: on(1, hour) }).stopped).toBe(said);
  });

  it('says so once, and not again at a delay', () => {
    const party = order(idle('Targos\nBryn Shander, 2, 4'), 'startTimetable', { at: on(1, 5) });
    expect(order(party, 'delayTimetable', { minutes: 30 }).stopped).toBeNull();
  });

  it('says so when its stops are corrected', () => {
    const party = wait(start(walker(), 'Targos\nBryn Shander, 5, 4'), 120);
    expect(order(party, 'editTimetable', stopsIn(party, 'Targos\nBryn Shander, 1, 4')).stopped).toBe(HERE);
  });

  it('says so when the DM puts the party there', () => {
    const party = wait(start(walker(), 'Bremen\nTargos, 1, 4'), 120);
    expect(party.do({ type: 'placeParty', place: 'targos' }).stopped).toBe(
      'The wyrm is at Targos, where the party is.',
    );
  });
});
