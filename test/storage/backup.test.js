import { describe, expect, it } from 'vitest';
import { Desk, valueOf } from '../desk';
import { Party } from '../party';

async function midRoll() {
  const desk = await Desk.of(new Party().add('Zoë <b>🐺', { gear: { Firewood: 3 } }).headFor(9, 'road'));
  await desk.do({ type: 'travel', minutes: 120 });
  await desk.type(4);
  return desk;
}

const edited = (edit) => (backup) => {
  edit(backup);
  return JSON.stringify(backup);
};

describe('a backup', () => {
  it.each([
    ['as written', (backup) => JSON.stringify(backup)],
    [
      'after an editor on Windows',
      (backup) => `\uFEFF${JSON.stringify(backup, null, 2).replaceAll('\n', '\r\n')}`,
    ],
  ])('restores the campaign, the journal and the open roll on another device, %s', async (_, textOf) => {
    const [desk, other] = [await midRoll(), new Desk()];
    await other.open(valueOf(await other.engine.restore(new Blob([textOf(await desk.backup())]))));
    expect(await other.stored()).toEqual(await desk.stored());
    expect(other.shell.question).toEqual(desk.shell.question);
  });

  it('is restored beside the original, never over it', async () => {
    const desk = await midRoll();
    await desk.engine.restore(new Blob([JSON.stringify(await desk.backup())]));
    expect(
      valueOf(await desk.engine.list())
        .campaigns.map(({ name }) => name)
        .sort(),
    ).toEqual(['Test', 'Test (2)']);
  });

  it('cannot be renamed to another campaign’s name, but can keep its own', async () => {
    const desk = await Desk.of(new Party());
    const copy = valueOf(await desk.engine.restore(new Blob([JSON.stringify(await desk.backup())])));
    expect((await desk.engine.rename(copy, ' Test ')).refused).toMatchObject({
      message: 'Another campaign has that name.',
      field: 'name',
    });
    expect((await desk.engine.rename(copy, 'Test (2)')).refused).toBeUndefined();
  });

  it.each(['../../.profile', '🐺', 'W'.repeat(10_000)])(
    'gets a plain, short file name (%#)',
    async (name) => {
      const desk = await Desk.of(new Party().do({ type: 'renameCampaign', name }));
      expect(valueOf(await desk.engine.backUp(desk.id)).name).toMatch(/^\w[\w-]{1,70}\.coldtrail\.json$/);
    },
  );

  it.each([
    ['is empty', () => '', /empty/],
    ['is a picture', () => new Uint8Array([0x89, 0x50, 0x4e, 0x47]), /not a Coldtrail backup/],
    ['is null', () => 'null', /not a Coldtrail backup/],
    ['is another app’s', () => '{"app":"other","format":1}', /not a Coldtrail backup/],
    ['is cut short', (backup) => JSON.stringify(backup).slice(0, -9), /damaged.*cut short/],
    ['is newer', edited((backup) => (backup.format += 1)), /newer/],
    ['has a garbled format', edited((backup) => (backup.format = '1')), /damaged.*format/],
    ['has no journal', edited((backup) => delete backup.journal), /damaged.*journal.*missing/],
    ['has a gap in its journal', edited((backup) => backup.journal.splice(1, 1)), /damaged.*entry 1/],
    [
      'has a negative store',
      edited(({ campaign }) => (campaign.items[0].count = -1)),
      /damaged.*items\.0\.count/,
    ],
    ['has gear of nobody’s', edited(({ campaign }) => (campaign.members = [])), /damaged.*nobody/],
    ['has dead dice', edited(({ campaign }) => campaign.dice.fill(0)), /damaged.*dice/],
  ])('is refused by its cause, changing nothing, when it %s', async (_, spoil, cause) => {
    const desk = await midRoll();
    const file = new Blob([spoil(await desk.backup())]);
    const before = [await desk.engine.list(), await desk.stored()];
    expect((await desk.engine.restore(file)).refused?.message).toMatch(cause);
    expect([await desk.engine.list(), await desk.stored()]).toEqual(before);
  });
});
