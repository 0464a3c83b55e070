import type { CSSProperties, ReactElement } from 'react';
import type { Chart, Mark } from '../../../views/map/chart';
import { toPixel, type Camera } from './camera';
import { placeLabels, type Box } from './labels';
import { OVERSCAN } from './use-camera';

const EDGED = { stroke: 'var(--land)', strokeWidth: 2, paintOrder: 'stroke' };

interface Kind {
  /** In pixels. Labels keep outside it. */
  radius: number;
  glyph: ReactElement | null;
  font: { size: number; weight: number; spacing?: number; slanted?: true };
  ink: string;
}

const SMALL = { size: 12, weight: 500 };

/** In the order in which their labels are given room. They are drawn in the reverse order. */
const KINDS: Record<Mark['kind'], Kind> = {
  pin: {
    radius: 12,
    glyph: (
      <>
        <circle r={11} fill="none" stroke="var(--land)" strokeWidth={6} />
        <circle r={11} fill="none" stroke="var(--ink)" strokeWidth={2.5} />
      </>
    ),
    font: { size: 13, weight: 700 },
    ink: 'var(--ink)',
  },
  group: {
    radius: 11,
    glyph: (
      <>
        <circle r={15} fill="var(--ice-fill)" opacity={0.25} />
        <circle r={7.5} fill="var(--ice-fill)" stroke="var(--snowcap)" strokeWidth={2.5} />
      </>
    ),
    font: { size: 13, weight: 700 },
    ink: 'var(--ice)',
  },
  town: {
    radius: 8,
    glyph: (
      <>
        <circle r={13} fill="var(--lamp)" opacity={0.13} />
        <path d="M-6.5 5.5v-7l3.5 -4.5l3.5 4.5v1l2.5 -3l3.5 4v5z" fill="var(--lamp)" {...EDGED} />
      </>
    ),
    font: { size: 13, weight: 600 },
    ink: 'var(--ink)',
  },
  mover: {
    radius: 8,
    glyph: <path d="M0 -8l7.5 13h-15z" fill="var(--bad-fill)" {...EDGED} />,
    font: { size: 12, weight: 600 },
    ink: 'var(--bad)',
  },
  night: {
    radius: 8,
    glyph: (
      <>
        <circle r={8} fill="var(--violet)" {...EDGED} />
        <path d="M0.5 -4.6a4.6 4.6 0 1 0 4 5.2a3.7 3.7 0 0 1 -4 -5.2z" fill="var(--land)" />
      </>
    ),
    font: SMALL,
    ink: 'var(--violet)',
  },
  waypoint: {
    radius: 5,
    glyph: <circle r={4.5} fill="var(--ink)" {...EDGED} />,
    font: SMALL,
    ink: 'var(--ink)',
  },
  place: {
    radius: 6,
    glyph: <path d="M0 -6l5.5 6l-5.5 6l-5.5 -6z" fill="var(--ink)" {...EDGED} />,
    font: SMALL,
    ink: 'var(--ink)',
  },
  spot: {
    radius: 4,
    glyph: <circle r={3} fill="var(--muted)" {...EDGED} />,
    font: SMALL,
    ink: 'var(--muted)',
  },
  land: { radius: 0, glyph: null, font: { size: 13, weight: 500, spacing: 2.5 }, ink: 'var(--land-ink)' },
  water: {
    radius: 0,
    glyph: null,
    font: { size: 12, weight: 500, spacing: 0.8, slanted: true },
    ink: 'var(--water-ink)',
  },
  distance: { radius: 0, glyph: null, font: { size: 11, weight: 500 }, ink: 'var(--road)' },
};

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

function styleOf({ font, ink }: Kind, kind: Mark['kind']): CSSProperties {
  return {
    fill: ink,
    fontSize: font.size,
    fontWeight: font.weight,
    letterSpacing: font.spacing,
    ...(font.slanted && { fontStyle: 'italic' }),
    ...(kind === 'water' && { stroke: 'var(--water)', strokeWidth: 2.5 }),
  };
}

function Glyph({ mark: { kind, cache, secret }, x, y }: { mark: Mark; x: number; y: number }): ReactElement {
  return (
    <g transform={`translate(${x.toFixed(1)} ${y.toFixed(1)})`}>
      {KINDS[kind].glyph}
      {secret && <circle r={10} fill="none" stroke="var(--muted)" strokeDasharray="2 3" />}
      {cache && <path d="M2 -12h9v3h-9zm1 4h7v4.5h-7z" fill="var(--good-fill)" {...EDGED} />}
    </g>
  );
}

/** Markers and names keep their size at any zoom. Labels keep clear of the `covered` boxes too. */
export function Marks({
  camera,
  marks,
  covered,
}: {
  camera: Camera;
  marks: Chart['marks'];
  covered: readonly Box[];
}): ReactElement {
  const { width, height, k } = camera;
  const frame = { x: width / 2, y: height / 2, width, height };
  const drawn = marks
    .map((mark) => ({ mark, ...toPixel(camera, mark.position) }))
    .filter(
      ({ x, y }) =>
        Math.abs(x - frame.x) < width * (0.5 + OVERSCAN) && Math.abs(y - frame.y) < height * (0.5 + OVERSCAN),
    )
    .sort((a, b) => ORDER.indexOf(a.mark.kind) - ORDER.indexOf(b.mark.kind));
  const markers = drawn.filter(({ mark }) => KINDS[mark.kind].glyph);
  const wanted = drawn.flatMap(({ mark, x, y }) => {
    const { radius, font } = KINDS[mark.kind];
    const text = shortened(mark.label);
    const box = { x, y, width: widthOf(text, font) + 4, height: font.size + 3 };
    const room = (mark.span ?? Infinity) * k;
    return text && box.width < room ? { ...box, gap: radius && radius + 4.5, text, kind: mark.kind } : [];
  });
  const boxes = markers.map(({ mark, x, y }) => {
    const size = 2 * KINDS[mark.kind].radius;
    return { x, y, width: size, height: size };
  });
  return (
    <>
      {markers.toReversed().map((marker) => (
        <Glyph key={`${marker.mark.kind} ${marker.mark.id}`} {...marker} />
      ))}
      {placeLabels(wanted, [...boxes, ...covered], frame).map(({ x, y, text, kind }, index) => (
        <text key={index} x={x} y={y} style={styleOf(KINDS[kind], kind)}>
          {text}
        </text>
      ))}
    </>
  );
}
