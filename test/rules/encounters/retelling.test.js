import { describe, expect, it } from 'vitest';
import { STARTER_TABLES } from '../../../src/rules/state/starter-tables/starters';
import { haltForm } from '../../../src/views/halt';
import { meetingView } from '../../../src/views/meeting';
import { storyOf } from '../../../src/views/telling/evening';
import { addIn, fightWith, HOUR, wanderers, withRows } from './wilds';

const [CALL, PLAY, SKIP] = ['callEncounter', 'playEncounter', 'dismissEncounter'].map((type) => ({ type }));
const OWL = { scene: { kind: 'talk', name: 'an owl' } };
const story = (party) => storyOf(party.c, party.journal).join('\n');
const card = (party) => meetingView(party.c, party.g);

describe('encounter.meeting: what the party comes across', () => {
  it('is named on the card, and in the recap only once it is played', () => {
    const party = withRows(wanderers(), [OWL]).do(CALL);
    expect(card(party).headline).toMatch(/: an owl, \d+ ft away$/);
    expect(story(party)).not.toContain('owl');
    expect(story(party.do(PLAY))).toContain('They come across an owl.');
    expect(haltForm(party.c, party.g).met).toBeNull();
  });

  it('is named by the DM when a fight ends in talk', () => {
    const party = withRows(wanderers(), [fightWith('2 ogres')]);
    expect(haltForm(party.do(CALL).do(PLAY).c, party.g).met).toBe('2 ogres');
    party.do({ type: 'halt', minutes: 10, met: 'two shy ogres' });
    expect(story(party)).toContain('They come across two shy ogres.');
  });

  it('has a name in every starter row that is a talk', () => {
    const scenes = Object.values(STARTER_TABLES).flatMap(({ rows }) => rows.map(({ scene }) => scene));
    expect(scenes.filter(({ kind, name }) => kind === 'talk' && !name)).toEqual([]);
  });

  it('finds everyone awake in the minute that the long rest ends', () => {
    const party = addIn(withRows(wanderers(), [OWL]), 8 * HOUR).do({ type: 'longRest' }, () => null);
    expect(card(party).awake).toHaveLength(2);
  });
});

describe('encounter.tables: a starter table', () => {
  it.each([1, 2, 3])('does not repeat itself in eight encounters, with seed %d', (seed) => {
    const party = wanderers({ seed });
    const faces = Array.from({ length: 8 }, () => {
      const [face] = party.do(CALL).g.encounters.meeting.found.rolls;
      party.do(PLAY, () => null);
      if (party.g.hazards.scene) party.do({ type: 'callOffScene' }, () => null);
      if (party.g.encounters.meeting) party.do(SKIP);
      return face;
    });
    expect(new Set(faces).size).toBe(8);
  });
});
