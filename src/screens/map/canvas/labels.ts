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

/** For a label that sits on its point, in its own widths and heights. */
const NUDGES = [
  [0, 0],
  [0, 1],
  [0, -1],
  [0.3, 0],
  [-0.3, 0],
  [0, 2],
  [0, -2],
] as const;

/** Only so many of the labels are worth the time of steering clear of lines. */
const FUSSY = 30;

function collide(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height;
}

function holds(frame: Box, box: Box): boolean {
  return (
    Math.abs(frame.x - box.x) * 2 <= frame.width - box.width &&
    Math.abs(frame.y - box.y) * 2 <= frame.height - box.height
  );
}

/** Whether a label would sit as near another marker as its own. */
function seemsToName(box: Box, other: Box, own: Wanted): boolean {
  return (
    Math.hypot(other.x - own.x, other.y - own.y) > own.gap &&
    collide({ ...box, width: box.width + own.gap }, other)
  );
}

function seatsFor({ x, y, width, height, gap }: Wanted): Box[] {
  if (!gap)
    return NUDGES.map(([east, south]) => ({ x: x + east * width, y: y + south * height, width, height }));
  return SIDES.map(([east, south]) => ({
    x: x + east * gap + (Math.sign(east) * width) / 2,
    y: y + south * gap + (Math.sign(south) * height) / 2,
    width,
    height,
  }));
}

/**
 * Seats each label, the most important first, where it touches no marker and no other label, and if it can inside the
 * frame and off the `inked` points of lines. One that finds no room is left out until the map is zoomed in.
 */
export function placeLabels<T extends Wanted>(
  wanted: readonly T[],
  markers: readonly Box[],
  frame: Box,
  inked: readonly Box[] = [],
): T[] {
  const taken = [...markers];
  return wanted.flatMap((label, index) => {
    const reach = { ...label, width: 3 * (label.width + label.gap), height: 5 * (label.height + label.gap) };
    const near = taken.filter((other) => collide(reach, other));
    const inView = holds(frame, { ...label, width: 0, height: 0 });
    const fits = (box: Box): boolean =>
      (inView ? holds(frame, box) : !collide(frame, box)) && !near.some((other) => collide(box, other));
    const isClear = (box: Box): boolean =>
      !inked.some((dot) => collide(box, dot)) && !markers.some((other) => seemsToName(box, other, label));
    const seats = seatsFor(label).filter(fits);
    const seat = (label.gap && index < FUSSY && seats.find(isClear)) || seats[0];
    if (!seat) return [];
    taken.push(seat);
    return { ...label, ...seat };
  });
}
