import { smoothed, type Line } from '../../../geometry/lines';
import { boundsOf, depthIn, encloses, heartOf } from '../../../geometry/outlines';
import { angleTo, apart, between, offset, type Point } from '../../../geometry/points';
import { scatter } from '../../../ui/scatter';
import { pathOf } from './camera';

/** One tree, peak or floe. `luck` is its own fixed number from 0 to 1. */
interface Seed extends Point {
  size: number;
  luck: number;
}

/** An outline as a pen would draw it: a little uneven, and without corners. */
export function coastOf(outline: Line): string {
  const uneven = outline.flatMap((point, index) => {
    const next = outline[(index + 1) % outline.length] ?? point;
    const sway = (share: number): Point =>
      offset(
        between(point, next, share),
        angleTo(point, next) + Math.PI / 2,
        (scatter(index, share) - 0.5) * Math.min(1, apart(point, next) * 0.16),
      );
    return [point, sway(0.33), sway(0.66)];
  });
  return pathOf(smoothed(smoothed([...uneven, ...uneven.slice(0, 2)]).slice(1, -1)).slice(1, -1), true);
}

/** About `most` to the box round an outline, but no fewer than `across` to its shorter side. In rows, from the north. */
function sow(outline: Line, most: number, across: number): Seed[][] {
  const { west, east, south, north } = boundsOf(outline);
  const [width, height] = [east - west, north - south];
  const even = Math.sqrt((width * height) / most);
  const size = Math.max(even, Math.min(Math.min(width, height) / across, 2.4), Math.max(width, height) / 200);
  if (!size) return [];
  return Array.from({ length: Math.ceil(height / (size * 0.6)) }, (_, row) =>
    Array.from({ length: Math.ceil(width / size) + 1 }, (_, column) => {
      const index = row * 131 + column;
      return {
        x: west + (column + (row % 2) / 2 + (scatter(index, 1) - 0.5) * 0.6) * size,
        y: north - (row + 0.5 + (scatter(index, 2) - 0.5) * 0.5) * size * 0.6,
        size,
        luck: scatter(index, 3),
      };
    }).filter((seed) => encloses(outline, seed)),
  ).filter((row) => row.length);
}

/** A closed shape, from pairs of offsets east and north of each seed in units of its size. */
function stamp(seeds: readonly Seed[], shape: (luck: number) => number[][], closed = true): string {
  return seeds
    .map(({ x, y, size, luck }) =>
      pathOf(
        shape(luck).map(([east = 0, north = 0]) => ({ x: x + east * size, y: y + north * size })),
        closed,
      ),
    )
    .join('');
}

/** A path, its colour, and that of a line round it. Later ones lie in front. */
export type Shape = [path: string, colour: string, edge?: string];

/** In hundredths of its width, with the summit leaning by `lean`. */
// prettier-ignore
const PEAK = {
  body: (lean: number) => [[-64, -20], [-42, 8 + lean], [-34, 6 + lean], [-20, 32], [lean, 60], [17, 36], [25, 34 - lean], [44, 2], [64, -20], [10, -26]],
  shade: (lean: number) => [[lean, 60], [17, 36], [25, 34 - lean], [44, 2], [64, -20], [10, -26], [18, -10], [3, 6], [10, 22], [-1, 38]],
  cap: (lean: number) => [[lean, 60], [-20, 32], [-27, 19], [-16, 25], [-12, 10], [-4, 23], [3, 6], [10, 22], [-1, 38]],
};

function peakRow(peaks: readonly Seed[]): Shape[] {
  const part = (shape: (lean: number) => number[][]): string =>
    stamp(peaks, (luck) => shape(scatter(luck, 8) * 14 - 7).map((pair) => pair.map((value) => value / 100)));
  return [
    [part(PEAK.body), 'var(--rock-lit)', 'var(--rock-shade)'],
    [part(PEAK.shade), 'var(--rock-shade)'],
    [part(PEAK.cap), 'var(--snowcap)'],
  ];
}

/** Peaks rise towards the middle of a range, and a range about as long as it is broad has one summit over them all. */
export function peaksIn(outline: Line): Shape[] {
  const rows = sow(outline, 260, 3.6).map((row) =>
    row.map((seed) => {
      const inland = Math.min(1, depthIn(outline, seed) / seed.size);
      return { ...seed, size: seed.size * (0.42 + inland * 0.3 + seed.luck * 0.45) };
    }),
  );
  const { west, east, south, north } = boundsOf(outline);
  const heart = heartOf(outline);
  const depth = depthIn(outline, heart);
  if (depth < Math.max(east - west, north - south) / 3) return rows.flatMap(peakRow);
  const summit = { ...heart, y: heart.y - depth * 0.1, size: depth * 1.45, luck: 0.5 };
  const inFront = ({ y }: Seed): boolean => y < summit.y - depth * 0.25;
  const behind = rows.map((row) => row.filter((peak) => !inFront(peak)));
  return [...behind, [summit], ...rows.map((row) => row.filter(inFront))].flatMap(peakRow);
}

// prettier-ignore
const FIR_SIDE = [[0, 0.62], [0.17, 0.28], [0.08, 0.28], [0.28, -0.08], [0.04, -0.08], [0.04, -0.2], [0, -0.2]];

export function treesIn(outline: Line): Shape[] {
  const trees = sow(outline, 90, 6)
    .flat()
    .filter(({ luck }) => luck > 0.08)
    .map((seed) => ({ ...seed, size: seed.size * (0.8 + seed.luck * 0.35) }));
  return [
    [stamp(trees, () => FIR_SIDE.map(([east = 0, north = 0]) => [-east, north])), 'var(--fir)'],
    [stamp(trees, () => FIR_SIDE), 'var(--fir-shade)'],
  ];
}

/** Floes crowd the shore, and thin out to sea. */
export function floesIn(outline: Line): Shape[] {
  const floes = sow(outline, 1500, 8)
    .flat()
    .filter((seed, index) => {
      const out = depthIn(outline, seed) / seed.size;
      return out > 0.4 && scatter(index, 4) < 0.15 + 1.6 / (1 + out);
    });
  const shard = (luck: number): number[][] =>
    [0, 1, 2, 3, 4, 5].map((corner) => {
      const reach = (0.1 + luck * 0.3) * (0.65 + scatter(corner, luck * 9) * 0.5);
      const angle = ((corner + scatter(corner, luck * 7) * 0.6) * Math.PI) / 3;
      return [Math.cos(angle) * reach * 1.2, Math.sin(angle) * reach * 0.75];
    });
  return [[stamp(floes, shard), 'var(--floe)']];
}

export function crevassesIn(outline: Line): Shape[] {
  const cracks = sow(outline, 900, 6)
    .flat()
    .filter((seed) => seed.luck > 0.6 && depthIn(outline, seed) > seed.size * 0.5);
  // prettier-ignore
  const crack = (luck: number): number[][] => [[0.1, luck * 0.6], [-0.07, 0.15], [-0.02, -0.1], [-0.12, -luck * 0.55], [0.05, -0.12], [0, 0.14]];
  return [[stamp(cracks, crack), 'var(--crevasse)']];
}

/** Hairlines in the ice of a lake. */
export function cracksIn(outline: Line): string {
  const cracks = sow(outline, 60, 4)
    .flat()
    .filter((seed) => seed.luck > 0.35 && depthIn(outline, seed) > seed.size * 0.45);
  // prettier-ignore
  return stamp(cracks, (luck) => [[-0.35, luck * 0.2 - 0.1], [-0.1, 0.02], [0.05, -0.06], [0.32, 0.2 - luck * 0.3]], false);
}

/** The side of the square that the drifts repeat in, in their own units. */
export const DRIFT_TILE = 240;

export const DRIFTS = Array.from({ length: 9 }, (_, index) => {
  const x = 6 + (index % 3) * 74 + scatter(index, 5) * 44;
  const y = 10 + Math.floor(index / 3) * 76 + scatter(index, 6) * 60;
  const [drift, tuft] = ['q10 -9 19 -5q7 3 15 4m-15 -4q-1 4 -5 6', 'l-2 -4m5 4v-6m3 6l2 -4m4 5h5m-21 0h4'];
  return `M${x} ${y}${index % 3 === Math.floor(index / 3) ? tuft : drift}`;
}).join('');
