import { describe, expect, it } from 'vitest';
import { STEPS_A_MILE } from '../../../src/rules/state/travel';
import { Party } from '../../party';
import { split } from '../party/five';
import {
  boon,
  covered,
  DRESSED,
  halt,
  levels,
  lucky,
  setCounters,
  setTime,
  skilled,
  travel,
  WARMTH,
} from '../scenes';

const SHOD = { ...DRESSED, Snowshoes: 1 };
const TWICE_AS_FAST = { ...boon({ kind: 'more-speed', amount: 30 }), hours: 2 };

/** Mountains are crossed at 1/4 mph, with a check as each hour ends. */
const climber = (gear = SHOD) => new Party().add('Ada', { gear }).headFor(20, 'mountain');

describe('travel.speed, where it changes in the midst of a march', () => {
  it('quickens on easier ground', () => {
    const legs = [
      { miles: 0.25, terrain: 'mountain' },
      { miles: 20, terrain: 'tundra' },
    ];
    const party = climber().do({ type: 'typeLegs', destination: 'Over', legs });
    expect(covered(party.do(travel(4), lucky))).toBe(1 / 4 + 3 / 2);
  });

  it('quickens once a meal has lightened an overloaded walker', () => {
    // 151 lb, on a back that takes 150, cuts her speed from 30 ft to 5.
    const party = climber({ ...SHOD, 'Dried rations': 10, Firewood: 122 }).do(setTime(15));
    expect(covered(party.do(travel(5), lucky))).toBe(3 / 24 + 2 / 4);
  });

  it('slows from the hour of a second level of exhaustion', () => {
    const party = climber({ Snowshoes: 1 }).set('Ada', { exhaustion: levels(1) });
    // Each hour has the navigator's check, and then a save against the cold.
    party.do(travel(4), [true, false, true, true, true, true, true, true]);
    expect(covered(party)).toBe(1 / 4 + 3 / 8);
  });

  it('slows when a boon ends', () => {
    expect(covered(climber().do(TWICE_AS_FAST).do(travel(4), lucky))).toBe(2 / 2 + 2 / 4);
  });

  it('slows when a boon ends while another group is played', () => {
    const party = split(new Party().add('Ada').add('Bram', { gear: SHOD }), ['Bram']);
    party.show('Bram').headFor(20, 'mountain').do(TWICE_AS_FAST);
    party.doFor('Ada', halt(4), lucky);
    expect(party.group('Bram').journey.covered / STEPS_A_MILE).toBeCloseTo(2 / 2 + 2 / 4);
  });
});

describe('travel.mountain', () => {
  it('has another lead from the very hour in which the navigator freezes to death', () => {
    const party = new Party({ house: WARMTH })
      .add('Ada', { gear: SHOD, maxHp: 100, ...skilled('survival') })
      .add('Bram', { gear: SHOD });
    // A calm costs 1 warmth an hour, which is halved, and with none left it comes off her last point of CON.
    party.do(boon({ kind: 'cold-resistance' }, party.id('Ada')));
    setCounters(party, 'Ada', { warmth: 0, con: 1 }).headFor(20, 'mountain').do(travel(4), lucky);
    expect([party.stopped, party.asked.map(({ name }) => name)]).toEqual(['Ada is dead.', ['Ada', 'Bram']]);
  });
});
