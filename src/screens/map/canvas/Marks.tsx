import { memo, type ReactElement } from 'react';
import { segmentsOf, type Line } from '../../../geometry/lines';
import { apart, between, type Point } from '../../../geometry/points';
import type { Mark } from '../../../views/map/chart';
import { toPixel, type Camera } from './camera';
import { placeLabels, type Box, type Wanted } from './labels';
import { EDGED, KINDS, type Kind } from './mark-kinds';
import { OVERSCAN } from './use-camera';

/** A mark at its pixel, and how large it is drawn. */
interface Marker extends Point {
  mark: Mark;
  scale: number;
}

interface Label extends Wanted {
  id: string;
  text: string;
  kind: Mark['kind'];
}

/** Places and nights nearer each other than this are drawn small. */
const CROWDED_PIXELS = 26;
const SHRINKS: readonly Mark['kind'][] = ['town', 'place', 'night'];
/** A group is a ring round whatever it stands at. */
const BENEATH: readonly Mark['kind'][] = ['night', 'group'];
const INK_PIXELS = 12;
const MOST_INK = 1500;

const ORDER = Object.keys(KINDS);
const LONGEST_LABEL = 30;

const ruler = new OffscreenCanvas(1, 1).getContext('2d');
const widths = new Map<string, number>();

function widthOf(text: string, { size, weight, spacing = 0 }: Kind['font']): number {
  const key = `${size} ${weight} ${text}`;
  if (ruler && !widths.has(key)) {
    ruler.font = `${weight} ${size}px Inter, sans-serif`;
    ruler.fontKerning = 'none';
    widths.set(key, ruler.measureText(text).width);
  }
  return (widths.get(key) ?? 0) + spacing * text.length;
}

function shortened(label: string): string {
  const letters = [...label.slice(0, 2 * LONGEST_LABEL + 2)];
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join('')}…` : label;
}

function markersOf(camera: Camera, marks: readonly Mark[], scale: number): Marker[] {
  const { width, height } = camera;
  const rank = ({ kind, foremost }: Mark): number => (foremost ? -1 : ORDER.indexOf(kind));
  const near = marks
    .map((mark) => ({ mark, ...toPixel(camera, mark.position) }))
    .filter(({ x, y }) => Math.max(Math.abs(x / width - 0.5), Math.abs(y / height - 0.5)) < 0.5 + OVERSCAN)
    .sort((a, b) => rank(a.mark) - rank(b.mark));
  const crowd = near.filter(({ mark }) => SHRINKS.includes(mark.kind));
  return near.map((one) => {
    const jostled =
      SHRINKS.includes(one.mark.kind) &&
      crowd.some((other) => other !== one && apart(one, other) < CROWDED_PIXELS * scale);
    return { ...one, scale: jostled ? scale * 0.65 : scale };
  });
}

function labelFor({ mark, x, y, scale: own }: Marker, k: number, scale: number): Label[] {
  const { radius, font } = KINDS[mark.kind];
  const text = shortened(mark.label);
  const width = (widthOf(text, font) + 4) * scale;
  if (!text || width > (mark.span ?? Infinity) * k) return [];
  const gap = radius && radius * own + 2 * scale;
  return [{ x, y, width, height: (font.size + 3) * scale, gap, text, id: mark.id, kind: mark.kind }];
}

/** Points along the lines, where they are in the frame. */
function inkOf(camera: Camera, lines: readonly Line[]): Box[] {
  const dots: Box[] = [];
  for (const [a, b] of lines.flatMap((line) => segmentsOf(line.map((point) => toPixel(camera, point))))) {
    const count = Math.min(80, Math.ceil(apart(a, b) / INK_PIXELS));
    for (let index = 0; index < count && dots.length < MOST_INK; index++) {
      const { x, y } = between(a, b, index / count);
      if (x > 0 && y > 0 && x < camera.width && y < camera.height) dots.push({ x, y, width: 0, height: 0 });
    }
  }
  return dots;
}

const Glyph = memo(function Glyph({ mark: { kind, cache, secret }, x, y, scale }: Marker): ReactElement {
  return (
    <g transform={`translate(${x.toFixed(1)} ${y.toFixed(1)}) scale(${scale})`}>
      {KINDS[kind].glyph}
      {secret && <circle r={10} fill="none" stroke="var(--muted)" strokeDasharray="2 3" />}
      {cache && <path d="M2 -12h9v3h-9zm1 4h7v4.5h-7z" fill="var(--good-fill)" {...EDGED} />}
    </g>
  );
});

const Name = memo(function Name({
  x,
  y,
  width,
  height,
  text,
  kind,
  scale,
}: Label & { scale: number }): ReactElement {
  const { font, ink } = KINDS[kind];
  const style = {
    fill: ink,
    fontSize: font.size * scale,
    fontWeight: font.weight,
    letterSpacing: (font.spacing ?? 0) * scale,
    ...(font.slanted && { fontStyle: 'italic', strokeOpacity: 0.45 }),
  };
  return (
    <>
      {(kind === 'distance' || kind === 'land') && (
        <rect
          x={x - width / 2 - 2}
          y={y - height / 2}
          width={width + 4}
          height={height}
          rx={height / 2}
          fill="var(--land)"
          opacity={0.85}
        />
      )}
      <text x={x} y={y} style={style}>
        {text}
      </text>
    </>
  );
});

interface Props {
  camera: Camera;
  marks: readonly Mark[];
  /** What lies over the map, which labels keep out of. */
  covered: readonly Box[];
  /** What labels keep off if they can. */
  lines: readonly Line[];
}

/** Markers and names keep their size at any zoom, and grow with the frame, so that a television can be read across a room. */
export function Marks({ camera, marks, covered, lines }: Props): ReactElement {
  const { width, height, k } = camera;
  const scale = Math.min(1.7, Math.max(height < 200 ? 0.85 : 1, Math.min(width / 1000, height / 680)));
  const all = markersOf(camera, marks, scale);
  const markers = all.filter(({ mark }) => KINDS[mark.kind].glyph);
  const boxes = markers.map(({ mark, x, y, scale: own }) => {
    const size = 2 * KINDS[mark.kind].radius * own;
    return { x, y, width: size, height: size };
  });
  // A place that a group stands at is named from outside the group's ring.
  const rings = markers.filter(({ mark }) => mark.kind === 'group' || mark.kind === 'pin');
  const wanted = all
    .flatMap((marker) => labelFor(marker, k, scale))
    .map((label) =>
      label.gap && rings.some((ring) => apart(ring, label) < 4) ? { ...label, gap: 17 * scale } : label,
    );
  const frame = { x: width / 2, y: height / 2, width, height };
  const isBeneath = ({ mark }: Marker): number => Number(BENEATH.includes(mark.kind));
  return (
    <>
      {markers
        .toReversed()
        .sort((a, b) => isBeneath(b) - isBeneath(a))
        .map((marker) => (
          <Glyph key={`${marker.mark.kind} ${marker.mark.id}`} {...marker} />
        ))}
      {placeLabels(wanted, [...boxes, ...covered], frame, inkOf(camera, lines)).map((label) => (
        <Name key={`${label.kind} ${label.id}`} {...label} scale={scale} />
      ))}
    </>
  );
}
