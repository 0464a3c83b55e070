/** In pixels, by its centre. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Wanted extends Box {
  /** How far it keeps from the point that it names. With 0 it sits on the point. */
  gap: number;
}

const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [0.8, 0.8],
  [0.8, -0.8],
  [-0.8, 0.8],
  [-0.8, -0.8],
] as const;

function collide(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height;
}

function holds(frame: Box, box: Box): boolean {
  return (
    Math.abs(frame.x - box.x) * 2 <= frame.width - box.width &&
    Math.abs(frame.y - box.y) * 2 <= frame.height - box.height
  );
}

function seatsFor({ x, y, width, height, gap }: Wanted): Box[] {
  if (!gap) return [0, 1, -1, 2, -2].map((row) => ({ x, y: y + row * height, width, height }));
  return SIDES.map(([east, south]) => ({
    x: x + east * gap + (Math.sign(east) * width) / 2,
    y: y + south * gap + (Math.sign(south) * height) / 2,
    width,
    height,
  }));
}

/**
 * Seats each label, the most important first, where it touches no marker and no other label, and if it can inside the
 * frame. One that finds no room is left out until the map is zoomed in.
 */
export function placeLabels<T extends Wanted>(
  wanted: readonly T[],
  markers: readonly Box[],
  frame: Box,
): T[] {
  const taken = [...markers];
  return wanted.flatMap((label) => {
    const free = seatsFor(label).filter((box) => !taken.some((other) => collide(box, other)));
    const inView = holds(frame, { ...label, width: 0, height: 0 });
    const seat = free.find((box) => (inView ? holds(frame, box) : !collide(frame, box)));
    if (!seat) return [];
    taken.push(seat);
    return { ...label, ...seat };
  });
}
