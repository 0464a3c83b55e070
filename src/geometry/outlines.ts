import { nearestOn, type Line } from './lines';
import { angleTo, between, offset, ORIGIN, rounded, type Point } from './points';

export interface Bounds {
  west: number;
  east: number;
  south: number;
  north: number;
}

export function boundsOf(points: Line): Bounds {
  const bounds = { west: Infinity, east: -Infinity, south: Infinity, north: -Infinity };
  for (const { x, y } of points) {
    bounds.west = Math.min(bounds.west, x);
    bounds.east = Math.max(bounds.east, x);
    bounds.south = Math.min(bounds.south, y);
    bounds.north = Math.max(bounds.north, y);
  }
  return bounds;
}

export function encloses(outline: Line, { x, y }: Point): boolean {
  let inside = false;
  let a = outline.at(-1) ?? ORIGIN;
  for (const b of outline) {
    if (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside;
    a = b;
  }
  return inside;
}

/** Where the way from `from` to `to` crosses an outline, as shares of its length. */
export function crossings(outline: Line, from: Point, to: Point): number[] {
  const shares: number[] = [];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  let a = outline.at(-1) ?? ORIGIN;
  for (const b of outline) {
    const skew = dx * (b.y - a.y) - dy * (b.x - a.x);
    const share = ((a.x - from.x) * (b.y - a.y) - (a.y - from.y) * (b.x - a.x)) / skew;
    const onEdge = ((a.x - from.x) * dy - (a.y - from.y) * dx) / skew;
    if (share > 0 && share < 1 && onEdge >= 0 && onEdge <= 1) shares.push(share);
    a = b;
  }
  return shares;
}

/** A point just outside each corner that juts out, which is where a way round an outline turns. */
export function waysRound(outline: Line, clearance: number): Point[] {
  return outline.flatMap((corner, index) => {
    const [before = corner, after = corner] = [outline.at(index - 1), outline[(index + 1) % outline.length]];
    const [a, b] = [before, after].map((point) => offset(corner, angleTo(corner, point), 1));
    const outside = offset(corner, angleTo(between(a ?? corner, b ?? corner, 0.5), corner), clearance);
    return encloses(outline, outside) ? [] : rounded(outside);
  });
}

/** How far a point is from the nearest edge. */
export function depthIn(outline: Line, point: Point): number {
  return nearestOn([...outline, ...outline.slice(0, 1)], point).miles;
}

/** A point well inside an outline, however it is bent. */
export function heartOf(outline: Line): Point {
  const { west, east, south, north } = boundsOf(outline);
  const shares = [0.5, 0.4, 0.6, 0.3, 0.7, 0.15, 0.85];
  const inside = shares
    .flatMap((x) => shares.map((y) => ({ x: west + (east - west) * x, y: south + (north - south) * y })))
    .filter((point) => encloses(outline, point));
  const depths = inside.map((point) => depthIn(outline, point));
  return rounded(inside[depths.indexOf(Math.max(...depths))] ?? outline[0] ?? ORIGIN);
}
