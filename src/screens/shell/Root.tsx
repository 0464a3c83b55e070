import { Outlet, useMatches } from '@tanstack/react-router';
import { RefreshCw, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { closeDialog, useDialogs } from '../../app/dialogs';
import { report, useApp } from '../../app/store';
import { Button } from '../../ui/Button';
import { CloseContext } from '../../ui/Dialog';

const TOAST =
  'pointer-events-auto flex max-w-xl items-center gap-2 rounded-2xl border bg-card py-1 pr-1 pl-4 shadow-2xl';

function Toasts(): ReactElement {
  const problem = useApp((state) => state.problem);
  const applyUpdate = useApp((state) => state.applyUpdate);
  return (
    <div className="pointer-events-none fixed inset-x-2 top-18 z-10 flex flex-col items-center gap-2">
      {problem && (
        <div role="alert" className={`${TOAST} border-bad`}>
          <span className="line-clamp-6 py-2">{problem}</span>
          <Button label="Dismiss" text="" icon={X} look="quiet" onClick={() => report(null)} />
        </div>
      )}
      {applyUpdate && (
        <div role="status" className={TOAST}>
          A new version is ready.
          <Button label="Update now" icon={RefreshCw} onClick={applyUpdate} />
          <Button label="Later" look="quiet" onClick={() => useApp.setState({ applyUpdate: null })} />
        </div>
      )}
    </div>
  );
}

function Dialogs(): ReactElement[] {
  return useDialogs((state) => state.open).map((dialog) => (
    <CloseContext key={dialog.key} value={() => closeDialog(dialog)}>
      {dialog}
    </CloseContext>
  ));
}

export function Root(): ReactElement {
  // The screen that is showing, not the address: that changes sooner, and would restyle the old screen for nothing.
  const phase = useMatches({ select: (matches) => matches.at(-1)?.pathname.slice(1) });
  return (
    <div data-phase={phase}>
      <Outlet />
      <Dialogs />
      <Toasts />
    </div>
  );
}
