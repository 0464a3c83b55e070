import { apart, between, ORIGIN, rounded, type Point } from './points';

export type Line = readonly Point[];

export function segmentsOf(line: Line): [Point, Point][] {
  return line.slice(1).map((point, index) => [line[index] ?? point, point]);
}

export function drawnLength(line: Line): number {
  return line.reduce(
    (length, point, index) => (index ? length + apart(line[index - 1] as Point, point) : 0),
    0,
  );
}

/** The point that lies a share of the way along a line, and how many of the line's own points come before it. */
function locate(line: Line, share: number): { point: Point; passed: number } {
  let left = drawnLength(line) * share;
  for (let passed = 1; passed < line.length; passed++) {
    const [a, b] = [line[passed - 1] as Point, line[passed] as Point];
    const length = apart(a, b);
    if (left < length) return { point: between(a, b, left / length), passed };
    left -= length;
  }
  return { point: line.at(-1) ?? ORIGIN, passed: line.length - 1 };
}

export function pointAlong(line: Line, share: number): Point {
  return locate(line, share).point;
}

/** The way that a line runs at a share of its length, as a step of one mile, and how far it goes on before it bends. */
export function headingAlong(line: Line, share: number): { point: Point; towards: Point; straight: number } {
  const { point, passed } = locate(line, share);
  const [from = point, to = point] = [line[passed - 1], line[passed]];
  const length = apart(from, to) || 1;
  return {
    point,
    towards: { x: (to.x - from.x) / length, y: (to.y - from.y) / length },
    straight: apart(point, to),
  };
}

/** The part of a line between two shares of its length. */
export function partOf(line: Line, from: number, to: number): Point[] {
  const [first, last] = [locate(line, from), locate(line, to)];
  return [first.point, ...line.slice(first.passed, last.passed), last.point].map(rounded);
}

/** How far along a line it comes closest to a point, as a share of its length, and how close that is. */
export function nearestOn(line: Line, point: Point): { share: number; miles: number } {
  let [run, along, miles] = [0, 0, Infinity];
  for (const [a, b] of segmentsOf(line)) {
    const length = apart(a, b);
    const dot = (point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y);
    const share = length && Math.min(1, Math.max(0, dot / length ** 2));
    const gap = apart(point, between(a, b, share));
    if (gap < miles) [along, miles] = [run + share * length, gap];
    run += length;
  }
  return { share: run && along / run, miles };
}

/** The same line with its corners cut, and its ends where they were. */
export function smoothed(line: Line): Point[] {
  const cuts = segmentsOf(line).flatMap(([a, b]) => [between(a, b, 0.25), between(a, b, 0.75)]);
  return [...line.slice(0, 1), ...cuts.slice(1, -1), ...line.slice(-1)].map(rounded);
}
