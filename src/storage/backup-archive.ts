import { unzipSync, zipSync, type Unzipped } from 'fflate';
import { refuse } from '../rules/basics/refusal';
import { checkBackupSize } from './backup';
import type { Tiles } from './pictures';

const CAMPAIGN = 'campaign.coldtrail.json';

/* In any folder, since a Mac unpacks what it downloads, and puts the folder in when it packs it again. */
const IS_CAMPAIGN = /(^|\/)campaign\.coldtrail\.json$/;
const IS_TILE = /(?:^|\/)picture\/(\d+-\d+-\d+)\.jpg$/;

/** A zip of the plain backup and its picture's tiles, so a device that restores it never decodes the whole picture. */
export async function archiveOf(backup: Blob, tiles: Tiles): Promise<Blob> {
  const files = {
    [CAMPAIGN]: new Uint8Array(await backup.arrayBuffer()),
    ...Object.fromEntries([...tiles].map(([name, bytes]) => [`picture/${name}.jpg`, bytes])),
  };
  return new Blob([zipSync(files, { level: 0 })], { type: 'application/zip' });
}

function unpacked(bytes: Uint8Array): Unzipped {
  let size = 0;
  try {
    return unzipSync(bytes, {
      filter({ name, originalSize, size: packedSize }) {
        if (!IS_CAMPAIGN.test(name) && !IS_TILE.test(name)) return false;
        checkBackupSize((size += Math.max(originalSize, packedSize)));
        return true;
      },
    });
  } catch {
    checkBackupSize(size);
    refuse('That zip file is damaged: it is cut short or garbled.');
  }
}

export async function openArchive(file: Blob): Promise<{ backup: Blob; tiles: Tiles }> {
  checkBackupSize(file.size);
  const files = Object.entries(unpacked(new Uint8Array(await file.arrayBuffer())));
  const [, backup] =
    files.find(([path]) => IS_CAMPAIGN.test(path)) ??
    refuse('That is not a Coldtrail backup: it is a zip file with no campaign in it.');
  const tiles: Tiles = new Map();
  for (const [path, bytes] of files) {
    const name = IS_TILE.exec(path)?.[1];
    if (name) tiles.set(name, bytes);
  }
  return { backup: new Blob([backup]), tiles };
}

export async function isArchive(file: Blob): Promise<boolean> {
  return (await file.slice(0, 4).text()) === 'PK\x03\x04';
}
