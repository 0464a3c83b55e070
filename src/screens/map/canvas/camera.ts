import type { Point } from '../../../geometry/points';

/** How miles become pixels: `k` pixels to a mile, with the map's origin at pixel (`x`, `y`). North is up. */
export interface Camera {
  k: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Size = Pick<Camera, 'width' | 'height'>;

/** In pixels to a mile. */
export const ZOOM_LIMITS: [number, number] = [0.05, 1200];

export function toPixel({ k, x, y }: Camera, point: Point): Point {
  return { x: x + point.x * k, y: y - point.y * k };
}

export function toMiles({ k, x, y }: Camera, pixel: Point): Point {
  return { x: (pixel.x - x) / k, y: (y - pixel.y) / k };
}

/** Shows all the points, with room for their names, and never less than `leastMiles` across. */
export function framing(points: readonly Point[], { width, height }: Size, leastMiles = 6): Camera {
  const span = (axis: keyof Point): [number, number] => {
    const values = points.length ? points.map((point) => point[axis]) : [0];
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return [(low + high) / 2, high - low];
  };
  const [[midX, across], [midY, down]] = [span('x'), span('y')];
  const room = (pixels: number): number => pixels - 2 * Math.min(56, pixels * 0.16);
  const fit = Math.min(
    room(width) / Math.max(across, leastMiles),
    room(height) / Math.max(down, leastMiles / 3),
  );
  const k = Math.max(ZOOM_LIMITS[0], fit);
  return { k, x: width / 2 - midX * k, y: height / 2 + midY * k, width, height };
}

/** An SVG path in miles, for a layer that is drawn inside `Ground`. */
export function pathOf(line: readonly Point[], closed = false): string {
  const points = line.map(({ x, y }) => `${+x.toFixed(3)} ${+(-y).toFixed(3)}`);
  return points.length ? `M${points.join('L')}${closed ? 'Z' : ''}` : '';
}

/** The longest round length that fits in `most`. */
export function roundLength(most: number): number {
  const power = 10 ** Math.floor(Math.log10(most));
  return ([5, 2, 1].find((step) => step * power <= most) ?? 1) * power;
}
