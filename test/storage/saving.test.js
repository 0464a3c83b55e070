import { openDB } from 'idb';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { Desk, valueOf } from '../desk';
import { Party } from '../party';

const note = (text) => ({ type: 'addNote', text });
const notesIn = ({ journal }) => journal.filter((entry) => entry.kind === 'note').map((entry) => entry.text);

/** As a browser does it: every request succeeds, and then the transaction aborts. */
function fillTheDisk() {
  const { put } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    const request = put.apply(this, args);
    if (this.name === 'steps') request.addEventListener('success', () => this.transaction.abort());
    return request;
  });
}

afterEach(() => vi.restoreAllMocks());

describe('saving', () => {
  it('says saved only once the write is through', async () => {
    const desk = await Desk.of(new Party());
    await desk.do(note('One'));
    expect(desk.snapshot.save).toBe('saving');
    await desk.engine.retrySave();
    expect(desk.news).toEqual([{ save: 'saved', revision: desk.snapshot.revision }]);
  });

  it('plays on, undoes and backs up from memory while writes fail, then writes each once', async () => {
    const desk = await Desk.of(new Party());
    const before = await desk.stored();
    const full = fillTheDisk();
    for (const text of ['One', 'Two', 'Three']) await desk.do(note(text));
    await desk.undo();
    expect(await desk.stored()).toEqual(before);
    expect(desk.news.at(-1).save).toBe('failed');
    expect(notesIn(await desk.backup())).toEqual(['One', 'Two']);
    full.mockRestore();
    await desk.engine.retrySave();
    expect(notesIn(await desk.stored())).toEqual(['One', 'Two']);
    expect(desk.news.at(-1).save).toBe('saved');
    expect((await desk.reopened()).shell.redo).toBe('Add a note');
  });

  it('will not leave a campaign with unsaved changes for another', async () => {
    const desk = await Desk.of(new Party());
    const other = valueOf(await desk.engine.copy(desk.id));
    fillTheDisk();
    await desk.do(note('One'));
    expect((await desk.engine.show(other, 'travel')).refused.message).toContain('not saved');
  });

  it('reconnects when the browser has dropped the connection', async () => {
    const desk = await Desk.of(new Party());
    await desk.database.use(async (db) => db.close());
    await desk.do(note('One'));
    expect(notesIn(await desk.stored())).toEqual(['One']);
  });

  it('lists a damaged record as damaged, and leaves it for rescue', async () => {
    const desk = await Desk.of(new Party().add('Ada'));
    const db = await openDB(desk.name);
    const record = await db.get('campaigns', desk.id);
    record.campaign.members[0].hp = 'plenty';
    await db.put('campaigns', record, desk.id);
    const { engine } = new Desk(desk.name);
    expect(valueOf(await engine.list()).campaigns).toMatchObject([
      { name: 'Test', problem: expect.stringContaining('damaged') },
    ]);
    expect((await engine.show(desk.id, 'travel')).refused.message).toContain('damaged');
    expect(JSON.parse(await valueOf(await engine.rawData(desk.id)).blob.text()).record).toEqual(record);
  });
});

describe('two tabs', () => {
  it('follow each other', async () => {
    const first = await Desk.of(new Party());
    const second = await first.reopened();
    [first.neighbour, second.neighbour] = [second, first];
    await first.do(note('One'));
    await vi.waitFor(() => expect(second.shell.recent[0].text).toBe('One'), 10_000);
    await second.do(note('Two'));
    expect(notesIn(await second.stored())).toEqual(['One', 'Two']);
  });

  it('never let a stale one overwrite, and tell it so', async () => {
    const first = await Desk.of(new Party());
    const stale = await first.reopened();
    await first.do(note('One'));
    await first.engine.retrySave();
    await stale.do(note('Lost'));
    await vi.waitFor(() => expect(stale.news.at(-1)?.message).toContain('not kept'), 10_000);
    await stale.do(note('Two'));
    expect(notesIn(await stale.stored())).toEqual(['One', 'Two']);
  });

  it('never bring back a campaign that one has deleted', async () => {
    const first = await Desk.of(new Party());
    const stale = await first.reopened();
    await first.engine.remove(first.id);
    await stale.do(note('Lost'));
    await vi.waitFor(() => expect(stale.news.at(-1)?.snapshot).toBeNull(), 10_000);
    expect(valueOf(await first.engine.list()).campaigns).toEqual([]);
  });
});
