import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { framing, roundLength, toMiles, toPixel } from '../../src/screens/map/canvas/camera';
import { placeLabels } from '../../src/screens/map/canvas/labels';

const FRAME = { x: 200, y: 150, width: 400, height: 300 };
const overlap = (a, b) =>
  a.x - a.width / 2 < b.x + b.width / 2 - 1e-9 &&
  b.x - b.width / 2 < a.x + a.width / 2 - 1e-9 &&
  a.y - a.height / 2 < b.y + b.height / 2 - 1e-9 &&
  b.y - b.height / 2 < a.y + a.height / 2 - 1e-9;

describe('labels on the map', () => {
  it('touch no marker and no other label, however crowded', () => {
    const [x, y, width] = [400, 300, 150].map((max) => fc.integer({ min: 1, max }));
    const label = fc.record({ x, y, width, height: fc.constant(16), gap: fc.constant(10) });
    fc.assert(
      fc.property(fc.array(label, { minLength: 1, maxLength: 60 }), (wanted) => {
        const markers = wanted.map((one) => ({ ...one, width: 12, height: 12 }));
        const placed = placeLabels(wanted, markers, FRAME);
        for (const one of placed)
          expect([...markers, ...placed].filter((other) => other !== one && overlap(one, other))).toEqual([]);
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  it('stay in line with their place when only a corner is free', () => {
    const wall = (x, y) => ({ x, y, width: 12, height: 12 });
    const markers = [wall(250, 150), wall(150, 150), wall(225, 168), wall(200, 132)];
    expect(placeLabels([{ x: 200, y: 150, width: 80, height: 16, gap: 10 }], markers, FRAME)).toMatchObject([
      { x: 170, y: 168 },
    ]);
  });

  it('would sooner cross a road than stand beside another place', () => {
    const other = { x: 140, y: 168, width: 12, height: 12 };
    const roads = [
      [250, 150],
      [150, 150],
      [200, 132],
    ].map(([x, y]) => ({ x, y, width: 0, height: 0 }));
    const label = { x: 200, y: 150, width: 80, height: 16, gap: 10 };
    expect(placeLabels([label], [other, { ...other, x: 280 }], FRAME, roads)).toMatchObject([
      { x: 250, y: 150 },
    ]);
  });

  it('go to the other side of a place at the edge', () => {
    expect(placeLabels([{ x: 390, y: 100, width: 80, height: 16, gap: 10 }], [], FRAME)).toMatchObject([
      { x: 340, y: 100 },
    ]);
  });
});

describe('the camera', () => {
  it('has north up, and finds the spot under a pixel', () => {
    const camera = framing(
      [
        { x: -10, y: -5 },
        { x: 10, y: 5 },
      ],
      FRAME,
    );
    expect(toPixel(camera, { x: 0, y: 0 })).toEqual({ x: 200, y: 150 });
    expect(toPixel(camera, { x: 0, y: 1 }).y).toBeLessThan(150);
    expect(toMiles(camera, toPixel(camera, { x: 3, y: -2 })).y).toBeCloseTo(-2);
  });

  it.each([
    [7.3, 5],
    [0.19, 0.1],
    [240, 200],
  ])('has a scale bar that fits %d miles show %d', (most, shown) => {
    expect(roundLength(most)).toBeCloseTo(shown);
  });
});
