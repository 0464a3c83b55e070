import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkPicture } from '../../src/engine/pictures/header';
import { everyTile, groundUnder, partShown, tileName, tilesInView } from '../../src/geometry/tiles';

const hex = (digits) => Buffer.from(digits.replaceAll(' ', ''), 'hex');
const bigEnd = (number, bytes) => hex(number.toString(16).padStart(2 * bytes, '0'));

/** Headers with nothing behind them, so only a check that decodes nothing can pass one. */
const HEADERS = {
  PNG: (w, h) => [
    hex('89504e470d0a1a0a 0000000d'),
    'IHDR',
    bigEnd(w, 4),
    bigEnd(h, 4),
    hex('0802000000 00000000'),
  ],
  JPEG: (w, h) => [hex('ffd8 ffc0 0011 08'), bigEnd(h, 2), bigEnd(w, 2), Buffer.alloc(10)],
  WebP: (w, h) => [
    'RIFF',
    hex('16000000'),
    'WEBPVP8X',
    hex('0a000000 00000000'),
    bigEnd(w - 1, 3).reverse(),
    bigEnd(h - 1, 3).reverse(),
  ],
};

describe('a picture’s file', () => {
  it.each(Object.keys(HEADERS))('can be a %s of 12,000 pixels a side, and no more', async (kind) => {
    const file = (width, height) => new Blob(HEADERS[kind](width, height));
    await expect(checkPicture(file(12_000, 12_000))).resolves.toBeUndefined();
    await expect(checkPicture(file(12_001, 50))).rejects.toThrow('That picture is 12,001 by 50 pixels');
    await expect(checkPicture(file(50, 12_001))).rejects.toThrow('a side can be 12,000 at most');
  });

  it('can be 40 MB, and no more', async () => {
    const padded = new Blob([...HEADERS.PNG(10, 10), Buffer.alloc(40 * 2 ** 20)]);
    await expect(checkPicture(padded.slice(0, 40 * 2 ** 20))).resolves.toBeUndefined();
    await expect(checkPicture(padded)).rejects.toThrow('larger than the 40 MB');
  });

  it.each([
    ['nothing', []],
    ['a GIF', ['GIF89a', hex('0a000a00 000000')]],
    ['an SVG', ['<svg xmlns="http://www.w3.org/2000/svg" width="10" height="10"/>']],
    ['half a header', HEADERS.PNG(10, 10).slice(0, 2)],
  ])('cannot be %s', (_, parts) =>
    expect(checkPicture(new Blob(parts))).rejects.toThrow('not a PNG, JPEG or WebP'),
  );
});

describe('a picture’s tiles', () => {
  const side = fc.integer({ min: 1, max: 12_000 });

  it('cover it exactly at every level', () => {
    const property = fc.property(side, side, (width, height) => {
      const areas = [];
      for (const tile of everyTile({ width, height })) {
        const part = partShown({ width, height }, tile);
        areas[tile.level] = (areas[tile.level] ?? 0) + part.width * part.height;
      }
      expect(new Set(areas)).toEqual(new Set([width * height]));
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });

  const laid = { width: 12_000, height: 12_000, corner: { x: -60, y: 60 }, miles: 120 };

  it('lie east and south of its corner', () => {
    const { west, east, north, south } = groundUnder(laid, { level: 1, column: 1, row: 0 });
    expect([west, east, north, south].map((miles) => +miles.toFixed(6))).toEqual([-49.76, -39.52, 60, 49.76]);
  });

  it('are drawn a screenful at a time, at any zoom', () => {
    const miles = fc.double({ min: -70, max: 70, noNaN: true });
    const property = fc.property(miles, miles, fc.integer({ min: 1, max: 400 }), (west, south, across) => {
      const view = { west, south, east: west + across, north: south + across * 0.75 };
      const names = tilesInView(laid, view, 1024).map(tileName);
      expect(new Set(names).size).toBe(names.length);
      // At worst 1,448 by 1,086 of the picture's pixels, which touch 4 by 4 tiles; as many round them; and the top one.
      expect(names.length).toBeLessThanOrEqual(33);
    });
    fc.assert(property, { seed: 1 });
  });

  it('are drawn at full size when close', () => {
    const tiles = tilesInView(laid, { west: -59, east: -58, south: 58, north: 59 }, 1024);
    expect(tiles.map(tileName)).toEqual(['5-0-0', '1-0-0', '0-0-0']);
  });
});
