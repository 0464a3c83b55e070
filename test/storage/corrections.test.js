import { describe, expect, it } from 'vitest';
import { readHouseFile } from '../../src/views/house/file';
import { PRESETS } from '../../src/rules/state/house/presets';
import { valueOf } from '../desk';
import { blobOf, frozen, restored } from './frozen';

const isNews = ({ text }) => text.startsWith('An update to Coldtrail');
const NOTE = { type: 'addNote', text: 'A note.' };

const corrected = ({ blizzardFillsBlock, shelterSparesNight, stormDieEachHour, hazards }) => [
  blizzardFillsBlock,
  shelterSparesNight,
  stormDieEachHour,
  hazards.slide.mountingDamage,
  hazards.challenge.eatingTheDead,
];

function released(edit) {
  const backup = { ...frozen('format-1.coldtrail'), pending: null };
  edit(backup.campaign.house, backup.campaign.camp);
  return restored(backup);
}

async function newsShown(desk) {
  const page = valueOf(await desk.engine.journal({ text: '', member: null, kind: null, before: null }));
  return page.entries.filter(isNews);
}

describe('a released campaign', () => {
  // Each corrected value is a line, and so is the fire that becomes "as needed".
  it.each([
    ['icewind-dale', [false, true, false, false, 'open'], 6],
    ['warmth', [false, true, false, false, 'open'], 6],
    ['light', [false, true, false, false, 'open'], 6],
    ['merciless', [true, false, true, true, 'open'], 2],
  ])('takes the corrected rules of %s, and lists those that changed', async (preset, values, lines) => {
    const desk = await released((house) => (house.preset = preset));
    expect(corrected((await desk.stored()).campaign.house)).toEqual(values);
    expect((await newsShown(desk)).map(({ details }) => details.length)).toEqual([lines]);
  });

  it('keeps what its DM had edited, and says nothing if nothing changed', async () => {
    const desk = await released((house, camp) => {
      camp.fire.poundsAnHour = 2;
      house.preset = 'merciless';
      house.hazards.challenge.eatingTheDead = 'off';
    });
    expect((await desk.stored()).campaign.house.hazards.challenge.eatingTheDead).toBe('off');
    expect(await newsShown(desk)).toEqual([]);
  });

  it('says so once, through play, undo, reloads and another backup', async () => {
    let desk = await released(() => undefined);
    expect(desk.shell.recent.filter(isNews)).toHaveLength(1);
    for (const step of [
      () => desk.do(NOTE),
      () => desk.undo(),
      async () => (desk = await restored(await desk.backup())),
      () => desk.do(NOTE),
      async () => (desk = await desk.reopened()),
      () => desk.do(NOTE),
      async () => (desk = await restored(await desk.backup())),
    ]) {
      await step();
      expect(await newsShown(desk)).toHaveLength(1);
    }
    expect((await desk.stored()).journal.filter(isNews)).toHaveLength(1);
  });

  it('is not corrected again once its DM has put a rule back', async () => {
    const desk = await released(() => undefined);
    await desk.do({ type: 'setHouseRule', path: 'hazards.challenge.eatingTheDead', value: 'barred' });
    const { campaign } = await (await restored(await desk.backup())).stored();
    expect(campaign.house.hazards.challenge.eatingTheDead).toBe('barred');
  });

  it('is known to be further on than a backup made before the update', async () => {
    const backup = frozen('format-1.avalanche.coldtrail');
    const desk = await restored(backup);
    await desk.type(30);
    const { copies } = valueOf(await desk.engine.offerBackup(blobOf(backup)));
    expect(copies.map(({ lead }) => lead)).toEqual(['device']);
  });

  it('goes on from an avalanche’s open roll', async () => {
    const desk = await restored(frozen('format-1.avalanche.coldtrail'));
    expect(desk.asks.map(({ name }) => name)).toEqual(['Ada']);
    await desk.type(30);
    expect((await desk.stored()).journal.filter(isNews)).toHaveLength(1);
  });
});

describe('a released file of house rules', () => {
  it.each([
    ['merciless', 'format-1.house-rules'],
    ['light', 'format-1.light.house-rules'],
  ])('becomes today’s %s, with the DM’s bedtime', async (preset, name) => {
    expect(await readHouseFile(blobOf(frozen(name)))).toEqual({
      ...PRESETS[preset].house,
      bedtime: 21 * 60,
    });
  });
});
