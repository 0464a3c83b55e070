import { Link2, Unplug } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useGuest } from '../../app/link/guest';
import { Empty } from '../../ui/Card';
import { SLOW, TROUBLES } from './words';

/** A whole page with one thing to say. */
export function Notice({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <main aria-live="polite" className="grid min-h-dvh place-items-center p-4">
      <h1 className="sr-only">Coldtrail</h1>
      <Empty icon={Link2} title={title}>
        {children}
      </Empty>
    </main>
  );
}

/** Why a guest has nothing to show. */
export function Waiting(): ReactElement {
  const line = useGuest((guest) => guest.line);
  const { title, advice } =
    line === 'open'
      ? { title: 'No campaign is open on the laptop', advice: 'Open one there, and it appears here.' }
      : TROUBLES[line];
  return (
    <Notice title={title}>
      <p>{advice}</p>
    </Notice>
  );
}

const PATIENCE_MS = 3000;

/** A browser can put the laptop's tab to sleep while its socket stays open. */
function useIsOverdue(): boolean {
  const isWaiting = useGuest(({ taps }) => taps > 0);
  const [isOverdue, setOverdue] = useState(false);
  useEffect(() => {
    if (!isWaiting) return;
    const timer = setTimeout(setOverdue, PATIENCE_MS, true);
    return () => {
      clearTimeout(timer);
      setOverdue(false);
    };
  }, [isWaiting]);
  return isOverdue;
}

/** Says that what is on the screen may be stale. As a popover it can stand above an open dialog. */
export function LinkDown({ className = '' }: { className?: string }): ReactElement | false {
  const { line, taps } = useGuest();
  const isOverdue = useIsOverdue();
  const trouble = line === 'open' ? isOverdue && SLOW : TROUBLES[line];
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    ref.current?.togglePopover(true);
  }, [trouble]);
  return (
    trouble && (
      <div
        ref={ref}
        popover="manual"
        role="alert"
        className={`pointer-events-none inset-x-2 top-2 bottom-auto mx-auto flex items-center gap-3 rounded-2xl border-2 border-warn bg-card px-4 py-2 text-ink shadow-2xl ${className}`}
      >
        <Unplug size="1.5em" className="shrink-0 text-warn" />
        <p className="leading-tight">
          <b className="block">{trouble.title}</b>
          <span className="text-[0.9em]">
            {trouble.advice} {taps > 0 && 'Your tap is waiting.'}
          </span>
        </p>
      </div>
    )
  );
}
