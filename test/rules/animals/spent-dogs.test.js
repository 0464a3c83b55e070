import { describe, expect, it } from 'vitest';
import { minutesRun } from '../../../src/rules/animals/fatigue';
import { nextOnTheWay, USUAL_HABITS } from '../../../src/rules/play/day/routine';
import { travelView } from '../../../src/views/travel';
import { oddsOf } from '../../forecast/trips';
import { clockOf, covered, halt, mushing, NO_COLD, RUN_THE_DAY, shellOf, travel } from '../scenes';

const FEED = { type: 'feedTheDogs' };
const LEAD = { type: 'leadTheDogs' };

const load = (party, pounds) => party.give(party.c.vehicles[0].id, { 'Dog food': pounds });
const nextMove = ({ c, g }) => nextOnTheWay(c, g, USUAL_HABITS).type;

/** At noon, six dogs have run their four hours, 20 miles, and have had no feed. */
function spent(miles = 200) {
  return mushing(6, { house: NO_COLD }).headFor(miles, 'tundra').do(travel(4)).do({ type: 'serveMeal' });
}

describe('dogs.feed, given late', () => {
  it('takes 4 lb a dog, and lets the team rest again', () => {
    const party = load(spent(), 30).do(halt(1));
    expect(minutesRun(party.c.animals)).toBe(240);
    party.do(FEED).do(halt(1));
    expect([party.poundsOf('Dog food'), minutesRun(party.c.animals)]).toEqual([6, 180]);
  });

  it('is a full feed or none, and is given once', () => {
    expect(() => load(spent(), 23).do(FEED)).toThrow('too little');
    expect(() => load(spent(), 99).do(FEED).do(FEED)).toThrow('No dog has missed');
  });

  it.each([
    [24, { canFeed: true, canLead: false }],
    [23, { canFeed: false, canLead: true }],
  ])('with %i lb at hand, offers the DM %j', async (pounds, offered) => {
    const { hungryDogs } = await shellOf(load(spent(), pounds));
    expect(hungryDogs).toMatchObject({ title: '6 dogs missed a feed', ...offered });
  });

  it('is not called for by the book, where any rest serves', async () => {
    expect((await shellOf(spent().house({ animals: { fatigue: 'adventure' } }))).hungryDogs).toBeNull();
  });
});

describe('dogs.fatigue, for a team that is led', () => {
  it('goes at a walk, and tires no more', () => {
    // Ada has no snowshoes, so makes a quarter of a mile an hour for the four hours left of her day.
    const party = spent().do(LEAD);
    expect(travelView(party.c, party.g).push).toBeNull();
    party.do(RUN_THE_DAY);
    expect([clockOf(party), covered(party), minutesRun(party.c.animals)]).toEqual(['16:00', 21, 240]);
  });

  it('is for spent dogs only', () => {
    expect(() => mushing(6).do(LEAD)).toThrow('can still be driven');
  });
});

describe('camp.routine, with spent dogs', () => {
  it('feeds and rests them, if there is feed', () => {
    const party = load(spent(), 24);
    expect([nextMove(party), nextMove(party.do(FEED))]).toEqual(['feedTheDogs', 'restTheDogs']);
  });

  it.each([
    [33, 'leadTheDogs'],
    [34, 'travel'],
  ])('drives them until one drops out at 25 miles, and then of %i does %s', (miles, move) => {
    const party = spent(miles);
    expect(nextMove(party)).toBe('travel');
    expect(nextMove(party.do(travel(1), [1, 'rides']))).toBe(move);
  });

  it.each([
    [22, 'hour'],
    [30, 'stop'],
  ])('at 20 miles of %i, has Travel lead with %s', (miles, main) => {
    const { c, g } = spent(miles);
    expect(travelView(c, g).main).toBe(main);
  });

  it('is not stranded within a walk of the end', () => {
    // Driven on, the team would give out short of it.
    const party = mushing(3, { house: NO_COLD }).intoTheWild().do({ type: 'serveMeal' });
    const { fates } = oddsOf(party.headFor(20, 'tundra'), { trips: 3, weatherAsRolled: true });
    expect(fates).toMatchObject({ arrived: 3, stranded: 0 });
  });
});

describe('the teams on Travel', () => {
  const status = ({ c, g }) => travelView(c, g).teams.status.text;

  it('say what rest is still owed, in the middle of it', () => {
    const party = mushing(6, { house: NO_COLD }).do(travel(4));
    party.weather('blizzard', 1, 1).do({ type: 'restTheDogs' });
    expect([clockOf(party), status(party)]).toEqual(['13:00', 'Dogs are owed 3 h of rest']);
  });

  it('say when nobody rides', () => {
    const party = mushing(6);
    expect(status(party.do({ type: 'seat', member: party.id('Ada'), seat: null }))).toBe('Nobody rides');
  });
});
