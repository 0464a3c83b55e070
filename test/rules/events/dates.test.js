import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DAY, dayOf, nextMoon } from '../../../src/rules/basics/calendar';
import { nextTime } from '../../../src/rules/events/dates';
import { DAYS_REMEMBERED } from '../../../src/rules/events/past';
import { scratchCopy } from '../../../src/rules/state/campaign';
import { dayView, monthView } from '../../../src/views/calendar/month';
import { planView } from '../../../src/views/plan/screen';
import { travelView } from '../../../src/views/travel';
import { event, inHours, on, stamp, walker } from './diary';
import { sampleExpedition } from '../../../src/engine/sample';
import { forecastOf } from '../../forecast/trips';

function timesOf(when, count) {
  const { c } = walker().do(event('It', when));
  let at = c.now;
  return Array.from({ length: count }, () => (at = nextTime(c.events[0].when, at))).map((moment) =>
    moment < Infinity ? stamp(c, moment) : 'never',
  );
}

/** Six hours of road, at 1.5 mph. */
const onTheRoad = (miles = 9) => walker().headFor(miles, 'road');

describe('event.dates', () => {
  it('has the moon new at 11:15 on 15 Hammer 1489', () => {
    const { c } = walker();
    expect(stamp(c, nextMoon('new', c.now))).toBe('15 Hammer 1489 11:15');
    expect(stamp(c, nextMoon('full', c.now + DAY))).toBe('30 Hammer 1489 16:30');
  });

  it.each([
    [{ kind: 'once', ...on(9, 12) }, ['9 Hammer 1489 12:00', 'never']],
    [{ kind: 'span', days: 9, hours: 1.5 }, ['10 Hammer 1489 09:30', 'never']],
    [
      { kind: 'every', days: 10, ...on(21, 6) },
      ['21 Hammer 1489 06:00', 'Midwinter 1489 06:00', '10 Alturiak 1489 06:00'],
    ],
    [{ kind: 'every', days: 1, ...on(1, 8) }, ['2 Hammer 1489 08:00']],
    [
      { kind: 'festival', festival: 'Shieldmeet', time: 0 },
      ['Shieldmeet 1492 00:00', 'Shieldmeet 1496 00:00'],
    ],
    [{ kind: 'new-moon', time: 22 * 60 }, ['15 Hammer 1489 22:00', '14 Alturiak 1489 22:00']],
    [{ kind: 'new-moon', time: 0 }, ['15 Hammer 1489 00:00', '14 Alturiak 1489 00:00']],
    [{ kind: 'full-moon', time: 23 * 60 }, ['30 Hammer 1489 23:00', '30 Alturiak 1489 23:00']],
  ])('reckons %j', (when, times) => {
    expect(timesOf(when, times.length)).toEqual(times);
  });

  it('gives the same next time from any moment before it', () => {
    const time = fc.integer({ min: 0, max: DAY - 1 });
    const moment = fc.integer({ min: -2e6, max: 2e6 });
    const schedule = fc.oneof(
      fc.record({ kind: fc.constantFrom('new-moon', 'full-moon'), time }),
      fc.record({
        kind: fc.constant('festival'),
        festival: fc.constantFrom('Midwinter', 'Shieldmeet'),
        time,
      }),
      fc.record({ kind: fc.constant('every'), at: moment, days: fc.integer({ min: 1, max: 40 }) }),
    );
    const property = fc.property(schedule, moment, (when, after) => {
      const next = nextTime(when, after);
      expect(next).toBeGreaterThan(after);
      expect(nextTime(when, next - 1)).toBe(next);
    });
    fc.assert(property, { seed: 1 });
  });

  it.each([
    [{ type: 'travel', minutes: 240 }],
    [{ type: 'runTheDay' }],
    [{ type: 'halt', minutes: 600 }],
    [{ type: 'passEvening' }],
    [{ type: 'longRest' }],
    [{ type: 'stay', days: 3 }],
  ])('stops %j at the minute, once', (step) => {
    const party = onTheRoad()
      .do(event('Bell', inHours(1.25)))
      .do(step);
    expect([stamp(party.c), party.stopped]).toEqual(['1 Hammer 1489 09:15', 'The time has come: Bell.']);
    expect(party.do(step).told.match(/has come/g)).toHaveLength(1);
  });

  it('stops a stay at each new moon, and the stay goes on', () => {
    const party = walker().do(event('Rite', { kind: 'new-moon', time: 60 }));
    expect(stamp(party.do({ type: 'stay', days: 20 }).c)).toBe('15 Hammer 1489 01:00');
    expect(stamp(party.do({ type: 'stay', days: 7 }).c)).toBe('21 Hammer 1489 08:00');
  });

  it('says whether the party is at a deadline’s place, and keeps a secret one from the players', () => {
    const party = walker()
      .do(event('Toll', inHours(1), { place: 'bryn-shander', secret: false }))
      .do(event('Ransom', inHours(1), { place: 'easthaven' }))
      .do({ type: 'halt', minutes: 90 });
    expect(party.journal.filter(({ kind }) => kind === 'event').map(({ to, text }) => [to, text])).toEqual([
      ['all', 'Time is up: Toll, at Bryn Shander. The party is there.'],
      ['dm', 'Time is up: Ransom, at Easthaven. The party is not there.'],
    ]);
  });

  it('lists what setting the clock passes over, and meets it again if the clock is set back', () => {
    const party = walker()
      .do(event('Market', { kind: 'every', days: 2, ...on(3, 9) }))
      .do(event('Bell', inHours(2)))
      .do(event('Thaw', { kind: 'once', ...on(20, 9) }))
      .do({ type: 'setClock', ...on(6, 8) });
    expect(party.stopped).toBe(
      'Passed over: Bell (1 Hammer 1489, 10:00) and Market (3 Hammer 1489, 09:00, and again since).',
    );
    party.do({ type: 'setClock', ...on(1, 9) });
    expect(party.stopped).toBeNull();
    expect(party.do({ type: 'halt', minutes: 300 }).stopped).toBe('The time has come: Bell.');
  });

  it('edits only what is given, and refuses nonsense by its field', () => {
    const party = walker().do(event('Bell', inHours(2), { notes: 'Loud.' }));
    const [bell] = party.c.events;
    expect(party.do({ type: 'editEvent', event: bell.id, secret: false }).c.events).toEqual([
      { ...bell, secret: false },
    ]);
    expect(() => party.do(event('Now', inHours(0)))).toThrow('Enter how long from now.');
    expect(() => party.do(event('Leap', { kind: 'once', ...on(1, 9, 'Shieldmeet') }))).toThrow(
      'divisible by 4',
    );
    expect(party.do({ type: 'removeEvent', event: bell.id }).c.events).toEqual([]);
  });

  it('leaves an ordinary event when a deadline’s place is taken off the map', () => {
    const party = walker()
      .do(event('Ransom', inHours(1), { place: 'easthaven' }))
      .do({ type: 'removePlace', place: 'easthaven' });
    expect(travelView(party.c, party.g).races).toEqual([]);
    expect(party.do({ type: 'halt', minutes: 90 }).stopped).toBe('The time has come: Ransom.');
  });

  it('is shared by a command’s copy, and untouched by an hour', () => {
    const party = onTheRoad().do(event('Bell', inHours(9)));
    const { events, timetables, past } = party.c;
    for (const c of [scratchCopy(party.c), party.do({ type: 'travel', minutes: 60 }).c])
      expect([c.events === events, c.timetables === timetables, c.past === past]).toEqual([true, true, true]);
  });
});

describe('a deadline against the arrival', () => {
  const due = (hours) => {
    const party = onTheRoad();
    return party.do(event('Ransom', inHours(hours), { place: party.c.places.at(-1).id }));
  };
  const standing = ({ c, g }) =>
    travelView(c, g).races.map(({ title, badges }) => `${title}: ${badges[0].text}`);

  it.each([
    [12, '6 h to spare'],
    [6, 'just in time'],
    [4.5, '1 h 30 min late'],
  ])('is in %d hours, on a trip of 6', (hours, text) => {
    expect(standing(due(hours))).toEqual([`Ransom: ${text}`]);
  });

  it('shows a sooner one elsewhere as well', () => {
    expect(standing(due(12).do(event('Toll', inHours(2), { place: 'targos' })))).toEqual([
      'Toll: 2 h left, not on this course',
      'Ransom: 6 h to spare',
    ]);
  });

  it('is counted down while the party is at its place, and gives way to the next', () => {
    const party = due(12).do(event('Toll', inHours(30), { place: 'targos' }));
    const goal = party.c.events[0].place;
    party.do({ type: 'placeParty', place: goal });
    expect(standing(party)).toEqual(['Here at Yonder: Ransom: in 12 h', 'Toll: 1 day 6 h left']);
    expect(Object.keys(planView(party.c, party.g).deadlines)).toEqual(['targos']);
  });

  it('is in doubt in the sample, and so is getting there alive', () => {
    const { campaign: c } = sampleExpedition();
    expect(standing({ c, g: c.groups[0] })).toEqual([expect.stringMatching(/ min to spare$/)]);
    const { day, time } = planView(c, c.groups[0]).deadlines['under-way'];
    const { inTime, safe } = forecastOf({ c }, { trips: 40, deadline: { day, time } }).odds;
    expect(inTime).toBeGreaterThan(10);
    expect(inTime).toBeLessThan(36);
    expect(safe).toBeLessThan(40);
  });

  it('is where Plan opens, for a party that has no course', () => {
    const party = walker();
    expect(planView(party.c, party.g).first).toBe('targos');
    party.do(event('Ransom', inHours(30), { place: 'easthaven' }));
    expect(planView(party.c, party.g).first).toBe('easthaven');
  });

  it('is Plan’s own', () => {
    const { c, g } = due(12);
    expect(planView(c, g).deadlines['under-way']).toEqual({
      name: 'Ransom',
      day: dayOf(c.now),
      time: 20 * 60,
    });
  });
});

describe('travelling until', () => {
  const until = (given) => ({ type: 'travelUntil', until: given });

  it.each([
    [1, 9.5, 'travel'],
    [1, 19, 'camp'],
    [2, 3.25, 'long-rest'],
    [2, 9, 'travel'],
  ])('a time stops on day %d at %d o’clock, at %s', (day, hour, activity) => {
    const party = onTheRoad(40).do({ type: 'setJob', member: 'member-1', job: 'idle' });
    party.do(until({ kind: 'time', ...on(day, hour) }));
    expect(party.c.now).toBe((party.c.firstDay + day - 1) * DAY + hour * 60);
    expect(party.g.doings.at(-1).activity).toBe(activity);
    expect(party.stopped).toMatch(/^It is \d\d:\d\d\.$/);
  });

  it('a place takes 12 miles a day, and ends at the gate', () => {
    const party = onTheRoad(15).do({ type: 'setJob', member: 'member-1', job: 'idle' });
    party.do(until({ kind: 'place', place: party.c.places.at(-1).id }));
    expect([stamp(party.c), party.stopped]).toEqual(['2 Hammer 1489 08:00', 'The party arrives at Yonder.']);
  });

  it('goes through places on the way, unless one is the place', () => {
    const toBremen = () => walker().do({ type: 'setDestination', place: 'bremen', manner: 'routes' });
    expect(toBremen().do(until({ kind: 'place', place: 'bremen' })).g.at).toBe('bremen');
    expect(toBremen().do(until({ kind: 'place', place: 'targos' })).g.at).toBe('targos');
    expect(() => toBremen().do(until({ kind: 'place', place: 'easthaven' }))).toThrow('does not lead there');
  });

  it('stops at a place on the way that has notes for the DM', () => {
    const party = walker().do({ type: 'setDestination', place: 'bremen', manner: 'routes' });
    party.do({ type: 'savePlace', ...party.c.places.find(({ id }) => id === 'targos'), notes: 'An ambush.' });
    expect(party.do(until({ kind: 'place', place: 'bremen' })).g.at).toBe('targos');
  });

  it('an event stops for it, or for an earlier one', () => {
    const party = onTheRoad(60)
      .do(event('Far', inHours(26)))
      .do(event('Near', inHours(3)));
    const far = until({ kind: 'event', event: party.c.events[0].id });
    expect(party.do(far).stopped).toBe('The time has come: Near.');
    expect([party.do(far).stopped, stamp(party.c)]).toEqual([
      'The time has come: Far.',
      '2 Hammer 1489 10:00',
    ]);
    expect(() => party.do(far)).toThrow('That event has passed.');
    expect(() => party.do(until({ kind: 'time', ...on(2, 10) }))).toThrow('That time has passed.');
  });
});

describe('the month', () => {
  it('has thirty days, its festival and its moons', () => {
    const { c } = walker().do(event('Rite', { kind: 'new-moon', time: 0 }));
    const { title, days, later } = monthView(c, c.groups[0], dayOf(c.now));
    expect([title, days.length, days[30].label]).toEqual(['Hammer 1489', 31, 'Midwinter']);
    expect(days[14]).toMatchObject({ moonText: 'New moon at 11:15', items: [{ name: 'Rite' }] });
    expect([days[14].moon, days[29].moon]).toEqual([expect.closeTo(0, 1), expect.closeTo(0.5, 1)]);
    expect(monthView(c, c.groups[0], later).title).toBe('Alturiak 1489');
    expect(monthView(c, c.groups[0], later - 1).title).toBe('Hammer 1489');
  });

  it('is thirty numbered days in a plain count', () => {
    const { c } = walker({ house: { calendar: 'days' } });
    expect(monthView(c, c.groups[0], dayOf(c.now))).toMatchObject({ title: 'Days 1 to 30', earlier: null });
    const { title, days } = monthView(c, c.groups[0], dayOf(c.now) + 30);
    expect([title, days[0].label, days.some(({ festival }) => festival)]).toEqual([
      'Days 31 to 60',
      '31',
      false,
    ]);
  });

  it('remembers each day’s weather, and where the party ended it', () => {
    const party = onTheRoad(40)
      .weather('howling', 4, 2)
      .do({ type: 'travelUntil', until: { kind: 'time', ...on(2, 9) } });
    const [first] = monthView(party.c, party.g, party.c.firstDay).days;
    expect(first.where).toBe('To Yonder');
    expect(first.weather.slice(-2)).toMatchObject([
      { kind: 'howling', from: 10, to: 14 },
      { kind: 'calm', from: 14, to: 24 },
    ]);
  });

  it('remembers no more after years than after one and a bit', () => {
    const party = walker({ house: { calendar: 'days' } });
    for (let day = 2; day < DAYS_REMEMBERED + 50; day++)
      party.do({ type: 'setClock', date: { calendar: 'days', day }, time: 0 });
    expect(Object.keys(party.c.past)).toHaveLength(DAYS_REMEMBERED);
  });

  it('shows wages on the first day that they are still to be paid, and in each day’s own list', () => {
    const party = walker().do({
      type: 'saveCraftsman',
      id: null,
      place: 'targos',
      name: 'Smith',
      wageCp: 200,
      hired: true,
    });
    const { days } = monthView(party.do({ type: 'stay', days: 1 }).c, party.g, party.c.firstDay);
    expect(days.slice(0, 3).map(({ items }) => items.map(({ name }) => name).join())).toEqual([
      '',
      'Wages, 2 gp',
      '',
    ]);
    expect(dayView(party.c, party.g, party.c.firstDay + 2).items).toMatchObject([{ name: 'Wages, 2 gp' }]);
  });
});
