import { unzipSync, zipSync } from 'fflate';
import { openDB } from 'idb';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { Pictures } from '../../src/storage/pictures';
import { Desk, valueOf } from '../desk';
import { Party } from '../party';
import { lay, sketch } from '../pictures';

const { picture, tiles } = sketch();
/** 1,200 by 600 pixels are 3 by 2 tiles, then 2, then 1. */
const TILES = 9;
const TOP = { hash: picture.hash, names: ['2-0-0'] };

const bare = () => Desk.of(new Party().add('Ada'));
const withPicture = async () => lay(await bare());
const note = (desk) => desk.do({ type: 'halt', minutes: 1 });
const backupOf = async (desk) => valueOf(await desk.engine.backUp(desk.id));
const unzipped = async (blob) => unzipSync(new Uint8Array(await blob.arrayBuffer()));
const topTile = async (desk) => valueOf(await desk.engine.pictureTiles(TOP)).files['2-0-0']?.text();

async function tilesLeft(desk) {
  await desk.engine.retrySave();
  await new Pictures(desk.database).tidy();
  return desk.database.pictures.use((db) => db.count('tiles'));
}

async function restored(blob) {
  const desk = new Desk();
  return desk.open(valueOf(await desk.engine.restore(blob)));
}

afterEach(() => vi.useRealTimers());

describe('a stored picture', () => {
  it('is held once for every checkpoint and copy, and goes with the last of them', async () => {
    const desk = await withPicture();
    await desk.do({ type: 'halt', minutes: 3 * 24 * 60 });
    const copy = valueOf(await desk.engine.copy(desk.id));
    const again = valueOf(await desk.engine.restore((await backupOf(desk)).blob));
    for (const id of [desk.id, copy, again]) {
      expect(await tilesLeft(desk)).toBe(TILES);
      await desk.engine.remove(id);
    }
    expect(await desk.database.pictures.use((db) => db.count('tiles'))).toBe(0);
  });

  it('stays while Undo or Redo can reach it, and no longer', async () => {
    const desk = await withPicture();
    await desk.do({ type: 'removePicture' });
    expect(await tilesLeft(desk)).toBe(TILES);
    await desk.undo();
    expect(await topTile(desk)).toBe('dale 2-0-0');
    await desk.undo();
    expect(await tilesLeft(desk)).toBe(TILES);
    await note(desk);
    expect(await tilesLeft(desk)).toBe(0);
  });

  it('stays for a checkpoint alone', async () => {
    const desk = await bare();
    const { blob } = await backupOf(desk);
    await lay(desk);
    valueOf(await desk.engine.replace(blob, { id: desk.id, revision: desk.snapshot.revision }));
    expect(await tilesLeft(desk)).toBe(TILES);
    const kept = valueOf(await desk.engine.checkpoints(desk.id)).find(({ occasion }) => occasion);
    expect(await topTile(await desk.open(valueOf(await desk.engine.goBack(kept.key))))).toBe('dale 2-0-0');
  });

  it('stays for a campaign that this version cannot open', async () => {
    const desk = await bare();
    await new Pictures(desk.database).keep(picture.hash, tiles);
    await (await openDB(desk.name)).put('campaigns', { format: 99, layers: [picture] }, 'newer');
    vi.setSystemTime(Date.now() + 2 * 24 * 3600_000);
    expect(await tilesLeft(desk)).toBe(TILES);
  });

  it('is given a day to be laid, whatever another tab tidies', async () => {
    const desk = await bare();
    await new Pictures(desk.database).keep(picture.hash, tiles);
    expect(await tilesLeft(new Desk(desk.name))).toBe(TILES);
    vi.setSystemTime(Date.now() + 25 * 3600_000);
    expect(await tilesLeft(desk)).toBe(0);
  });

  it('leaves the campaigns’ database as a released tab has it open', async () => {
    const desk = await bare();
    const blocking = vi.fn();
    await openDB(desk.name, 1, { blocking });
    await lay(desk);
    expect(blocking).not.toHaveBeenCalled();
    expect([...(await openDB(desk.name, 1)).objectStoreNames]).toEqual(['campaigns', 'entries', 'steps']);
  });

  it('is served only for the open campaign', async () => {
    const desk = await withPicture();
    await desk.do({ type: 'removePicture' });
    expect((await desk.engine.pictureTiles(TOP)).refused.message).toBe('That is not the map’s picture.');
  });
});

describe('a backup', () => {
  it('is plain JSON without a picture', async () => {
    const { name, blob } = await backupOf(await bare());
    expect(name).toMatch(/\.coldtrail\.json$/);
    expect(JSON.parse(await blob.text()).app).toBe('coldtrail');
  });

  it('carries the picture to another device', async () => {
    const desk = await withPicture();
    const { name, blob, warning } = await backupOf(desk);
    expect([name.split('.').slice(1), warning]).toEqual([['coldtrail', 'zip'], undefined]);
    const other = await restored(blob);
    expect(await other.stored()).toEqual(await desk.stored());
    expect(await new Pictures(other.database).tiles(picture.hash, [...tiles.keys()])).toEqual(tiles);
    expect(other.news.filter(({ warning }) => warning)).toEqual([]);
  });

  it('restores after being unpacked and packed again in a folder', async () => {
    const files = await unzipped((await backupOf(await withPicture())).blob);
    expect(await topTile(await restored(new Blob([zipSync({ Tuesdays: files })])))).toBe('dale 2-0-0');
  });

  it.each([
    ['a tile is garbled', (files) => zipSync({ ...files, 'picture/0-1-1.jpg': new Uint8Array(9) })],
    ['only its JSON is chosen', (files) => files['campaign.coldtrail.json']],
  ])('restores all but the picture, and says so, when %s', async (_, spoil) => {
    const other = await restored(
      new Blob([spoil(await unzipped((await backupOf(await withPicture())).blob))]),
    );
    expect(other.news[0].warning).toMatch(/^The map’s picture is missing from that backup/);
    expect(await topTile(other)).toBeUndefined();
    expect(await backupOf(other)).toMatchObject({
      name: expect.stringMatching(/json$/),
      warning: expect.stringMatching(/the backup is without it/),
    });
    const { campaign } = await other.stored();
    expect(await topTile(await lay(other))).toBe('dale 2-0-0');
    expect((await other.stored()).campaign.picture).toEqual(campaign.picture);
  });

  it('is refused when cut short, or when it is some other zip', async () => {
    const { blob } = await backupOf(await withPicture());
    const refusalOf = async (file) => (await new Desk().engine.restore(file)).refused.message;
    expect(await refusalOf(blob.slice(0, 3000))).toBe(
      'That zip file is damaged: it is cut short or garbled.',
    );
    expect(await refusalOf(new Blob([zipSync({ 'notes.txt': new Uint8Array(1) })]))).toMatch(
      /no campaign in it/,
    );
  });

  it('is refused before unpacking if it says that it holds more than a backup can', async () => {
    const zip = Buffer.from(zipSync({ 'campaign.coldtrail.json': new Uint8Array(100) }, { level: 0 }));
    zip.writeUInt32LE(401e6, zip.indexOf('PK\x01\x02') + 24);
    expect((await new Desk().engine.restore(new Blob([zip]))).refused.message).toMatch(
      /larger than the 400 MB/,
    );
  });
});
