import { describe, expect, it } from 'vitest';
import { clockText } from '../../../src/rules/basics/calendar';
import { on } from '../events/diary';
import { addPlace, put, twoGroups } from '../party/apart';
import { fightWith, HOUR, withRows } from './wilds';

const PLAY = { type: 'playEncounter' };
const fight = (minutes) => ({ type: 'afterFight', minutes, members: [] });
const halt = (minutes) => ({ type: 'halt', minutes });

/** The party and the Scouts, 30 miles apart on the tundra at 08:00. */
function apart() {
  const party = withRows(twoGroups({ diceMode: 'app' }), [fightWith('2 wolves')]);
  addPlace(party, 'Cairn', 0, 0);
  addPlace(party, 'Tarn', 30, 0);
  put(party, 'Ada', 'Cairn');
  return put(party, 'Scouts', 'Tarn');
}

const addFor = (party, group, minutes) =>
  party.doFor(group, { type: 'addEncounter', at: party.c.now + minutes });

describe('encounter.meeting: with several groups', () => {
  it('keeps one group’s card while the other’s fight is entered', () => {
    const party = addFor(addFor(apart(), 'Ada', HOUR), 'Scouts', HOUR);
    party.do(halt(HOUR)).do(PLAY).doFor('Scouts', PLAY).do(fight(2));
    expect(party.c.groups.map(({ encounters }) => encounters.meeting?.found.foes)).toEqual([
      undefined,
      '2 wolves',
    ]);
  });

  it('lets sleepers sleep through the other group’s fight, so that skipping theirs costs no rest', () => {
    const party = apart().do({ type: 'chooseEdition', edition: '2024' });
    addFor(addFor(party, 'Ada', 16 * HOUR), 'Scouts', 16 * HOUR + 5);
    party
      .do(halt(16 * HOUR))
      .do(PLAY)
      .do(fight(20));
    party.doFor('Scouts', { type: 'dismissEncounter' }).do(halt(8 * HOUR));
    expect(clockText(party.group('Scouts').lastLongRestEnd)).toBe('06:00');
  });
});

describe('encounter.check: what the DM has placed', () => {
  it('is listed when the clock is set past it', () => {
    const party = addFor(apart(), 'Scouts', HOUR).do({ type: 'setClock', ...on(1, 12) });
    expect(party.stopped).toBe('Passed over: An encounter for Scouts (1 Hammer 1489, 09:00).');
  });

  it('still comes after its group has joined another', () => {
    const party = addFor(put(apart(), 'Scouts', 'Cairn'), 'Scouts', HOUR).doFor('Scouts', halt(2 * HOUR));
    party.doFor('Scouts', { type: 'putOffEncounter' });
    party.do({ type: 'joinGroup', other: party.group('Scouts').id }).do(halt(5 * HOUR));
    expect([clockText(party.c.now), party.g.encounters.meeting.found.foes]).toEqual(['10:00', '2 wolves']);
  });
});
