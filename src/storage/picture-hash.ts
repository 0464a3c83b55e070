import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { everyTile, tileName, type Pixels } from '../geometry/tiles';
import type { StoredPicture } from '../rules/state/picture';
import type { Pictures, Tiles } from './pictures';

function tileNames(picture: Pixels): string[] {
  return everyTile(picture).map(tileName);
}

/** It is of the tiles, so it also shows whether they are all there and whole. */
export function hashOf(picture: Pixels, tiles: Tiles): string {
  const hash = sha256.create().update(utf8ToBytes(`${picture.width}x${picture.height}`));
  for (const name of tileNames(picture)) hash.update(tiles.get(name) ?? new Uint8Array());
  return bytesToHex(hash.digest());
}

/** Null unless it is all on this device, as it was stored. */
export async function wholePicture(pictures: Pictures, picture: StoredPicture): Promise<Tiles | null> {
  const tiles = await pictures.tiles(picture.hash, tileNames(picture));
  return hashOf(picture, tiles) === picture.hash ? tiles : null;
}
