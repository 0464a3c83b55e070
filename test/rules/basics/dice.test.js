import { describe, expect, it } from 'vitest';
import { Party } from '../../party';
import { boon, lastRoll, levels, setTime, travel } from '../scenes';

const survival = (proficiency, bonus = 0) => ({ survival: { proficiency, bonus } });
const ADVANTAGE = boon({ kind: 'roll-advantage', rolls: 'survival' });
const climber = (sheet) => new Party().add('Ada', sheet).headFor(9, 'mountain');
const checkOf = (party) => lastRoll(party.do(travel(1), [null]));

describe('dice.checks', () => {
  it('gives +8 at level 5 with WIS 14 and expertise, on one d20 with exhaustion 1 and advantage', () => {
    const party = climber({ level: 5, scores: { wis: 14 }, skills: survival(2) }).set('Ada', {
      exhaustion: levels(1),
    });
    const { faces, total } = checkOf(party.do(ADVANTAGE));
    expect(faces).toEqual([total - 8]);
  });

  it.each([
    [1, 9, survival(0), '−1'],
    [1, 11, survival(0, 3), '+3'],
    [4, 10, survival(1), '+2'],
    [5, 10, survival(1), '+3'],
    [5, 10, survival(0.5), '+1'],
    [17, 1, survival(2), '+7'],
  ])('at level %i with WIS %i and %j adds %s', (level, wis, skills, bonus) => {
    expect(climber({ level, scores: { wis }, skills }).do(travel(1), [true]).asked[0].roll).toBe(bonus);
  });

  it('never stacks advantage, and lets one disadvantage cancel two', () => {
    const party = climber().do(ADVANTAGE).do(ADVANTAGE);
    const { faces, total } = checkOf(party);
    expect([faces.length, total]).toEqual([2, Math.max(...faces)]);
    expect(checkOf(party.set('Ada', { exhaustion: levels(1) })).faces).toHaveLength(1);
  });

  it('keeps the lower die with disadvantage', () => {
    const { faces, total } = checkOf(climber().set('Ada', { exhaustion: levels(1) }));
    expect([faces.length, total]).toEqual([2, Math.min(...faces)]);
  });

  it.each([
    [1, 14, true],
    [20, -6, false],
  ])('makes nothing of a natural %i', (face, bonus, passed) => {
    const party = climber({ skills: survival(0, bonus) });
    let roll;
    do roll = checkOf(party.do(setTime(0)).do(setTime(8)).headFor(9, 'mountain'));
    while (roll.kept !== face);
    expect(roll.passed).toBe(passed);
  });
});
