import { openDB } from 'idb';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { Desk, valueOf } from '../desk';
import { Party } from '../party';

const note = (text) => ({ type: 'addNote', text });
const notesIn = ({ journal }) => journal.filter((entry) => entry.kind === 'note').map((entry) => entry.text);
const LOST = (count) => `${count} here could not be read from this device’s storage.`;

async function withNotes(...texts) {
  const desk = await Desk.of(new Party().add('Ada'));
  for (const text of texts) await desk.do(note(text));
  await desk.engine.retrySave();
  return { desk, db: await openDB(desk.name) };
}

async function restored(blob) {
  const other = new Desk();
  return (await other.open(valueOf(await other.engine.restore(blob)))).stored();
}

afterEach(() => vi.restoreAllMocks());

describe('a damaged record', () => {
  it.each([
    ['a wrong value', ({ members }) => (members[0].hp = 'plenty')],
    ['a link that leads nowhere', (campaign) => (campaign.members = [])],
  ])('of a campaign, with %s, is listed as damaged and left for rescue', async (_, spoil) => {
    const { desk, db } = await withNotes('One');
    const record = await db.get('campaigns', desk.id);
    spoil(record.campaign);
    await db.put('campaigns', record, desk.id);
    const { engine } = new Desk(desk.name);
    expect(valueOf(await engine.list()).campaigns).toMatchObject([
      { name: 'Test', problem: expect.stringContaining('damaged') },
    ]);
    expect((await engine.show(desk.id, 'travel')).refused.message).toContain('damaged');
    const raw = JSON.parse(await valueOf(await engine.rawData(desk.id)).blob.text());
    expect([raw.record, notesIn(raw)]).toEqual([record, ['One']]);
  });

  it('of the open campaign is not written over, and the tab can still back up', async () => {
    const { desk, db } = await withNotes('One');
    await db.put('campaigns', 'garbage', desk.id);
    await desk.do(note('Two'));
    await vi.waitFor(() => expect(desk.snapshot.unsaved).toContain('damaged'), 10_000);
    expect(notesIn(await desk.backup())).toEqual(['One', 'Two']);
    expect(await db.get('campaigns', desk.id)).toBe('garbage');
  });

  it('of the open campaign, found with nothing to save, still holds the tab until it is backed up', async () => {
    const { desk, db } = await withNotes('One');
    const other = valueOf(await desk.engine.createSample());
    await db.delete('campaigns', desk.id);
    desk.engine.changedElsewhere(desk.id);
    expect((await desk.engine.show(other, 'travel')).refused.message).toContain('not saved');
    expect(await desk.engine.retrySave()).toBe(false);
    await desk.backup();
    expect((await desk.engine.show(other, 'travel')).value.shell.id).toBe(other);
  });

  it.each(['[{"index":', '[null]', 7, { text: 'Two' }])(
    'of the journal (%j) shows as a gap, and play and backups go on',
    async (garbage) => {
      const { desk, db } = await withNotes('One', 'Two', 'Three');
      const key = (await db.getAllKeys('entries')).at(-2);
      await db.put('entries', garbage, key);
      const again = await desk.reopened();
      await again.do(note('Four'));
      const { blob, warning } = valueOf(await again.engine.backUp(desk.id));
      expect(warning).toContain('could not be read');
      expect(notesIn(await restored(blob))).toEqual(['One', LOST('1 entry'), 'Three', 'Four']);
      expect(await db.get('entries', key)).toEqual(garbage);
    },
  );

  it('of an undo step ends the history there', async () => {
    const { desk, db } = await withNotes('One', 'Two');
    await db.put('steps', 'garbage', [desk.id, 1]);
    const again = await desk.reopened();
    await again.undo();
    expect([again.shell.undo, notesIn(await again.stored())]).toEqual([null, ['One']]);
  });

  it('of an undo step cannot spoil the campaign', async () => {
    const { desk, db } = await withNotes('One');
    const step = await db.get('steps', [desk.id, 1]);
    await db.put('steps', { ...step, undo: [{ op: 'replace', path: ['now'], value: 'noon' }] }, [desk.id, 1]);
    const again = await desk.reopened();
    expect((await again.attempt({ history: 'undo' })).message).toContain('cannot be saved');
    expect((await again.reopened()).shell.time).toBe('08:00');
  });
});

describe('a database that cannot be reached at all', () => {
  const loseIt = () =>
    vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
      throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
    });

  it('is not taken for a device with no campaigns', async () => {
    const { desk } = await withNotes();
    vi.spyOn(console, 'error').mockImplementation(() => undefined);
    loseIt();
    expect((await desk.engine.list()).refused.message).toContain('server lost');
  });

  it('makes no copy that lacks the journal', async () => {
    const party = new Party();
    for (let i = 0; i < 100; i++) party.do(note(`Old ${i}`));
    const desk = await Desk.of(party);
    vi.spyOn(console, 'error').mockImplementation(() => undefined);
    const { getAll } = IDBObjectStore.prototype;
    vi.spyOn(IDBObjectStore.prototype, 'getAll').mockImplementation(function (...input) {
      if (this.name === 'entries') throw new DOMException('The read failed.', 'UnknownError');
      return getAll.apply(this, input);
    });
    expect((await desk.engine.copy(desk.id)).refused.message).toContain('read failed');
    expect(valueOf(await desk.engine.list()).campaigns).toHaveLength(1);
  });

  it('leaves play, undo and a backup from memory, which says what it lacks', async () => {
    const party = new Party().add('Ada');
    for (let i = 0; i < 100; i++) party.do(note(`Old ${i}`));
    const desk = await Desk.of(party);
    const lost = loseIt();
    for (const text of ['One', 'Two']) await desk.do(note(text));
    await desk.undo();
    const { blob, warning } = valueOf(await desk.engine.backUp(desk.id));
    lost.mockRestore();

    const { campaign, journal } = await restored(blob);
    expect(warning).toContain('could not be read');
    expect(desk.shell.backedUpAt).toBeNull();
    expect(campaign).toEqual(party.c);
    expect([journal[0].text, journal.at(-2).text, journal.at(-1).text]).toEqual([
      expect.stringContaining('could not be read'),
      'Old 99',
      'One',
    ]);
    expect((await desk.stored()).journal).toHaveLength(party.journal.length + 1);
  });
});
