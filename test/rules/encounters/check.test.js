import { describe, expect, it } from 'vitest';
import { clockText } from '../../../src/rules/basics/calendar';
import { comingTo, happensHere, rollEncountersAhead } from '../../../src/rules/encounters/check';
import { rollFound } from '../../../src/rules/encounters/finding';
import { scratchCopy } from '../../../src/rules/state/campaign';
import { Party } from '../../party';
import { addIn, DAY, HOUR, switchedOn, wanderers, withRows } from './wilds';

const DAYS = 8000;
const times = (party) => comingTo(party.c, party.g).map(({ at }) => at);
const halt = (minutes) => ({ type: 'halt', minutes });
const SKIP = { type: 'dismissEncounter' };

/** For each of many days, the times of day at which encounters would happen where the party stands. */
function daysOf(party) {
  const c = scratchCopy(party.c);
  const [g] = c.groups;
  c.now -= c.now % DAY;
  return Array.from({ length: DAYS }, () => {
    c.now += DAY;
    rollEncountersAhead(c, g);
    const today = comingTo(c, g).filter((one) => one.at < c.now + DAY && happensHere(c, g, one));
    return today.map(({ at }) => at - c.now);
  });
}

/** The minutes at which the clock stops for an encounter, each of which is skipped. */
function metWhileHalting(party, minutes, step) {
  const met = [];
  for (const end = party.c.now + minutes; party.c.now < end;) {
    party.do(halt(Math.min(step, end - party.c.now)), () => null);
    if (!party.g.encounters.meeting) continue;
    met.push([party.c.now, party.g.encounters.meeting.found.words]);
    party.do(SKIP);
  }
  return met;
}

describe('encounter.check', () => {
  it('gives one a day on average in the wild, none on a quarter of days and two on a quarter', () => {
    const days = daysOf(switchedOn(wanderers()));
    const share = (count) => days.filter((day) => day.length === count).length / DAYS;
    expect(days.flat().length / DAYS).toBeCloseTo(1, 1);
    for (const [count, expected] of [0.25, 0.5, 0.25].entries())
      expect(Math.abs(share(count) - expected)).toBeLessThan(0.02);
  });

  it('spreads them evenly over the hours', () => {
    const all = daysOf(switchedOn(wanderers())).flat();
    for (let hour = 0; hour < 24; hour++) {
      const share = all.filter((time) => Math.floor(time / HOUR) === hour).length / all.length;
      expect(Math.abs(share - 1 / 24)).toBeLessThan(0.01);
    }
  });

  it.each([
    ['half as often', 0.5, () => switchedOn(wanderers(), 'half')],
    ['twice as often', 2, () => switchedOn(wanderers(), 'twice')],
    ['on a road', 0.5, () => switchedOn(wanderers({ terrain: 'road' }))],
    ['half as often on a road', 0.25, () => switchedOn(wanderers({ terrain: 'road' }), 'half')],
    ['switched off', 0, () => switchedOn(switchedOn(wanderers()), 'off')],
    ['in a town', 0, () => switchedOn(new Party().add('Ada'))],
  ])('%s, gives %f a day', (_, expected, party) => {
    expect(daysOf(party()).flat().length / DAYS).toBeCloseTo(expected, 1);
  });

  it('lets a stay in town run for days, and rolls on meanwhile', () => {
    const party = switchedOn(new Party({ diceMode: 'app' }).add('Ada'), 'twice');
    const start = party.c.now;
    party.do({ type: 'stay', days: 6 });
    expect(party.c.now - start).toBe(6 * DAY);
    expect(party.g.encounters.toDay * DAY).toBeGreaterThanOrEqual(party.c.now + DAY);
  });

  it('stays as rolled through other rolls and changes of the setting, and draws on no other dice', () => {
    const before = wanderers();
    const [dice, sky] = [before.c.dice, before.c.sky];
    const party = switchedOn(before, 'twice');
    const rolled = times(party);
    expect(rolled.length).toBeGreaterThan(0);
    expect([party.c.dice, party.c.sky]).toEqual([dice, sky]);
    party.do({ type: 'rerollWeather', at: party.c.now }).do({ type: 'callEncounter' }).do(SKIP);
    expect(times(switchedOn(switchedOn(party, 'off'), 'twice'))).toEqual(rolled);
  });

  it('meets the same in one long step as in many short ones', () => {
    const [long, short] = [3 * DAY, 47].map((step) =>
      metWhileHalting(switchedOn(wanderers().do({ type: 'outfit', foodDays: 4 }), 'twice'), 3 * DAY, step),
    );
    expect(long.length).toBeGreaterThan(2);
    expect(short).toEqual(long);
  });

  it('lets the DM add one, move it and drop it', () => {
    const party = addIn(wanderers(), 90);
    party.do({ type: 'moveEncounter', from: party.c.now + 90, at: party.c.now + 200 });
    expect(times(party).map(clockText)).toEqual(['11:20']);
    party.do({ type: 'dropEncounter', at: party.c.now + 200 }).do(halt(300));
    expect([clockText(party.c.now), party.stopped]).toEqual(['13:00', null]);
    expect(() => addIn(party, 0)).toThrow('Choose a time between now and 60 days from now.');
    expect(() => party.do({ type: 'dropEncounter', at: 5 })).toThrow('no longer coming');
  });

  it('has one that the DM placed happen in a town too, and two of one minute follow each other', () => {
    const party = addIn(addIn(new Party({ diceMode: 'app' }).add('Ada'), 30), 30);
    expect(metWhileHalting(party, HOUR, HOUR).map(([at]) => clockText(at))).toEqual(['08:30', '08:31']);
  });

  it('forgets those that the clock is set past, and rolls the days that it is set back to', () => {
    const on = (day) => ({ type: 'setClock', date: { calendar: 'days', day }, time: 0 });
    const party = switchedOn(wanderers(), 'twice').do(on(20));
    const rolled = times(party);
    expect(Math.min(...rolled)).toBeGreaterThanOrEqual(party.c.now);
    const earlier = times(party.do(on(10)));
    expect(earlier.slice(-rolled.length)).toEqual(rolled);
    expect(earlier.length).toBeGreaterThan(rolled.length + 5);
  });

  it('has the blizzard die win 52.5% of the time, for 2d4 hours', () => {
    const party = wanderers().house({ encounters: { blizzardDie: true } });
    const { c, g } = withRows(party, Array(20).fill({}));
    const hours = Array.from({ length: DAYS }, () => rollFound(c, g, {}, true).blizzardHours).filter(Boolean);
    expect(Math.abs(hours.length / DAYS - 0.525)).toBeLessThan(0.015);
    expect([Math.min(...hours), Math.max(...hours)]).toEqual([2, 8]);
  });

  it('brings the blizzard only if the die is higher, and the encounter is played', () => {
    const party = wanderers({ diceMode: 'table' }).house({ encounters: { blizzardDie: true } });
    withRows(party, Array(20).fill({})).do({ type: 'callEncounter' }, [20, 12, 12]);
    expect(party.g.encounters.meeting.found.blizzardHours).toBe(0);
    party.do({ type: 'rerollEncounter' }, [20, 12, 13, 5]);
    const blizzards = () => party.c.sky.spells.filter(({ weather }) => weather === 'blizzard');
    expect(blizzards()).toEqual([]);
    party.do({ type: 'playEncounter' });
    expect(blizzards()).toMatchObject([{ from: party.c.now, to: party.c.now + 5 * HOUR }]);
  });

  it('rolls no blizzard die beside another die than the d20', () => {
    const party = wanderers({ diceMode: 'table' }).house({ encounters: { blizzardDie: true } });
    withRows(party, Array(6).fill({})).do({ type: 'callEncounter' }, [20, 1]);
    expect(party.asked.map(({ title }) => title)).toEqual(['Distance', 'Encounter']);
  });
});
