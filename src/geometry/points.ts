/** On the map, in miles east and north. */
export interface Point {
  x: number;
  y: number;
}

export const ORIGIN: Point = { x: 0, y: 0 };

export function apart(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** `angle` is in radians, anticlockwise from east. */
export function offset(from: Point, angle: number, miles: number): Point {
  return { x: from.x + Math.cos(angle) * miles, y: from.y + Math.sin(angle) * miles };
}

export function angleTo(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** To about six inches, which keeps a stored line short. Adding 0 turns −0, which JSON cannot keep, into 0. */
export function rounded({ x, y }: Point): Point {
  return { x: Math.round(x * 1e4) / 1e4 + 0, y: Math.round(y * 1e4) / 1e4 + 0 };
}

const COMPASS = [
  'east',
  'north-east',
  'north',
  'north-west',
  'west',
  'south-west',
  'south',
  'south-east',
] as const;

export function compassPoint(from: Point, to: Point): string {
  return COMPASS.at(Math.round(angleTo(from, to) / (Math.PI / 4))) ?? COMPASS[0];
}

/** Turns, scales and shifts any point just as it takes to bring one pair of points onto another. */
export function refitter([first, last]: [Point, Point], [from, to]: [Point, Point]): (point: Point) => Point {
  const span = apart(first, last);
  const [scale, turn] = span ? [apart(from, to) / span, angleTo(from, to) - angleTo(first, last)] : [1, 0];
  return (point) => rounded(offset(from, angleTo(first, point) + turn, apart(first, point) * scale));
}
