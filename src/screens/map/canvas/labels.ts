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

/** Beside its point, or over or under it. A corner seat would leave the words adrift, so the point is always in line with some of them. */
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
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

/** Whether a label could be read as another marker's. One over or under its own is the more easily mistaken. */
function seemsToName(box: Box, other: Box, own: Wanted): boolean {
  const reach = box.y === own.y ? own.gap : 4 * own.gap;
  return (
    Math.hypot(other.x - own.x, other.y - own.y) > own.gap &&
    collide({ ...box, width: box.width + reach }, other)
  );
}

function seatsFor({ x, y, width, height, gap }: Wanted): Box[] {
  if (!gap)
    return NUDGES.map(([east, south]) => ({ x: x + east * width, y: y + south * height, width, height }));
  return SIDES.map(([east, south]) => ({
    x: x + east * (south ? Math.max(0, width / 2 - gap) : width / 2 + gap),
    y: y + south * (height / 2 + gap),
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
    const seats = seatsFor(label).filter(fits);
    const plain =
      label.gap && index < FUSSY
        ? seats.filter((box) => !markers.some((other) => seemsToName(box, other, label)))
        : [];
    const seat = plain.find((box) => !inked.some((dot) => collide(box, dot))) ?? plain[0] ?? seats[0];
    if (!seat) return [];
    taken.push(seat);
    return { ...label, ...seat };
  });
}
