import { openDB } from 'idb';
import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { Desk, valueOf } from '../desk';
import { deskOn, frozen, kept, keptEntries } from './frozen';

const text = readFileSync('test/storage/format-1.coldtrail.json', 'utf8');
const storesOf = (format) => frozen(`format-${format}.database`);

afterEach(() => vi.restoreAllMocks());

describe('a backup in format 1', () => {
  it('opens whole, at the roll where it was left', async () => {
    const desk = new Desk();
    await desk.open(valueOf(await desk.engine.restore(new Blob([text]))));
    // The axebeak's next check falls three hours of riding after 11:00, with the dogs' four hours of rest between.
    expect([desk.shell.time, desk.asks.map((ask) => ask.title)]).toEqual([
      '18:00',
      ['Animal Handling check'],
    ]);

    const { campaign, pending, journal } = JSON.parse(text);
    expect(await desk.backup()).toMatchObject({
      format: 2,
      campaign: kept(campaign),
      pending,
      journal: keptEntries(journal),
    });
  });
});

// The sample at 11:00, then "First note.", an hour's travel, and "Second note.", which was undone.
describe('a campaign stored in format 1', () => {
  const stores = storesOf(1);
  const [[id, record]] = stores.campaigns;
  const whole = {
    campaign: kept(record.campaign),
    pending: null,
    journal: keptEntries(stores.entries.map(([, entry]) => entry)),
  };
  const opened = () => deskOn(stores);

  it('opens whole, with its undo history', async () => {
    const desk = await opened();
    expect(await desk.stored()).toMatchObject(whole);
    await desk.redo();
    expect((await desk.stored()).journal.at(-1).text).toBe('Second note.');
    await desk.undo();
    await desk.undo();
    await desk.do({ type: 'addNote', text: 'Third note.' });
    const { shell } = await desk.reopened();
    expect([shell.time, ...shell.recent.slice(0, 3).map(({ text }) => text)]).toEqual([
      '11:00',
      'Third note.',
      expect.stringContaining('An update to Coldtrail'),
      'First note.',
    ]);
  });

  it('is copied before its first change, and the copy outlasts any undo', async () => {
    const desk = await opened();
    await desk.undo();
    await desk.undo();
    await desk.engine.retrySave();
    const copies = valueOf(await desk.engine.checkpoints(id)).filter(({ occasion }) => occasion);
    expect(copies.map(({ occasion }) => occasion)).toEqual(['Before an update']);
    expect(await (await openDB(desk.name)).get('steps', copies[0].key)).toEqual(record);

    const back = await new Desk(desk.name).open(valueOf(await desk.engine.goBack(copies[0].key)));
    const name = 'The sample expedition, from 4 Hammer 1489';
    expect(await back.stored()).toMatchObject({ ...whole, campaign: { ...whole.campaign, name } });
  });

  it('stays as it is, and can be backed up, while the disk is too full to migrate it', async () => {
    const desk = await opened();
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('', 'QuotaExceededError');
    });
    expect(await desk.backup()).toMatchObject(whole);
    expect(await desk.stored()).toMatchObject(whole);
    expect(await (await openDB(desk.name)).get('campaigns', id)).toEqual(record);
  });
});

// The sample at 11:00 and "Replaced note.", with the sample's backup restored over that.
// Then "First note.", a halt until 18:00, and "Second note.", which was undone.
describe('a campaign stored in format 2', () => {
  const stores = storesOf(2);
  const [[id, record]] = stores.campaigns;
  const notesIn = ({ journal }) => journal.map(({ text }) => text).filter((text) => text.endsWith(' note.'));

  it('opens whole, with its undo history', async () => {
    const desk = await deskOn(stores);
    const runs = stores.entries.filter(([[owner]]) => owner === `${id}/${record.journal}`);
    const journal = keptEntries(runs.flatMap(([, run]) => JSON.parse(run)));
    expect(await desk.stored()).toMatchObject({ campaign: kept(record.campaign), pending: null, journal });
    await desk.redo();
    expect([desk.shell.time, notesIn(await desk.stored())]).toEqual([
      '18:00',
      ['First note.', 'Second note.'],
    ]);
    await desk.undo();
    await desk.undo();
    expect([desk.shell.time, notesIn(await desk.stored())]).toEqual(['11:00', ['First note.']]);
  });

  it('keeps its checkpoints', async () => {
    const desk = await deskOn(stores);
    const found = [];
    for (const { key, occasion } of valueOf(await desk.engine.checkpoints(id))) {
      const back = await new Desk(desk.name).open(valueOf(await desk.engine.goBack(key)));
      found.push([occasion, notesIn(await back.stored())]);
    }
    expect(found).toEqual([
      [null, []],
      ['Before a restore', ['Replaced note.']],
      [null, []],
    ]);
  });
});

describe('a campaign stored in format 2 while a search roll was open', () => {
  const groupsIn = ({ campaign }) =>
    campaign.groups.map(
      ({ id }) => [...campaign.members, ...campaign.vehicles].filter(({ group }) => group === id).length,
    );

  it('has the lost sled as a group of its own, and can be undone to before it was lost', async () => {
    const desk = await deskOn(storesOf('2.separated'));
    // Ada, Cora and their sled; Bram and his.
    expect(groupsIn(await desk.stored())).toEqual([3, 2]);
    await desk.undo();
    await desk.undo();
    const reopened = await desk.reopened();
    expect([reopened.shell.time, groupsIn(await reopened.stored())]).toEqual(['09:00', [5]]);
    await reopened.redo();
    expect(reopened.shell.search.title).toBe('Searching for Bram');
  });

  it('takes the corrected rules, in its checkpoints too, and goes on from that roll', async () => {
    const desk = await deskOn(storesOf('2.separated'));
    expect([desk.shell.time, desk.asks.length > 0]).toEqual(['11:00', true]);
    await desk.type(20, 20);
    const [{ key }] = valueOf(await desk.engine.checkpoints(desk.id)).slice(-1);
    const back = await new Desk(desk.name).open(valueOf(await desk.engine.goBack(key)));
    await back.do({ type: 'addNote', text: 'A note.' });
    for (const { campaign, journal } of [await desk.stored(), await back.stored()]) {
      expect(campaign.house.hazards.challenge.eatingTheDead).toBe('open');
      expect(journal.filter(({ text }) => text.startsWith('An update'))).toHaveLength(1);
    }
  });
});

describe('a campaign stored by a newer version', () => {
  it('is listed, refused and left alone', async () => {
    const desk = new Desk();
    await desk.open(valueOf(await desk.engine.restore(new Blob([text]))));
    const db = await openDB(desk.name);
    const newer = { ...(await db.get('campaigns', desk.id)), format: 99 };
    await db.put('campaigns', newer, desk.id);
    const { engine } = new Desk(desk.name);
    expect(valueOf(await engine.list()).campaigns[0].problem).toContain('newer');
    expect((await engine.show(desk.id, 'travel')).refused.message).toContain('newer');
    expect(await db.get('campaigns', desk.id)).toEqual(newer);
  });
});

describe('a backup in format 1 from the middle of an avalanche', () => {
  it('opens at the roll to dig out, and plays on', async () => {
    const desk = new Desk();
    await desk.open(
      valueOf(
        await desk.engine.restore(new Blob([readFileSync('test/storage/format-1.avalanche.coldtrail.json')])),
      ),
    );
    expect(desk.asks.map(({ name, dc }) => [name, dc])).toEqual([['Ada', 20]]);
    await desk.type(20);
    expect(desk.shell.scene).toBeNull();
  });
});
