import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { entryOf } from '../../src/engine/play-table';
import { Rehearsal } from '../../src/rules/play/rehearsal';
import { say } from '../../src/rules/basics/sentences';
import { counted, listed, number, thousands } from '../../src/rules/basics/words';
import { stopClock, waiveStop, whyStopped } from '../../src/rules/state/table';
import { Party } from '../party';
import { games, runs, stepsOf } from './random-play';

/** Each marked part of an entry: its words, then any unit and value. */
function partsOf({ text, details, marks = [] }) {
  return marks.map(([from, to, ...amount]) => [[text, ...details].join('\n').slice(from, to), ...amount]);
}

describe('an entry’s sentence', () => {
  it('is plain text, with its names and its unrounded amounts marked', () => {
    const [ada, bo, wolf] = [{ name: 'Ada' }, { name: 'Bo, 12 lb' }, { name: '🐺' }];
    const text = say`${[wolf, ada, bo]} carry ${say`${{ pounds: 1.26 }} for ${{ minutes: 90 }}`}, ${0} times.`;
    const entry = entryOf(0, {
      kind: 'gear',
      to: 'all',
      text,
      details: ['So.', say`It cost ${{ cp: 120_050 }}.`],
    });
    expect(entry.text).toBe('🐺, Ada and Bo, 12 lb carry 1.3 lb for 1 hour 30 minutes, 0 times.');
    expect(partsOf(entry)).toEqual([
      ['🐺'],
      ['Ada'],
      ['Bo, 12 lb'],
      ['1.3 lb', 'pounds', 1.26],
      ['1 hour 30 minutes', 'minutes', 90],
      ['1,200 gp 5 sp', 'cp', 120_050],
    ]);
  });

  it('keeps a temperature in one scale, whichever is shown', () => {
    const party = new Party({ house: { degrees: 'C', airF: -10, windChillF: { blizzard: -30 } } });
    const entry = party.weather('blizzard', 2).journal.find(({ text }) => text === 'A blizzard begins.');
    expect(partsOf(entry)).toEqual([['−40 °F', 'fahrenheit', -40]]);
    expect(entry).toMatchObject({ to: 'all', weight: 'notable' });
  });

  it('marks every distance, weight, speed and sum of money, and no ruling or note is the players’', () => {
    const property = fc.property(games, (game) => {
      for (const { entries } of stepsOf(game))
        for (const { kind, to, text, details, marks = [] } of entries) {
          expect([text, ...details].join(), 'a sentence went into a template without `say`').not.toContain(
            '[object',
          );
          if (kind === 'ruling' || kind === 'note') expect(to, text).toBe('dm');
          else
            for (const { index } of text.matchAll(/\d (mi|ft|lb|mph|[pgsc]p)\b/g))
              expect(
                marks.some(([from, end]) => from <= index && index < end),
                text,
              ).toBe(true);
        }
    });
    fc.assert(property, { ...runs(40), endOnFailure: true });
  });
});

describe('words', () => {
  it('write lists, plurals and numbers', () => {
    expect([[], ['a'], ['a', 'b'], ['a', 'b', 'c']].map(listed)).toEqual(['', 'a', 'a and b', 'a, b and c']);
    expect([0, 1, 1.04, 1.5].map((days) => counted(days, 'day'))).toEqual([
      '0 days',
      '1 day',
      '1 day',
      '1.5 days',
    ]);
    expect([number(-0.01), number(-2.34), number(1200), thousands(1200)]).toEqual([
      '0',
      '−2.3',
      '1200',
      '1,200',
    ]);
  });
});

describe('why the clock stopped', () => {
  it('is waived by its kind, whatever it says', () => {
    const table = new Rehearsal(new Party().c);
    stopClock(table, 'blizzard', 'Snow.');
    stopClock(table, 'danger', 'Snow. is down.');
    waiveStop(table, 'blizzard');
    expect(whyStopped(table)).toBe('Snow. is down.');
    waiveStop(table, 'danger');
    expect(table.stopped).toBeNull();
  });
});
