import { describe, expect, it } from 'vitest';
import { readTimetable } from '../../src/import/timetable';
import { spanIn } from '../../src/import/times';

const EIGHT = 8 * 60;

function read(...lines) {
  const { origin, stops } = readTimetable(lines.join('\n'), EIGHT);
  return [origin?.name ?? null, ...stops.map(({ name, travel, stay }) => `${name} ${travel} ${stay}`)];
}

const STOPS = ['Mill 120 30', 'Ford 30 60', 'Keep 90 480'];

describe('a length of time', () => {
  it.each([
    ['2', 120],
    ['1,5', 90],
    ['.5', 30],
    ['1½ hours', 90],
    ['½ hr.', 30],
    ['1 1/2 h', 90],
    ['90 min', 90],
    ['1h30', 90],
    ['1 hour and 30 minutes', 90],
    ['1:30:00', 90],
    ['2 days, 3 h', 3060],
    ['Half an hour', 30],
    ['~2h', 120],
    ['3 miles', NaN],
    ['2-3', NaN],
    ['-1', NaN],
    ['1 2', NaN],
    ['soon', NaN],
  ])('%s is %d minutes', (text, minutes) => expect(spanIn(text)).toBe(minutes));
});

describe('a timetable', () => {
  it.each([
    ['typed', null, ['Mill, 2 h, 30 min', 'Ford, 30 min, 1 h', 'Keep, 1.5 h, 8 h']],
    ['typed from a start', 'Lair', ['Lair', '1. Mill, 2, 0.5', '2. Ford, 0.5, 1', '3. Keep, 1.5, 8']],
    ['with decimal commas', null, ['Mill;2;0,5', 'Ford;0,5;1', 'Keep;1,5;8']],
    ['with numbered rows', null, ['1\tMill\t2:00\t0:30', '2\tFord\t0:30\t1:00', '3\tKeep\t1:30\t8:00']],
    [
      'with a title, other columns and a total',
      null,
      [
        'The raid\t\t\t\t',
        '#\tTown\tDistance (mi)\tFlight time (min)\tHours spent\tNotes',
        '1\tMill\t20\t120\t0.5\tBurns it, then leaves',
        '2\tFord\t5\t30\t1\t',
        '3\tKeep\t15\t90\t8\t',
        '\tTotal\t40\t240\t9.5\t',
      ],
    ],
    [
      'by legs',
      'Lair',
      ['From,To,Travel time,Time in town', 'Lair,Mill,2,0.5', 'Mill,Ford,0.5,1', 'Ford,Keep,1.5,8'],
    ],
    [
      'in Markdown',
      null,
      [
        '| Stop | Travel | Stay |',
        '|---|---|---|',
        '| **Mill** | 2 h | 30 min |',
        '| Ford | ½ h | 1 h |',
        '| Keep | 1½ h | 8 h |',
      ],
    ],
    [
      'by the clock, over midnight',
      'Lair',
      [
        'Place\tArrives\tLeaves',
        'Lair\t—\t9:00 PM',
        'Mill\t11:00 PM\t11:30 PM',
        'Ford\tmidnight\t1 am',
        'Keep\t2:30 AM\t10:30 AM',
      ],
    ],
    ['by the clock, from now', null, ['Mill, 10:00, 10:30', 'Ford, 11:00, 12:00', 'Keep, 13:30, 21:30']],
    [
      'by hours elapsed',
      null,
      ['Town,Arrival (hour),Departure (hour)', 'Mill,2,2.5', 'Ford,3,4', 'Keep,5.5,13.5'],
    ],
    [
      'by travel and the clock',
      'Lair',
      [
        'Town,Travel,Arrive,Depart',
        'Lair,,,',
        'Mill,2,16:00,16:30',
        'Ford,0.5,17:00,18:00',
        'Keep,1.5,19:30,3:30',
      ],
    ],
  ])('is read %s', (_, origin, lines) => expect(read(...lines)).toEqual([origin, ...STOPS]));

  it('is read over several days', () => {
    expect(
      read('Day,Stop,Arrive,Leave', '1,Mill,10:00,12:00', '3,Ford,18:00,06:00', '4,Keep,09:00,Day 6 09:00'),
    ).toEqual([null, 'Mill 120 120', 'Ford 3240 720', 'Keep 180 2880']);
  });

  it('is read with the time to the next stop', () => {
    expect(read('Stop,Stay,Time to next', 'Mill,0.5,0.5', 'Ford,1,1.5', 'Keep,8,')).toEqual([
      null,
      'Mill 0 30',
      ...STOPS.slice(1),
    ]);
  });

  it.each([
    ['Mill, 2, 1\n\nFord, soon, 1', 'Line 3: “soon” is not a length of time'],
    ['Mill, 2, 1\nFord 2 1', 'Line 2: how long does it take to reach “Ford 2 1”?'],
    ['Mill, 2, 1\n, 2, 1', 'Line 2: it names no place.'],
    ['Stop,Arrive,Leave\nMill,dusk,10:00', 'Line 2: “dusk” is not a time'],
    ['Stop,Arrive,Leave\nMill,3,2', 'Line 2: “2” is earlier than the time before it.'],
    ['Mill, 9999 days, 1', 'Line 1: that is more than ten years.'],
    ['The raid\nLair\nMill, 2, 1', 'Line 1 is read as the starting place: if it is a title, take it out.'],
    ['The raid\n1\tMill\t2\t1\n2\tFord\t1\t1', 'if it is a title, take it out.'],
    ['Mill, 1/0, 1', 'Line 1:'],
    ['Stop, Travel, Stay', 'Enter at least one stop.'],
    ['Mill, 1, 1\n'.repeat(300), '200 stops at most'],
  ])('refuses %#, by its line', (text, message) => expect(() => read(text)).toThrow(message));
});
