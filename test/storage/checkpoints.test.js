import { openDB } from 'idb';
import { describe, expect, it } from 'vitest';
import { Desk, valueOf } from '../desk';
import { Party } from '../party';

const halt = (hours) => ({ type: 'halt', minutes: hours * 60 });
const note = (text) => ({ type: 'addNote', text });
const listed = async (desk) => {
  await desk.engine.retrySave();
  return valueOf(await desk.engine.checkpoints(desk.id));
};
const titles = async (desk) => (await listed(desk)).map(({ title }) => title);
const goBack = async (desk, { key }) => new Desk(desk.name).open(valueOf(await desk.engine.goBack(key)));

const FIRST = '1 Hammer 1489 at 08:00';

describe('a checkpoint', () => {
  it('is kept by the first action to end at or after each 06:00', async () => {
    const desk = await Desk.of(new Party());
    for (const hours of [21, 1, 1, 26]) await desk.do(halt(hours));
    expect(await titles(desk)).toEqual(['3 Hammer 1489 at 09:00', '2 Hammer 1489 at 06:00', FIRST]);
  });

  it('opens as a new campaign with the journal of its day, and leaves the old one as it is', async () => {
    const desk = await Desk.of(new Party({ diceMode: 'app' }).add('Ada'));
    await desk.do(note('Before'));
    await desk.do(halt(22));
    const then = await desk.stored();
    await desk.do(note('After'));
    await desk.do(halt(24));
    const now = await desk.stored();

    const back = await goBack(desk, (await listed(desk))[1]);
    then.campaign.name = 'Test, from 2 Hammer 1489';
    expect(await back.stored()).toEqual(then);
    expect(await desk.stored()).toEqual(now);
  });

  it('makes a copy that is only behind a later backup, until it is played', async () => {
    const desk = await Desk.of(new Party());
    await desk.do(halt(22));
    await desk.do(note('After'));
    const file = valueOf(await desk.engine.backUp(desk.id)).blob;
    const back = await goBack(desk, (await listed(desk))[0]);
    const lead = async () =>
      valueOf(await back.engine.offerBackup(file)).copies.find(({ id }) => id === back.id).lead;
    expect(await lead()).toBe('file');
    await back.do({ type: 'setDiceMode', mode: 'app' });
    expect(await lead()).toBe('both');
  });

  it('goes when its dawn is undone, and comes back when that is redone', async () => {
    const desk = await Desk.of(new Party());
    await desk.do(halt(22));
    await desk.undo();
    expect(await titles(desk)).toEqual([FIRST]);
    await desk.redo();
    expect(await titles(desk)).toEqual(['2 Hammer 1489 at 06:00', FIRST]);
  });

  it('is kept for the last 30 dawns', async () => {
    const desk = await Desk.of(new Party());
    for (let day = 0; day < 35; day++) await desk.do(halt(24));
    const kept = await titles(desk);
    // Hammer's 30 days are followed by Midwinter, so the 36th day is 5 Alturiak.
    expect([kept.length, kept[0], kept.at(-1)]).toEqual([
      30,
      '5 Alturiak 1489 at 08:00',
      '7 Hammer 1489 at 08:00',
    ]);
  });

  it('holds all that each of the last three restores replaced', async () => {
    const desk = await Desk.of(new Party());
    const file = valueOf(await desk.engine.backUp(desk.id)).blob;
    const replaced = [];
    for (const text of ['One', 'Two', 'Three', 'Four']) {
      await desk.do(note(text));
      replaced.unshift((await desk.stored()).journal);
      const [copy] = valueOf(await desk.engine.offerBackup(file)).copies;
      await desk.open(valueOf(await desk.engine.replace(file, copy)));
    }
    const journals = [];
    for (const checkpoint of await listed(desk))
      if (checkpoint.occasion) journals.push((await (await goBack(desk, checkpoint)).stored()).journal);
    expect(journals).toEqual(replaced.slice(0, 3));
    expect(JSON.stringify(await (await openDB(desk.name)).getAll('entries'))).not.toContain('One');
  });

  it('of a dawn outlasts a restore', async () => {
    const desk = await Desk.of(new Party());
    const file = valueOf(await desk.engine.backUp(desk.id)).blob;
    await desk.do(note('One'));
    for (const hours of [22, 1]) await desk.do(halt(hours));
    await desk.engine.replace(file, valueOf(await desk.engine.offerBackup(file)).copies[0]);
    await (await desk.open(desk.id)).do(note('Two'));
    const kept = await listed(desk);
    expect(kept.map(({ title }) => title)).toEqual([
      FIRST,
      '2 Hammer 1489 at 07:00',
      '2 Hammer 1489 at 06:00',
      FIRST,
    ]);
    const { journal } = await (await goBack(desk, kept[2])).stored();
    expect(journal.filter(({ kind }) => kind === 'note').map(({ text }) => text)).toEqual(['One']);
  });

  it('is there when the campaign’s own record is damaged, unless it is damaged too', async () => {
    const desk = await Desk.of(new Party());
    await desk.do(halt(22));
    await desk.do(halt(24));
    const [newest] = await listed(desk);
    const db = await openDB(desk.name);
    await db.put('campaigns', 'garbage', desk.id);
    await db.put('steps', { format: 2 }, newest.key);

    const [good] = await listed(desk);
    expect((await goBack(desk, good)).shell).toMatchObject({ date: '2 Hammer 1489', time: '06:00' });
    expect(await db.get('campaigns', desk.id)).toBe('garbage');
  });

  it('is deleted with its campaign, which leaves nothing stored', async () => {
    const desk = await Desk.of(new Party());
    const file = valueOf(await desk.engine.backUp(desk.id)).blob;
    await desk.engine.replace(file, valueOf(await desk.engine.offerBackup(file)).copies[0]);
    await (await desk.open(desk.id)).do(halt(22));
    await desk.engine.retrySave();
    await desk.engine.remove(desk.id);
    const db = await openDB(desk.name);
    for (const store of db.objectStoreNames) expect(await db.count(store), store).toBe(0);
  });
});
