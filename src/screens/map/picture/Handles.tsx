import { useState, type PointerEvent, type ReactElement } from 'react';
import { run } from '../../../app/engine';
import { apart, type Point } from '../../../geometry/points';
import type { MapPlace } from '../../../views/map/screen';
import { toMiles, toPixel, type Camera } from '../canvas/camera';
import { takeUp } from '../tool';

/** In pixels: a handle's reach, and the least that counts as a drag. */
const RADIUS = 20;
const SLIP = 4;

interface Drag {
  place: MapPlace;
  /** Where the pointer went down, and where the place has been taken to, both in pixels. */
  grip: Point;
  now: Point;
}

/** A ring round each place, by which it is dragged. The rest of the map still pans. */
export function Handles({ camera, places }: { camera: Camera; places: readonly MapPlace[] }): ReactElement {
  const [drag, setDrag] = useState<Drag | null>(null);
  const pixelOf = ({ position }: MapPlace): Point => toPixel(camera, position);

  /** Rings overlap in a crowd, so the nearest place is taken and not the topmost ring. */
  function take({
    currentTarget,
    pointerId,
    clientX: x,
    clientY: y,
    isPrimary,
    button,
  }: PointerEvent<SVGGElement>): void {
    if (!isPrimary || button) return;
    const pointer = new DOMPoint(x, y).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    const [place] = places.toSorted((a, b) => apart(pixelOf(a), pointer) - apart(pixelOf(b), pointer));
    if (!place) return;
    currentTarget.setPointerCapture(pointerId);
    setDrag({ place, grip: { x, y }, now: pixelOf(place) });
  }

  function carried({ place, grip }: Drag, { clientX, clientY }: PointerEvent): Point {
    const { x, y } = pixelOf(place);
    return { x: x + clientX - grip.x, y: y + clientY - grip.y };
  }

  function carry(event: PointerEvent): void {
    if (drag && event.currentTarget.hasPointerCapture(event.pointerId))
      setDrag({ ...drag, now: carried(drag, event) });
  }

  async function drop(event: PointerEvent): Promise<void> {
    if (!drag || !event.isPrimary) return;
    // Not `drag.now`, which on a slow device is some moves behind the finger.
    const [{ place }, now] = [drag, carried(drag, event)];
    const isTap = apart(now, pixelOf(place)) < SLIP;
    takeUp({ kind: 'drag', place: isTap ? place.id : null });
    if (!isTap) await run({ type: 'movePlace', place: place.id, position: toMiles(camera, now) });
    setDrag((latest) => (latest?.place === place ? null : latest));
  }

  const ring = ({ x, y }: Point): string =>
    `M${x - RADIUS} ${y}a${RADIUS} ${RADIUS} 0 1 0 ${2 * RADIUS} 0a${RADIUS} ${RADIUS} 0 1 0 ${-2 * RADIUS} 0`;
  const rings = places.map(pixelOf).map(ring).join('');
  const from = drag && pixelOf(drag.place);
  return (
    <g
      data-handle
      className="pointer-events-auto cursor-grab"
      fill="var(--ice-fill)"
      stroke="var(--ice-fill)"
      onPointerDown={take}
      onPointerMove={carry}
      onPointerUp={(event) => void drop(event)}
      onClick={(event) => event.stopPropagation()}
      onPointerCancel={() => setDrag(null)}
    >
      <path d={rings} fill="none" stroke="var(--land)" strokeWidth={3.5} opacity={0.6} />
      <path d={rings} fillOpacity={0.15} strokeWidth={1.5} />
      {drag && from && (
        <>
          <path
            d={`M${from.x} ${from.y}L${drag.now.x} ${drag.now.y}`}
            strokeWidth={2}
            strokeDasharray="4 5"
          />
          <path d={ring(drag.now)} fillOpacity={0.35} strokeWidth={3} />
          <circle
            cx={drag.now.x}
            cy={drag.now.y}
            r={4}
            fill="var(--ink)"
            stroke="var(--land)"
            strokeWidth={2}
          />
        </>
      )}
    </g>
  );
}
