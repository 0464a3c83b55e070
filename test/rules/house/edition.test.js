import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { clockText } from '../../../src/rules/basics/calendar';
import { HouseRules } from '../../../src/rules/state/house/schema';
import { housePreview } from '../../../src/views/house/previews';
import { restView } from '../../../src/views/rest';
import { rulesView } from '../../../src/views/rules';
import { Party } from '../../party.js';

const playing = (edition, preset = 'book') =>
  new Party().do({ type: 'choosePreset', preset }).do({ type: 'chooseEdition', edition });
const SLEEP = { type: 'longRest' };
const A_DAY = { type: 'halt', minutes: 1440 };

function atBedtime(edition) {
  const party = playing(edition)
    .add('Ada', { level: 6 })
    .do({ type: 'halt', minutes: 14 * 60 });
  party.member('Ada').hitDice[0].spent = 6;
  return party;
}

describe('preset.edition', () => {
  it.each([
    ['2024', '07:30', 6],
    ['2014', '06:30', 3],
  ])(
    'in %s, ends a rest from 22:00 that is broken for 30 minutes at %s, with %i dice',
    (edition, end, dice) => {
      const party = atBedtime(edition)
        .do({ ...SLEEP, interruptAfter: 120 })
        .do({ type: 'halt', minutes: 30 });
      expect(restView(party.c, party.g).span).toBe(`22:00 to ${end}`);
      expect(clockText(party.do(SLEEP).c.now)).toBe(end);
      expect(party.member('Ada').hitDice[0].spent).toBe(6 - dice);
    },
  );

  it('tells of the hour more when the sleepers get up, and not when they lie down again', () => {
    const party = atBedtime('2024').intoTheWild().weather('blizzard', 1, 2);
    party.do(SLEEP, () => null).do({ type: 'halt', minutes: 30 }, () => null);
    const told = party.journal.filter(({ text }) => text === 'The rest will take an hour more.');
    expect([clockText(party.c.now), ...told.map(({ at }) => clockText(at))]).toEqual(['00:30', '00:00']);
  });

  it('adds an hour for each interruption, and keeps a watch to the end', () => {
    const party = atBedtime('2024')
      .do({ ...SLEEP, interruptAfter: 60 })
      .do({ ...SLEEP, interruptAfter: 60 });
    expect(restView(party.c, party.g).watches.at(-1).times).toMatch(/to 08:00$/);
    expect(clockText(party.do(SLEEP).c.now)).toBe('08:00');
  });

  it.each([
    ['playEncounter', '07:00'],
    ['dismissEncounter', '06:00'],
  ])('after %s in the night, ends the rest at %s', (type, end) => {
    const party = atBedtime('2024').intoTheWild();
    party.c = { ...party.c, diceMode: 'app', offerEncounters: false };
    party.do({ type: 'addEncounter', at: party.c.now + 90 });
    party.g.encounters.coming = party.g.encounters.coming.filter(({ at }) => at === party.c.now + 90);
    party.do(SLEEP);
    Object.assign(party.g.encounters.meeting.found, { scene: null, blizzardHours: 0 });
    expect(clockText(party.do({ type }).do(SLEEP).c.now)).toBe(end);
  });

  it('adds nothing where the clock only stops for the DM, unless the party then gets up', () => {
    const stopped = () => atBedtime('2024').intoTheWild().weather('blizzard', 1, 2).do(SLEEP);
    expect(clockText(stopped().c.now)).toBe('00:00');
    expect(clockText(stopped().do(SLEEP).c.now)).toBe('06:00');
    expect(clockText(stopped().do({ type: 'halt', minutes: 10 }).do(SLEEP).c.now)).toBe('07:10');
  });

  it.each([
    [15, ['It is not yet 16 hours since their last long rest.']],
    [16, []],
  ])('warns of a rest %i hours after the last: %j', (hours, warnings) => {
    const { c, g } = atBedtime('2024')
      .do(SLEEP)
      .do({ type: 'halt', minutes: hours * 60 });
    expect(restView(c, g).warnings.map(({ text }) => text)).toEqual(warnings);
  });

  it.each([
    ['2024', 2],
    ['2014', 1],
  ])('in %s, a 1 on a Hit Die at CON 6 takes 1 HP to %i', (edition, hp) => {
    const party = playing(edition)
      .add('Ada', { scores: { con: 6 }, maxHp: 10 })
      .set('Ada', { hp: 1 });
    party.do({ type: 'shortRest', hitDice: { [party.id('Ada')]: [8] } }, [-1]);
    expect(party.member('Ada').hp).toBe(hp);
  });

  it('exhausts the unfed on the fifth day and each day after, whatever their CON', () => {
    const party = playing('2024')
      .add('Ada', { scores: { con: 18 } })
      .intoTheWild();
    const levels = [1, 2, 3, 4, 5, 6].map(() => party.do(A_DAY).member('Ada').exhaustion.length);
    expect(levels).toEqual([0, 0, 0, 0, 1, 2]);
  });

  it.each([
    [true, []],
    [false, ['hunger']],
  ])('calls for a DC 10 CON save on less than half a day’s food: passed %s', (passed, exhaustion) => {
    const party = playing('2024').add('Ada').add('Bram').add('Cora').intoTheWild();
    party.give(party.id('Ada'), { 'Fresh food': 1 }).do(A_DAY, [passed, true, true]);
    expect(party.asked.map(({ dc }) => dc)).toEqual([10, 10, 10]);
    expect(party.member('Ada').exhaustion).toEqual(exhaustion);
    expect(party.poundsOf('Fresh food')).toBe(0);
  });

  it('does no harm on half rations', () => {
    const party = playing('2024').add('Ada').intoTheWild();
    party.give(party.id('Ada'), { 'Fresh food': 20 }).member('Ada').ration = 'half';
    expect(party.do({ type: 'halt', minutes: 14 * 1440 }).member('Ada').exhaustion).toEqual([]);
  });

  it('keeps a house rule in both: CON 10 is exhausted on the third day', () => {
    const party = playing('2024', 'icewind-dale').add('Ada').intoTheWild();
    expect([1, 2, 3].map(() => party.do(A_DAY).member('Ada').exhaustion.length)).toEqual([0, 0, 1]);
  });

  it('brings its ladder, and outlasts a change of preset and putting all back', () => {
    const { c } = playing('2024').do({ type: 'choosePreset', preset: 'warmth' }).do({ type: 'putAllBack' });
    expect(c.house).toMatchObject({ preset: 'warmth', edition: '2024', ladder: '2024' });
    expect(rulesView(c).differences).toEqual([]);
  });

  it('leaves a stored campaign that chose the 2024 ladder with that and nothing more', () => {
    const stored = { ...new Party().c.house, ladder: '2024', edition: undefined };
    expect(v.parse(HouseRules, stored)).toMatchObject({ edition: '2014', ladder: '2024' });
  });

  it('shows what a switch will change', () => {
    const { c, g } = playing('2014', 'light');
    expect(housePreview(c, g, { type: 'chooseEdition', edition: '2024' })).toEqual([
      'Edition: 2014 → 2024',
      'A Hit Die heals at least: 0 → 1',
      'Long rests: one in 24 hours → 16 hours apart',
      'Each interruption adds to a long rest: nothing → an hour',
      'Exhaustion ladder: 2014: six effects → 2024: −2 a level',
    ]);
  });
});
