import type { Bounds } from './outlines';
import type { Point } from './points';

/** The side of a tile, in its own pixels. */
const TILE = 512;

export interface Pixels {
  width: number;
  height: number;
}

/** A picture as it lies on the map: its north-west `corner`, and the `miles` from its west edge to its east. */
export interface Laid extends Pixels {
  corner: Point;
  miles: number;
}

/** Level 0 is the picture at full size. Each level above is half as wide, and the top one is a single tile. */
export interface Tile {
  level: number;
  column: number;
  row: number;
}

export function tileName({ level, column, row }: Tile): string {
  return `${level}-${column}-${row}`;
}

export function topTile({ width, height }: Pixels): Tile {
  return { level: Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / TILE))), column: 0, row: 0 };
}

/** The part of the picture that a tile shows, in pixels at full size. It is cut short at the picture's edge. */
export function partShown({ width, height }: Pixels, { level, column, row }: Tile): Point & Pixels {
  const side = TILE * 2 ** level;
  const [x, y] = [column * side, row * side];
  return { x, y, width: Math.min(side, width - x), height: Math.min(side, height - y) };
}

/** The tiles, up to four, that show the same part one level down. */
export function tilesUnder(picture: Pixels, { level, column, row }: Tile): Tile[] {
  if (!level) return [];
  return [0, 1, 2, 3]
    .map((quarter) => ({
      level: level - 1,
      column: 2 * column + (quarter % 2),
      row: 2 * row + (quarter >> 1),
    }))
    .filter((tile) => {
      const { width, height } = partShown(picture, tile);
      return width > 0 && height > 0;
    });
}

export function everyTile(picture: Pixels, tile = topTile(picture)): Tile[] {
  return [tile, ...tilesUnder(picture, tile).flatMap((under) => everyTile(picture, under))];
}

export function groundUnder(picture: Laid, tile = topTile(picture)): Bounds {
  const { x, y, width, height } = partShown(picture, tile);
  const scale = picture.miles / picture.width;
  const [west, north] = [picture.corner.x + x * scale, picture.corner.y - y * scale];
  return { west, north, east: west + width * scale, south: north - height * scale };
}

function tilesOver(picture: Laid, bounds: Bounds, level: number, tile = topTile(picture)): Tile[] {
  const { west, east, south, north } = groundUnder(picture, tile);
  if (east <= bounds.west || west >= bounds.east || north <= bounds.south || south >= bounds.north) return [];
  if (tile.level <= level) return [tile];
  return tilesUnder(picture, tile).flatMap((under) => tilesOver(picture, bounds, level, under));
}

/**
 * What to draw, in order, for a view that is `pixelsAcross` wide: the top tile, so that there is never a hole; coarse
 * tiles round the view, for a drag to bring in; and sharp ones inside it. Their number does not grow with the picture.
 */
export function tilesInView(picture: Laid, view: Bounds, pixelsAcross: number): Tile[] {
  const { west, east, south, north } = view;
  const [across, down] = [east - west, north - south];
  const around = {
    west: west - across / 2,
    east: east + across / 2,
    south: south - down / 2,
    north: north + down / 2,
  };
  const sharp = Math.max(0, Math.round(Math.log2((across / picture.miles) * (picture.width / pixelsAcross))));
  const top = topTile(picture);
  const finer = [...tilesOver(picture, around, sharp + 1), ...tilesOver(picture, view, sharp)];
  return [top, ...finer.filter(({ level }) => level < top.level)];
}
