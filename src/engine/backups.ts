import { counted } from '../rules/basics/words';
import type { StoredPicture } from '../rules/state/picture';
import { readBackup } from '../storage/backup';
import { archiveOf, isArchive, openArchive } from '../storage/backup-archive';
import type { Progress } from '../storage/journal';
import { hashOf, wholePicture } from '../storage/picture-hash';
import type { Pictures } from '../storage/pictures';
import type { Contents } from '../storage/records';

const NOT_RESTORED =
  'The map’s picture is missing from that backup, or damaged, and all the rest is whole. Choose the picture again on Map.';

/** Null if the picture cannot be read, which is no reason to go without a backup of the rest. */
export async function withPicture(
  backup: Blob,
  picture: StoredPicture,
  pictures: Pictures,
): Promise<Blob | null> {
  const tiles = await wholePicture(pictures, picture).catch(() => null);
  return tiles && archiveOf(backup, tiles);
}

function damageText(mended: number): string {
  const entries = counted(mended, 'journal entry', 'journal entries');
  return `That backup has damage in ${entries}. What could not be read there is left out, and all the rest is whole.`;
}

/** Reads a backup of either kind, and stores its picture. `warning` tells of any damage that was passed over. */
export async function unpackBackup(
  file: Blob,
  pictures: Pictures,
  progress: Progress,
): Promise<{ contents: Contents; warning: string }> {
  const { backup, tiles } = (await isArchive(file))
    ? await openArchive(file)
    : { backup: file, tiles: new Map() };
  const { mended, ...contents } = await readBackup(backup, progress);
  const { picture } = contents.campaign;
  const warnings = mended ? [damageText(mended)] : [];
  if (picture && hashOf(picture, tiles) === picture.hash) await pictures.keep(picture.hash, tiles);
  else if (picture && !(await wholePicture(pictures, picture))) warnings.push(NOT_RESTORED);
  return { contents, warning: warnings.join(' ') };
}
