import {
  useImperativeHandle,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  type Ref,
} from 'react';
import { apart, type Point } from '../../../geometry/points';
import type { Chart, Mark } from '../../../views/map/chart';
import { roundLength, toMiles, toPixel, type Camera, type Size } from './camera';
import { Borders, Country } from './Country';
import { Ground, Legs, Snow, Stroke } from './layers';
import './map.css';
import { Marks } from './Marks';
import { OVERSCAN, useCamera, type Controls } from './use-camera';
import type { Box } from './labels';

export interface MapCanvasProps {
  chart: Chart;
  /** Its accessible name. */
  label: string;
  /** With it the map pans and zooms. It is given the spot, and the place under the finger if there is one. */
  onPick?: (point: Point, place: Mark | undefined) => void;
  /** Takes the place of the drawn country, and leaves only the borders of its regions. */
  backdrop?: (camera: Camera) => ReactNode;
  /** Drawn over the routes and under the markers. */
  layers?: (camera: Camera) => ReactNode;
  /** Beside the chart's own. */
  marks?: readonly Mark[];
  /** Where the screen lays things of its own over the map. */
  covered?: (size: Size) => Box[];
  controls?: Ref<Controls>;
  className?: string;
}

const FINGER_PIXELS = 20;
const PICKABLE: readonly Mark['kind'][] = ['town', 'place', 'spot'];
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOMS: Record<string, number> = { '+': 1.5, '=': 1.5, '-': 1 / 1.5 };

function ScaleBar({ camera: { k, width }, unit }: { camera: Camera; unit: Chart['unit'] }): ReactElement {
  const length = roundLength((Math.min(120, width / 4) / k) * unit.perMile);
  return (
    <p className="pointer-events-none absolute bottom-1.5 left-1.5 rounded-md bg-(--land)/80 px-1.5 pt-0.5 pb-1 text-[11px] leading-tight font-medium text-ink">
      <span>
        {+length.toPrecision(1)} {unit.name}
      </span>
      <span
        className="block h-1.5 border-2 border-t-0 border-ink"
        style={{ width: (length / unit.perMile) * k }}
      />
    </p>
  );
}

function Sheet({
  camera,
  chart,
  backdrop,
  layers,
  marks = [],
  covered,
  onPick,
}: MapCanvasProps & { camera: Camera }): ReactElement {
  const [width, height] = [camera.width * (1 + 2 * OVERSCAN), camera.height * (1 + 2 * OVERSCAN)];
  const [left, top] = [-camera.width * OVERSCAN, -camera.height * OVERSCAN];
  const scaleBar = { x: 50, y: camera.height - 18, width: 100, height: 26 };
  const sheet = {
    'aria-hidden': true,
    viewBox: `${left} ${top} ${width} ${height}`,
    style: { left, top, width, height },
  };
  // The country is a layer of its own, so that a tap does not have the browser paint it again.
  return (
    <>
      <svg {...sheet} className="absolute max-w-none">
        {backdrop ? backdrop(camera) : <Snow camera={camera} />}
        <Ground camera={camera}>
          {backdrop ? <Borders regions={chart.regions} /> : <Country regions={chart.regions} />}
        </Ground>
      </svg>
      <svg {...sheet} className={`absolute max-w-none ${onPick ? 'will-change-transform' : ''}`}>
        <Legs camera={camera} legs={chart.routes} colour="var(--road)" width={1.75} />
        <Stroke
          camera={camera}
          lines={chart.trails}
          stroke="var(--ice-fill)"
          strokeWidth={6}
          opacity={0.35}
        />
        <Legs camera={camera} legs={chart.courses} colour="var(--ice-fill)" width={3} />
        {layers?.(camera)}
        <Marks
          camera={camera}
          marks={[...marks, ...chart.marks]}
          covered={[scaleBar, ...(covered?.(camera) ?? [])]}
          lines={[...chart.courses, ...chart.routes].map(({ line }) => line)}
        />
      </svg>
    </>
  );
}

/** Draws a chart. It knows nothing of the campaign, so any screen that has a chart can show it. */
export function MapCanvas(props: MapCanvasProps): ReactElement {
  const { chart, label, onPick, controls: ref, className = '' } = props;
  const [frame, setFrame] = useState<HTMLElement | null>(null);
  const [sheet, setSheet] = useState<HTMLElement | null>(null);
  const controls = useCamera(frame, sheet, chart.home, !onPick);
  const { camera, live, panBy, zoomBy } = controls;
  useImperativeHandle(ref, () => controls);

  function pick(pixel: Point): void {
    const now = live();
    const reach = (mark: Mark): number => apart(toPixel(now, mark.position), pixel);
    const near = chart.marks.filter((mark) => PICKABLE.includes(mark.kind) && reach(mark) < FINGER_PIXELS);
    onPick?.(toMiles(now, pixel), near.sort((a, b) => reach(a) - reach(b))[0]);
  }

  function onClick({ currentTarget, clientX, clientY }: MouseEvent): void {
    const { left, top } = currentTarget.getBoundingClientRect();
    pick({ x: clientX - left, y: clientY - top });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, zoom, step] = [ARROWS[event.key], ZOOMS[event.key], event.shiftKey ? 8 : 40];
    if (arrow) panBy(arrow[0] * step, arrow[1] * step);
    else if (zoom) zoomBy(zoom);
    else if (event.key === 'Enter' || event.key === ' ') pick({ x: live().width / 2, y: live().height / 2 });
    else return;
    event.preventDefault();
  }

  const handling = onPick && {
    role: 'application',
    tabIndex: 0,
    'aria-description': 'Arrow keys pan, plus and minus zoom, and Enter picks the spot in the middle.',
    'data-repeats': true,
    onClick,
    onKeyDown,
  };
  return (
    <div
      ref={setFrame}
      role="img"
      aria-label={label}
      dir="ltr"
      className={`map group relative isolate overflow-clip -outline-offset-2 select-none ${onPick ? 'cursor-crosshair touch-none' : ''} ${className}`}
      {...handling}
    >
      {/* A still map is inert, so that opening a dialog does not have the browser restyle every peak and tree. */}
      <div
        ref={setSheet}
        inert={!onPick}
        className={`pointer-events-none absolute origin-top-left ${onPick ? 'will-change-transform' : ''}`}
      >
        {camera && <Sheet {...props} camera={camera} />}
      </div>
      {camera && <ScaleBar camera={camera} unit={chart.unit} />}
      <svg
        aria-hidden
        viewBox="-16 -16 32 32"
        className="absolute inset-0 m-auto hidden size-8 group-focus-visible:block"
      >
        <path d="M-15 0h10M15 0h-10M0 -15v10M0 15v-10" stroke="var(--ink)" strokeWidth={2} />
      </svg>
    </div>
  );
}
