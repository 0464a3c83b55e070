import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom';
import { useEffectEvent, useLayoutEffect, useMemo, useState } from 'react';
import type { Point } from '../../../geometry/points';
import { framing, toPixel, ZOOM_LIMITS, type Camera, type Size } from './camera';

/** How much is drawn beyond each edge, as a share of the frame, so that a drag has something to bring in. */
export const OVERSCAN = 0.5;

export interface Controls {
  /** The camera that the layers were last drawn for; null until the frame has a size. */
  camera: Camera | null;
  /** As it is at this instant, in mid-gesture too. */
  live: () => Camera;
  panBy: (east: number, south: number) => void;
  zoomBy: (factor: number) => void;
  show: (points: readonly Point[]) => void;
  /** Pans to a point, if it is out of view. */
  reveal: (point: Point) => void;
}

/** As the library has it, except that a press on a `data-handle` drags that and not the map. */
function isGesture({ type, ctrlKey, button, target }: MouseEvent): boolean {
  return type === 'wheel' || !(ctrlKey || button || (target as Element).closest('[data-handle]'));
}

function sizeOf(frame: HTMLElement): Size {
  return { width: frame.clientWidth, height: frame.clientHeight };
}

function cameraOf(frame: HTMLElement): Camera {
  const { k, x, y } = zoomTransform(frame);
  return { k, x, y, ...sizeOf(frame) };
}

/** Slides what was drawn for `drawn` to where it belongs now. False once that no longer fills the frame, or is too blurred. */
function slide(sheet: HTMLElement, drawn: Camera, now: ZoomTransform): boolean {
  const scale = now.k / drawn.k;
  const [x, y] = [now.x - drawn.x * scale, now.y - drawn.y * scale];
  sheet.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  const fills = (shift: number, size: number): boolean =>
    shift - OVERSCAN * size * scale <= 0 && shift + (1 + OVERSCAN) * size * scale >= size;
  return scale < 2 && fills(x, drawn.width) && fills(y, drawn.height);
}

/**
 * Pans and zooms `frame`, which opens on `home`. A gesture only slides the finished `sheet`, which costs no drawing;
 * the layers are drawn again when it ends. A map that is `fixed` takes no gestures, and follows `home`.
 */
export function useCamera(
  frame: HTMLElement | null,
  sheet: HTMLElement | null,
  home: readonly Point[],
  fixed: boolean,
): Controls {
  const [camera, setCamera] = useState<Camera | null>(null);
  const behaviour = useMemo(
    () => zoom<HTMLElement, unknown>().scaleExtent(ZOOM_LIMITS).clickDistance(6).filter(isGesture),
    [],
  );
  const controls = useMemo(() => {
    const selected = frame && select(frame);
    return {
      live: () => (frame ? cameraOf(frame) : framing([], { width: 1, height: 1 })),
      panBy(east: number, south: number) {
        const k = frame ? zoomTransform(frame).k : 1;
        selected?.call(behaviour.translateBy, -east / k, -south / k);
      },
      zoomBy: (factor: number) => void selected?.call(behaviour.scaleBy, factor),
      reveal(point: Point) {
        if (!frame) return;
        const { x, y } = toPixel(cameraOf(frame), point);
        if (x < 0 || y < 0 || x > frame.clientWidth || y > frame.clientHeight)
          selected?.call(behaviour.translateTo, point.x, -point.y);
      },
      show(points: readonly Point[]) {
        if (!frame) return;
        const { k, x, y } = framing(points, sizeOf(frame));
        selected?.call(behaviour.transform, zoomIdentity.translate(x, y).scale(k));
      },
    };
  }, [frame, behaviour]);

  const onMove = useEffectEvent(({ type, transform }: D3ZoomEvent<HTMLElement, unknown>) => {
    if (!frame || (type === 'zoom' && sheet && camera && slide(sheet, camera, transform))) return;
    const now = cameraOf(frame);
    setCamera((old) => (JSON.stringify(old) === JSON.stringify(now) ? old : now));
  });
  const onResize = useEffectEvent(() => {
    if (!frame?.clientWidth) return;
    if (fixed || !camera) controls.show(home);
    else controls.panBy((camera.width - frame.clientWidth) / 2, (camera.height - frame.clientHeight) / 2);
  });

  useLayoutEffect(() => {
    if (!frame) return;
    behaviour.on('zoom end', (event: D3ZoomEvent<HTMLElement, unknown>) => onMove(event));
    if (!fixed) select(frame).call(behaviour).on('dblclick.zoom', null);
    const watcher = new ResizeObserver(() => onResize());
    watcher.observe(frame);
    return () => {
      watcher.disconnect();
      select(frame).on('.zoom', null);
    };
  }, [frame, behaviour, fixed]);
  useLayoutEffect(() => {
    if (fixed && frame?.clientWidth) controls.show(home);
  }, [fixed, frame, controls, home]);
  useLayoutEffect(() => {
    if (frame && sheet && camera) slide(sheet, camera, zoomTransform(frame));
  }, [frame, sheet, camera]);

  return { camera, ...controls };
}
