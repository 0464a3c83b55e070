import { describe, expect, test } from 'vitest';
import { clockOf, covered, halt, travel } from '../scenes';
import { addPlace, addRoad, order, put, send, twoGroups } from './apart';

/** The party is at West and the Scouts at East, six miles off by road. */
function atEitherEnd(drawnMiles = 6) {
  const party = addPlace(addPlace(twoGroups(), 'West', 0, 0), 'East', drawnMiles, 0);
  return put(put(addRoad(party, 'West', 'East', 6), 'Ada', 'West'), 'Scouts', 'East');
}

const meetings = ({ journal }) =>
  new Set(journal.filter(({ text }) => text.includes(' meet ')).map(({ at }) => at)).size;

describe('party.groups: groups that meet', () => {
  test.each([6, 3, 40])(
    'Example: leaving at 08:00 and 09:00, they meet at 10:30, 3.75 miles on (the road drawn %i miles long)',
    (drawnMiles) => {
      const party = send(atEitherEnd(drawnMiles), 'Ada', 'East').do(travel(1));
      send(party, 'Scouts', 'West').do(travel(4));
      expect(clockOf(party)).toBe('10:30');
      expect(covered(party)).toBe(3.75);
      expect(party.stopped).toBe('The party and Scouts meet beside the road.');
    },
  );

  test('they meet once, and go their ways', () => {
    const party = send(send(atEitherEnd(), 'Ada', 'East'), 'Scouts', 'West').do(travel(4));
    expect(clockOf(party)).toBe('10:00');
    party.do(travel(4));
    expect([clockOf(party), meetings(party)]).toEqual(['12:00', 1]);
  });

  test('where they meet they can join, with no ruling', () => {
    const party = send(send(atEitherEnd(), 'Ada', 'East'), 'Scouts', 'West').do(travel(4));
    party.do({ type: 'joinGroup', other: party.group('Scouts').id });
    expect([party.c.groups.length, covered(party)]).toEqual([1, 3]);
  });

  test('one that comes to where another stays meets it on arriving, and not at the gate', () => {
    const party = send(atEitherEnd(), 'Scouts', 'West').do(halt(8));
    expect(clockOf(party)).toBe('12:00');
    expect(party.stopped).toBe('The group “Scouts” arrives at West. The party and Scouts meet at West.');
  });

  test('one that comes on another camped by the road stops there', () => {
    const party = send(atEitherEnd(), 'Ada', 'East').do(travel(1));
    send(party, 'Scouts', 'West').do(halt(8));
    // The Scouts leave at 09:00, with 4.5 miles to go.
    expect([clockOf(party), meetings(party)]).toEqual(['12:00', 1]);
  });

  test('courses across country meet where they cross at the same time, and not otherwise', () => {
    function crossing(late) {
      const party = twoGroups();
      for (const [name, east, north] of [
        ['W', -1, 0],
        ['E', 1, 0],
        ['S', 0, -1],
        ['N', 0, 1],
      ])
        addPlace(party, name, east, north);
      send(put(put(party, 'Ada', 'W'), 'Scouts', 'S'), 'Ada', 'E');
      if (late) party.do(travel(1.5));
      return send(party, 'Scouts', 'N').do(travel(4));
    }
    // Half a mile an hour on the tundra, and a mile each to the middle.
    expect([clockOf(crossing(false)), meetings(crossing(false))]).toEqual(['10:00', 1]);
    expect(meetings(crossing(true))).toBe(0);
  });

  test('two that have just split, or go side by side, do not stop the clock', () => {
    const party = put(atEitherEnd(), 'Scouts', 'West').do(halt(1));
    send(send(party, 'Ada', 'East'), 'Scouts', 'East').do(travel(8));
    expect([clockOf(party), meetings(party)]).toEqual(['13:00', 0]);
  });

  test('two that have parted meet again', () => {
    const party = put(atEitherEnd(), 'Scouts', 'West').doFor('Scouts', order('stay'));
    send(party, 'Ada', 'East').do(travel(1)).do({ type: 'turnBack' }).do(travel(4));
    expect([clockOf(party), meetings(party)]).toEqual(['10:00', 1]);
  });
});
