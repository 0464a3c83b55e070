import { everyTile, tileName } from '../src/geometry/tiles';
import { hashOf } from '../src/storage/picture-hash';
import { Pictures } from '../src/storage/pictures';

/** A picture as storage holds it, for tests that have no browser to cut one. Each tile is only its own name. */
export function sketch(word = 'dale', size = { width: 1200, height: 600 }) {
  const names = everyTile(size).map(tileName);
  const tiles = new Map(names.map((name) => [name, new TextEncoder().encode(`${word} ${name}`)]));
  return { picture: { hash: hashOf(size, tiles), ...size }, tiles };
}

export async function lay(desk, { picture, tiles } = sketch()) {
  await new Pictures(desk.database).keep(picture.hash, tiles);
  await desk.do({ type: 'layPicture', ...picture });
  await desk.engine.retrySave();
  return desk;
}
