import { Check, RefreshCw, X } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { useOffline } from '../../app/offline';
import { report, useApp } from '../../app/store';
import { Button } from '../../ui/Button';
import { Bar } from '../../ui/Gauges';

const TOAST =
  'pointer-events-auto flex max-w-xl items-center gap-2 rounded-2xl border bg-card py-1 pr-1 pl-4 shadow-2xl';

/** A job that ends sooner than this shows nothing. */
const PATIENCE_MS = 400;

/** As a popover it can stand above an open dialog. */
function LongJob(): ReactElement | null {
  const job = useApp((state) => state.job);
  const isWorking = !!job;
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!isWorking) return;
    const timer = setTimeout(() => ref.current?.showPopover(), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [isWorking]);
  const percent = Math.round((job?.share ?? 0) * 100);
  return (
    job && (
      <div
        ref={ref}
        popover="manual"
        role="progressbar"
        aria-label={job.doing}
        aria-valuenow={percent}
        className="inset-x-2 top-auto bottom-24 mx-auto w-72 rounded-2xl border-2 border-accent bg-card px-4 py-3 text-ink shadow-2xl"
      >
        <p className="mb-2 flex justify-between font-medium">
          {job.doing} <span className="text-muted tabular-nums">{percent}%</span>
        </p>
        <Bar share={job.share} tone="good" />
      </div>
    )
  );
}

function Complaint({
  text,
  look,
  onDismiss,
}: {
  text: string;
  look: string;
  onDismiss: () => void;
}): ReactElement {
  return (
    <div role="alert" className={`${TOAST} ${look}`}>
      <span className="line-clamp-6 py-2">{text}</span>
      <Button label="Dismiss" text="" icon={X} look="quiet" onClick={onDismiss} />
    </div>
  );
}

export function Toasts(): ReactElement {
  const problem = useApp((state) => state.problem);
  const warning = useApp((state) => state.warning);
  const applyUpdate = useApp((state) => state.applyUpdate);
  const hasStrip = useApp(({ snapshot }) => !!snapshot?.groups);
  const isJustKept = useOffline(({ keeping }) => keeping === 'just-kept');
  return (
    <div
      className={`pointer-events-none fixed inset-x-2 z-10 flex flex-col items-center gap-2 ${hasStrip ? 'top-40 lg:top-31' : 'top-18'}`}
    >
      {problem && <Complaint text={problem} look="border-bad" onDismiss={() => report(null)} />}
      {warning && (
        <Complaint text={warning} look="border-warn" onDismiss={() => useApp.setState({ warning: null })} />
      )}
      {applyUpdate && (
        <div role="status" className={TOAST}>
          A new version is ready.
          <Button label="Update now" icon={RefreshCw} onClick={applyUpdate} />
          <Button label="Later" look="quiet" onClick={() => useApp.setState({ applyUpdate: null })} />
        </div>
      )}
      {isJustKept && (
        <div role="status" className={`${TOAST} pointer-events-none! py-2.5! pr-4!`}>
          <Check size={18} className="text-good" />
          Coldtrail is ready to work offline.
        </div>
      )}
      <LongJob />
    </div>
  );
}
