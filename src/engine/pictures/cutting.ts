import {
  everyTile,
  partShown,
  tileName,
  tilesUnder,
  topTile,
  type Pixels,
  type Tile,
} from '../../geometry/tiles';
import { refuse } from '../../rules/basics/refusal';
import type { Progress } from '../../storage/journal';
import type { Tiles } from '../../storage/pictures';

const JPEG = { type: 'image/jpeg', quality: 0.9 };
const UNREADABLE =
  'That picture could not be read. It is damaged, or too large for this device: try it on a computer, or save it smaller.';

/** On white, since a JPEG has no transparency. */
function blankFor(picture: Pixels, tile: Tile): OffscreenCanvasRenderingContext2D {
  const { width, height } = partShown(picture, tile);
  const canvas = new OffscreenCanvas(Math.ceil(width / 2 ** tile.level), Math.ceil(height / 2 ** tile.level));
  // Off the graphics card, which would want a second copy of the whole picture.
  const pen = canvas.getContext('2d', { willReadFrequently: true }) ?? refuse(UNREADABLE);
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  return pen;
}

/** Draws a tile from those under it, depth first, so that only one canvas to a level is ever in memory. */
async function draw(
  picture: ImageBitmap,
  tile: Tile,
  keep: (tile: Tile, canvas: OffscreenCanvas) => Promise<void>,
): Promise<OffscreenCanvas> {
  const pen = blankFor(picture, tile);
  const { x, y, width, height } = partShown(picture, tile);
  if (!tile.level) pen.drawImage(picture, x, y, width, height, 0, 0, width, height);
  for (const under of tilesUnder(picture, tile)) {
    const [canvas, part] = [await draw(picture, under, keep), partShown(picture, under)];
    const [left, top] = [(part.x - x) / 2 ** tile.level, (part.y - y) / 2 ** tile.level];
    pen.drawImage(canvas, left, top, Math.ceil(canvas.width / 2), Math.ceil(canvas.height / 2));
    await keep(under, canvas);
  }
  return pen.canvas;
}

/** The only time that a picture is decoded whole. */
export async function cutIntoTiles(file: Blob, progress: Progress): Promise<Pixels & { tiles: Tiles }> {
  progress(0);
  const picture = await createImageBitmap(file).catch(() => refuse(UNREADABLE));
  try {
    const tiles: Tiles = new Map();
    const count = everyTile(picture).length;
    const keep = async (tile: Tile, canvas: OffscreenCanvas): Promise<void> => {
      const jpeg = await canvas.convertToBlob(JPEG);
      // Safari counts a canvas against the page until it has no size.
      canvas.width = canvas.height = 0;
      tiles.set(tileName(tile), new Uint8Array(await jpeg.arrayBuffer()));
      progress(tiles.size / count);
    };
    await keep(topTile(picture), await draw(picture, topTile(picture), keep));
    return { width: picture.width, height: picture.height, tiles };
  } finally {
    picture.close();
  }
}
