import { useId, type ReactElement, type ReactNode, type SVGProps } from 'react';
import type { Line } from '../../../geometry/lines';
import type { ChartLeg } from '../../../views/map/chart';
import { toPixel, type Camera } from './camera';
import { DRIFT_TILE, DRIFTS } from './scenery';

/** What is inside is drawn in miles, with `y` running south as `pathOf` has it, and grows as the map is zoomed. */
export function Ground({
  camera: { k, x, y },
  children,
}: {
  camera: Camera;
  children: ReactNode;
}): ReactElement {
  return <g transform={`translate(${x} ${y}) scale(${k})`}>{children}</g>;
}

export function Snow({ camera: { k, x, y, width, height } }: { camera: Camera }): ReactElement {
  const id = useId();
  const scale = k / 2 ** Math.round(Math.log2(k));
  return (
    <>
      <pattern
        id={id}
        width={DRIFT_TILE}
        height={DRIFT_TILE}
        patternUnits="userSpaceOnUse"
        patternTransform={`translate(${x} ${y}) scale(${scale})`}
      >
        <path d={DRIFTS} fill="none" stroke="var(--drift)" opacity={0.7} />
      </pattern>
      <rect x={-width} y={-height} width={3 * width} height={3 * height} fill={`url(#${id})`} />
    </>
  );
}

interface StrokeProps extends Omit<SVGProps<SVGPathElement>, 'd'> {
  camera: Camera;
  lines: readonly Line[];
}

/** Lines whose width and dashes are in pixels. */
export function Stroke({ camera, lines, ...pen }: StrokeProps): ReactElement {
  const pixels = (line: Line): string[] =>
    line.map((point) => toPixel(camera, point)).map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`);
  const path = lines.map((line) => (line.length > 1 ? `M${pixels(line).join('L')}` : '')).join('');
  return <path d={path} fill="none" {...pen} />;
}

/** Dashes, in widths of the line, so that terrain is never told by colour alone. */
const DASHES: Record<ChartLeg['terrain'], number[]> = { road: [], tundra: [2.2, 2], mountain: [0.01, 1.8] };

interface LegsProps {
  camera: Camera;
  legs: readonly ChartLeg[];
  colour: string;
  width: number;
}

export function Legs({ camera, legs, colour, width }: LegsProps): ReactElement {
  const linesOf = (some: readonly ChartLeg[]): Line[] => some.map(({ line }) => line);
  return (
    <>
      <Stroke
        camera={camera}
        lines={linesOf(legs)}
        stroke="var(--land)"
        strokeWidth={width + 3}
        opacity={0.75}
      />
      {Object.entries(DASHES).map(([terrain, dashes]) => (
        <Stroke
          key={terrain}
          camera={camera}
          lines={linesOf(legs.filter((leg) => leg.terrain === terrain))}
          stroke={colour}
          strokeWidth={width}
          strokeDasharray={dashes.map((dash) => dash * width).join(' ') || undefined}
        />
      ))}
    </>
  );
}
