import { useRef, useState, type PointerEvent, type ReactElement, type ReactNode } from 'react';
import type { Point } from './frame';

/** A finger that moves less than this is tapping. */
const SLOP = 6;

interface Props {
  label: string;
  at: Point;
  className: string;
  /** Each gives how far it has been dragged. */
  onDrag: (by: Point | null) => void;
  onDrop: (by: Point) => Promise<unknown>;
  /** Also the keyboard's way of moving it. */
  onTap: () => void;
  children: ReactNode;
}

export function Draggable({ label, at, className, onDrag, onDrop, onTap, children }: Props): ReactElement {
  const start = useRef<Point | null>(null);
  const dragged = useRef(false);
  const [by, setBy] = useState<Point | null>(null);

  function show(offset: Point | null): void {
    setBy(offset);
    onDrag(offset);
  }
  function move({ clientX, clientY }: PointerEvent): void {
    if (!start.current) return;
    const offset = { x: clientX - start.current.x, y: clientY - start.current.y };
    dragged.current ||= Math.hypot(offset.x, offset.y) > SLOP;
    if (dragged.current) show(offset);
  }
  function release(dropped: boolean): void {
    start.current = null;
    if (dropped && by) void onDrop(by).then(() => show(null));
    else show(null);
  }

  return (
    <button
      type="button"
      aria-label={label}
      aria-haspopup="dialog"
      className={`absolute flex size-11 -translate-1/2 cursor-grab touch-none items-center justify-center rounded-full select-none ${className}`}
      style={{ left: at.x + (by?.x ?? 0), top: at.y + (by?.y ?? 0) }}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        start.current = { x: event.clientX, y: event.clientY };
        dragged.current = false;
      }}
      onPointerMove={move}
      onPointerUp={() => release(true)}
      onPointerCancel={() => release(false)}
      // A click from the keyboard has no count of presses.
      onClick={({ detail }) => (!dragged.current || !detail) && onTap()}
    >
      {children}
    </button>
  );
}
