import { describe, expect, it } from 'vitest';
import { runCommand } from '../../../src/engine/run';
import { forageCheck, woodCheck } from '../../../src/rules/camp/gathering';
import { berths } from '../../../src/rules/camp/shelter';
import { Party } from '../../party';
import {
  clockOf,
  DO_JOBS,
  DRESSED,
  halt,
  LONG_REST,
  lucky,
  meals,
  NO_COLD,
  setJob,
  setTime,
  skilled,
} from '../scenes';

const shift = (minutes) => ({ type: 'setShift', minutes });
const region = (given) => ({
  type: 'describeRegion',
  woodDc: null,
  forageDc: null,
  forageAdvantage: false,
  haven: false,
  ...given,
});

function working(job, gear = {}, sheet = {}) {
  const party = new Party({ house: NO_COLD }).add('Ada', { gear: { ...DRESSED, ...gear }, ...sheet });
  return setJob(party.intoTheWild(), 'Ada', job);
}

describe('camp.firewood', () => {
  it.each([
    [22, null, 12],
    [10, null, 0],
    [3, null, 0],
    [22, 15, 7],
  ])('in half an hour, a total of %d at DC %s gives %d lb', (total, woodDc, lb) => {
    const party = working('wood').do(region({ woodDc })).do(shift(30)).do(DO_JOBS, [total]);
    expect([party.poundsOf('Firewood'), clockOf(party)]).toEqual([lb, '08:30']);
  });

  it.each([
    [{}, 0, 1],
    [{ Handaxe: 1 }, 0, 0],
    [{ 'Felling axe': 1 }, 2, 0],
    [{ 'Ice saw': 1 }, 2, 0],
  ])('with %j adds %d, with %d disadvantage', (tool, bonus, against) => {
    const party = working('wood', tool);
    const { parts, disadvantages } = woodCheck(party.c, party.member('Ada'));
    expect([parts.reduce((all, part) => all + part.value, 0), disadvantages.length]).toEqual([
      bonus,
      against,
    ]);
  });

  it('asks for everyone’s checks in one panel, and passes the time once', () => {
    const party = setJob(setJob(working('wood').add('Bram').add('Cora'), 'Bram', 'forage'), 'Cora', 'fish');
    expect(runCommand(party.c, DO_JOBS).asks.map(({ name, dc }) => `${name} ${dc}`)).toEqual([
      'Ada 10',
      'Ada 10',
      'Bram 20',
      'Cora 15',
    ]);
    expect(clockOf(party.do(DO_JOBS, [12, 13, 21, 14]))).toBe('09:00');
    expect([party.poundsOf('Firewood'), party.poundsOf('Fresh food')]).toEqual([5, 1]);
  });

  it('is done once in an evening, and remembered for the next', () => {
    const party = working('wood').do(setTime(19)).do({ type: 'passEvening' }, [30, 30]);
    expect([clockOf(party), party.poundsOf('Firewood')]).toEqual(['22:00', 40]);
    party.do(LONG_REST).do(DO_JOBS, [10, 10]).do({ type: 'passEvening' });
    expect(clockOf(party)).toBe('22:00');
  });

  it('finishes a turn that a blizzard cut short', () => {
    const party = working('wood').weather('blizzard', 1, 0.75).do(DO_JOBS, [11]).do(DO_JOBS, [12]);
    expect([clockOf(party), party.poundsOf('Firewood')]).toEqual(['09:00', 3]);
  });
});

describe('camp.forage', () => {
  it('has disadvantage in each hour that ends in Severe weather', () => {
    const party = working('forage', {}, skilled('survival', 1)).weather('ice-storm', 1).do(shift(120));
    const { asked } = party.do(DO_JOBS, [10, 10]);
    expect(asked.map(({ notes }) => /disadvantage.*ice storm/i.test(notes.join()))).toEqual([true, false]);
  });

  it('gives 4 lb for 22 against DC 18', () => {
    expect(
      working('forage')
        .do(region({ forageDc: 18 }))
        .do(DO_JOBS, [22])
        .poundsOf('Fresh food'),
    ).toBe(4);
  });

  it.each([
    [0, false, 0, 1],
    [1, false, 0, 0],
    [1, true, 1, 0],
  ])(
    'at proficiency %d, favoured: %s, has %d advantage and %d disadvantage',
    (proficiency, forageAdvantage, ...counts) => {
      const party = working('forage', {}, skilled('survival', proficiency)).do(region({ forageAdvantage }));
      const { advantages, disadvantages } = forageCheck(party.c, party.member('Ada'));
      expect([advantages.length, disadvantages.length]).toEqual(counts);
    },
  );
});

describe('camp.hunting', () => {
  it.each([
    ['lean', 31],
    ['fatty', 31],
    ['yeti', 31],
    ['spoiled', 40],
  ])('of 40 lb of %s meat, leaves %d after three days', (quality, left) => {
    const party = working('nothing').do({ type: 'enterKill', name: 'Meat', pounds: 40, quality });
    expect(meals(party, 3).poundsOf('Meat')).toBe(left);
  });
});

describe('camp.fishing', () => {
  const fishing = () => working('fish', { 'Fishing tackle': 1, 'Ice saw': 1 });

  it.each([
    [[14], 0, 4, false],
    [[15, 15, 14, 60], 60, 4, false],
    [[15, 12, 12, 13, 12, 50], 50, 4, false],
    [[15, 10, 14], 0, 4, false],
    [[15, 9, 14, 12], 0, 0, false],
    [[15, 9, 14, 9], 0, 4, true],
  ])('on %j lands %d lb, keeps %d lb of tackle, and is in the water: %s', (rolls, ...outcome) => {
    const party = fishing().do(DO_JOBS, rolls);
    expect([
      party.poundsOf('Knucklehead trout'),
      party.poundsOf('Fishing tackle'),
      !!party.member('Ada').soaking?.inWater,
    ]).toEqual(outcome);
  });

  it('lands 50 to 70 lb of fresh, fatty food', () => {
    const party = fishing().do(DO_JOBS, [15, 15, 14, 70]);
    expect(party.asked.at(-1)).toMatchObject({ min: 50, max: 70 });
    expect(party.c.items.at(-1).countsAs).toEqual(['fresh-food', 'fatty-game']);
  });

  it('catches nothing more once the only pole is lost', () => {
    const rolls = [15, 9, 14, 12];
    expect(fishing().do(shift(180)).do(DO_JOBS, rolls).poundsOf('Knucklehead trout')).toBe(0);
  });

  it('pulls her in as the hour of that roll ends, and stops the shift there', () => {
    const party = fishing().do(shift(240)).do(DO_JOBS, [14, 15, 9, 14, 9]);
    expect([clockOf(party), party.stopped]).toEqual(['10:00', 'Ada is in the water.']);
  });
});

describe('camp.shelter', () => {
  const sheltersOf = ({ c }) => berths(c, c.groups[0], 'camp').map((berth) => berth.shelter);

  it('has a windbreak for all in half an hour', () => {
    const party = working('windbreak').add('Bram').add('Cora').do(shift(30)).do(DO_JOBS);
    expect([clockOf(party), sheltersOf(party)]).toEqual(['08:30', Array(3).fill('windbreak')]);
  });

  it('has a snow cave for two in two hours, which stays behind', () => {
    const party = working('snow-cave').add('Bram').add('Cora').do(shift(60)).do(DO_JOBS).do(halt(1));
    expect(sheltersOf(party)).toEqual(Array(3).fill('open'));
    expect(sheltersOf(party.do(DO_JOBS))).toEqual(['snow-cave', 'snow-cave', 'open']);
    party.headFor(9, 'tundra').do({ type: 'travel', minutes: 5 }, lucky).do({ type: 'makeCamp' });
    expect(sheltersOf(party)).toEqual(Array(3).fill('open'));
  });
});
