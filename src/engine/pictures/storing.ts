import type { StoredPicture } from '../../rules/state/picture';
import type { Progress } from '../../storage/journal';
import { hashOf } from '../../storage/picture-hash';
import type { Pictures } from '../../storage/pictures';
import { cutIntoTiles } from './cutting';
import { checkPicture } from './header';

export async function storePicture(
  pictures: Pictures,
  file: Blob,
  progress: Progress,
): Promise<StoredPicture> {
  await checkPicture(file);
  const { tiles, ...size } = await cutIntoTiles(file, progress);
  const hash = hashOf(size, tiles);
  await pictures.tidy();
  await pictures.keep(hash, tiles);
  return { hash, ...size };
}
