import type { RunnerView, SlideView } from '../../../views/hazards/slide';

export interface Point {
  x: number;
  y: number;
}

/** One scale for both directions, in pixels to the foot. */
export interface Frame {
  width: number;
  height: number;
  scale: number;
  at: (along: number, below: number) => Point;
}

const TOKEN = 48;
const MARGIN = { side: 28, top: 16, bottom: 100 };
const SPARE_FEET = 40;

/** Takes in the slide, the line of march and every member. */
export function frameOf(slide: SlideView, runners: RunnerView[], width: number, height: number): Frame {
  const half = slide.widthFeet / 2 + SPARE_FEET;
  const alongs = [slide.centre - half, slide.centre + half, ...runners.map((runner) => runner.along)];
  const belows = [0, slide.front - slide.lengthFeet, slide.front, ...runners.map((runner) => runner.below)];
  const [left, right] = [Math.min(...alongs), Math.max(...alongs)];
  const [top, bottom] = [Math.min(...belows), Math.max(...belows)];
  const room = height - MARGIN.top - MARGIN.bottom;
  const scale = Math.min((width - 2 * MARGIN.side) / (right - left), room / (bottom - top));
  return {
    width,
    height,
    scale,
    at: (along, below) => ({
      x: width / 2 + (along - (left + right) / 2) * scale,
      y: MARGIN.top + room / 2 + (below - (top + bottom) / 2) * scale,
    }),
  };
}

export interface Pin {
  runner: RunnerView;
  place: Point;
  token: Point;
}

/** Members stand closer together than fingers can tell apart, so each token takes the free spot nearest its place. */
export function pinsOf(runners: RunnerView[], { width, height, at }: Frame): Pin[] {
  const [columns, rows] = [Math.floor(width / TOKEN), Math.floor(height / TOKEN)];
  const places = runners.map((runner) => ({ runner, place: at(runner.along, runner.below) }));
  const taken: Point[] = [];
  const pins = places.map(({ runner, place }): Pin => {
    const spots = Array.from({ length: columns * rows }, (_, i) => ({
      x: (width - (columns - 1) * TOKEN) / 2 + (i % columns) * TOKEN,
      y: ((place.y + TOKEN / 2) % TOKEN) + TOKEN / 2 + Math.floor(i / columns) * TOKEN,
    })).filter(
      ({ x, y }) =>
        y < height - TOKEN / 2 && !taken.some((other) => Math.hypot(other.x - x, other.y - y) < TOKEN - 1),
    );
    const cost = ({ x, y }: Point): number =>
      Math.abs(x - place.x) + (y > place.y + 1 ? 4 : 12) * Math.abs(y - place.y - TOKEN);
    const [token = place] = spots.toSorted((a, b) => cost(a) - cost(b));
    taken.push(token);
    return { runner, place, token };
  });
  // Within a row the tokens keep their members' order, so that no two threads cross.
  return [...new Set(taken.map(({ y }) => y))].flatMap((y) => {
    const row = pins.filter(({ token }) => token.y === y).toSorted((a, b) => a.place.x - b.place.x);
    const xs = row.map(({ token }) => token.x).toSorted((a, b) => a - b);
    return row.map((pin, index) => ({ ...pin, token: { x: xs[index] ?? 0, y } }));
  });
}
