import { shortTrips } from '../../../src/views/house/short-trips';
import { describe, expect, it } from 'vitest';
import { firstDay } from '../../../src/engine/first-day';
import { housePreview } from '../../../src/views/house/previews';
import { rulesView } from '../../../src/views/rules';
import { Party } from '../../party.js';

const on = (row) => Object.keys(row).filter((model) => row[model]);
const LIMITED = ['limits', 'comfort', 'stories'];
const SKIS = { name: 'Skis', pounds: 8, priceCp: 500, cubicFeet: null, countsAs: [], warmthBonus: 0 };

// Cold awake, cold asleep, food, fresh pounds, distance, rests, packs, firewood.
const ROWS = {
  'icewind-dale': [['exposure'], ['camp'], 'pounds', 3, 'speed', [], false, true],
  book: [['exposure'], ['exposure'], 'pounds', 1, 'speed', [], false, false],
  warmth: [['warmth'], ['warmth'], 'pounds', 2, 'daily', [], false, true],
  light: [['exposure'], ['exposure'], 'survival-die', 3, 'speed', LIMITED, true, false],
  merciless: [
    ['exposure', 'warmth'],
    ['exposure', 'camp', 'warmth'],
    'pounds',
    3,
    'speed',
    LIMITED,
    true,
    true,
  ],
};

function rowsOf({ coldAwake, coldAsleep, food, freshPoundsADay, distance, rests, packs, countFirewood }) {
  return [on(coldAwake), on(coldAsleep), food, freshPoundsADay, distance, on(rests), packs, countFirewood];
}

describe('presets', () => {
  it.each(Object.keys(ROWS))('a campaign can start in %s', (preset) => {
    const { campaign } = firstDay({ name: 'Test', at: 'targos', diceMode: 'app', preset });
    expect(rowsOf(campaign.house)).toEqual(ROWS[preset]);
    expect(rulesView(campaign).differences).toEqual([]);
  });

  it.each(Object.keys(ROWS))('%s can become any other', (first) => {
    for (const preset of Object.keys(ROWS)) {
      const { c } = new Party()
        .do({ type: 'choosePreset', preset: first })
        .do({ type: 'choosePreset', preset });
      expect(rowsOf(c.house)).toEqual(ROWS[preset]);
      expect(rulesView(c).differences).toEqual([]);
    }
  });

  it('starts a campaign in an edition and units', () => {
    const choices = { name: 'Test', at: 'targos', diceMode: 'app', edition: '2024', units: 'metric' };
    expect(firstDay(choices).campaign).toMatchObject({
      house: { edition: '2024', ladder: '2024' },
      units: { dm: 'metric' },
    });
  });

  it('times one short trip under each', () => {
    // By the book: 8 hours' pulling and 7 of rest, 8 asleep, then 6 and 5. On snowshoes: 4 miles a day, the later days from 06:00.
    expect(shortTrips().times).toMatchObject({
      'icewind-dale': '3 hours by sled, 3 days 2 hours on foot',
      book: '1 day 10 hours by sled, 3 days 2 hours on foot',
    });
  });

  it('keeps the DM’s numbers, items and restrictions, and resets only the models', () => {
    const { c } = new Party()
      .do({ type: 'setHouseRule', path: 'dcs.forage', value: 15 })
      .do({ type: 'setHouseRule', path: 'freshPoundsADay', value: 4 })
      .do({ type: 'setHouseRule', path: 'packs', value: true })
      .do({ type: 'listWare', was: null, ware: SKIS })
      .do({ type: 'listRestriction', was: null, name: 'Fly', ruling: 'banned', note: '' })
      .do({ type: 'choosePreset', preset: 'warmth' });
    expect(c.house).toMatchObject({ dcs: { forage: 15 }, freshPoundsADay: 4, packs: false });
    expect(c.house.catalogue.at(-1)).toEqual(SKIS);
    expect(c.house.restrictions).toHaveLength(1);
  });

  it('says beforehand what the journal says afterwards', () => {
    const party = new Party();
    const command = { type: 'choosePreset', preset: 'warmth' };
    const lines = housePreview(party.c, party.g, command);
    expect(lines).toContain('Distance: By speed → Rolled each day');
    expect(party.do(command).journal.at(-1)).toMatchObject({
      text: 'The campaign plays by “Warmth and firewood”.',
      details: lines,
    });
  });

  it('loses nothing of the party’s by switching models off and on', () => {
    const party = new Party()
      .do({ type: 'choosePreset', preset: 'merciless' })
      .add('Ada', { scores: { str: 16 } });
    party.intoTheWild().do({ type: 'halt', minutes: 180 });
    party.do({ type: 'drawFromPack', member: party.id('Ada'), item: 'Tent' });
    const before = party.c;
    for (const preset of ['icewind-dale', 'light', 'warmth', 'merciless'])
      party.do({ type: 'choosePreset', preset });
    expect(party.member('Ada').packUses).toBe(3);
    expect(party.c).toEqual(before);
  });

  it('warns when cold rules stack, awake or asleep', () => {
    const warned = (house) =>
      rulesView(new Party({ house }).c)
        .pages[0].groups.filter((group) => group.warnings.length)
        .map((group) => group.name);
    expect(warned({})).toEqual([]);
    expect(warned({ coldAwake: { warmth: true } })).toEqual(['Cold while awake']);
    expect(warned({ coldAsleep: { exposure: true } })).toEqual(['Cold during a long rest']);
  });
});
