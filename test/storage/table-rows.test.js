import { openDB } from 'idb';
import { describe, expect, it } from 'vitest';
import { Desk, valueOf } from '../desk';
import { Party } from '../party';

const rowsSaying = (words, count) =>
  Array.from({ length: count }, (_, at) => ({ from: at + 1, to: at + 1, words }));
const bring = (words, replaces = null, count = 2000) => ({
  type: 'importTables',
  tables: [{ name: 'Fells', dice: null, rows: rowsSaying(words, count), replaces, ground: null }],
});
const fells = async (desk) =>
  Object.values((await desk.stored()).campaign.tables).find(({ name }) => name === 'Fells');

/** The stored lists, by key, and the size of the campaign's own record. */
async function disk(desk) {
  await desk.engine.retrySave();
  const db = await openDB(desk.name);
  const keys = (await db.getAllKeys('steps')).filter(([owner]) => owner === `tables of ${desk.id}`);
  return { db, keys, size: JSON.stringify((await db.get('campaigns', desk.id)) ?? '').length };
}

describe('the rows of an encounter table', () => {
  it('add nothing to what a tap writes, before or after a reload', async () => {
    const desk = await Desk.of(new Party());
    const before = await disk(desk);
    await desk.do(bring('Elk'));
    const imported = await disk(desk);
    expect(imported.size - before.size).toBeLessThan(300);

    const again = await desk.reopened();
    await again.do({ type: 'halt', minutes: 60 });
    await again.do({
      type: 'saveTable',
      id: (await fells(again)).id,
      name: 'Fells',
      dice: null,
      grounds: ['road'],
    });
    expect((await disk(again)).keys).toEqual(imported.keys);
    expect((await fells(again)).rows).toHaveLength(2000);
  });

  it('are deleted once replaced, and stored again by Undo', async () => {
    const desk = await Desk.of(new Party());
    await desk.do(bring('Elk'));
    await desk.do(bring('Owls', (await fells(desk)).id));
    expect((await disk(desk)).keys).toHaveLength(5);
    const again = await desk.reopened();
    await again.undo();
    expect((await fells(again)).rows[1999].words).toBe('Elk');
  });

  it('stay for a checkpoint that has them', async () => {
    const desk = await Desk.of(new Party());
    await desk.do(bring('Elk'));
    await desk.do({ type: 'halt', minutes: 24 * 60 });
    await desk.do({ type: 'removeTable', id: (await fells(desk)).id });
    expect(await fells(desk)).toBeUndefined();
    const [{ key }] = valueOf(await desk.engine.checkpoints(desk.id));
    const back = await new Desk(desk.name).open(valueOf(await desk.engine.goBack(key)));
    expect((await fells(back)).rows).toHaveLength(2000);
  });

  it('stay for the checkpoint before a restore, and come with the backup', async () => {
    const desk = await Desk.of(new Party());
    await desk.do(bring('Elk'));
    const file = valueOf(await desk.engine.backUp(desk.id)).blob;
    await desk.do(bring('Owls', (await fells(desk)).id));
    await desk.engine.retrySave();
    const [copy] = valueOf(await desk.engine.offerBackup(file)).copies;
    valueOf(await desk.engine.replace(file, copy));
    expect((await fells(desk)).rows[0].words).toBe('Elk');
    const { key } = valueOf(await desk.engine.checkpoints(desk.id)).find(({ occasion }) => occasion);
    const back = await new Desk(desk.name).open(valueOf(await desk.engine.goBack(key)));
    expect((await fells(back)).rows[0].words).toBe('Owls');
  });

  it('go with their campaign', async () => {
    const desk = await Desk.of(new Party());
    await desk.engine.remove(desk.id);
    expect((await disk(desk)).keys).toEqual([]);
  });

  it.each(['[{"id":', '[null]', 7])(
    'when damaged (%j) say so, and the campaign plays on',
    async (garbage) => {
      const desk = await Desk.of(new Party());
      const { db, keys } = await disk(desk);
      await db.put('steps', garbage, keys[0]);
      const again = await desk.reopened();
      await again.do({ type: 'halt', minutes: 60 });
      const lists = Object.values((await again.stored()).campaign.tables).map(({ rows }) => rows);
      expect(lists.filter((rows) => rows.length !== 20)).toMatchObject([
        [{ words: expect.stringContaining('could not be read') }],
      ]);
      expect(await db.get('steps', keys[0])).toEqual(garbage);
    },
  );
});
