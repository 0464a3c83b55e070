import { CatchBoundary, Outlet } from '@tanstack/react-router';
import { useCallback, type ReactElement } from 'react';
import { closeDialog, useDialogs } from '../../app/dialogs';
import { report, useApp } from '../../app/store';
import { CloseContext } from '../../ui/Dialog';
import { Toasts } from './Toasts';

const Nothing = (): null => null;

/** A dialog that crashes closes, and takes nothing else with it. */
function Opened({ dialog }: { dialog: ReactElement }): ReactElement {
  const close = useCallback(() => closeDialog(dialog), [dialog]);
  return (
    <CatchBoundary
      getResetKey={() => 0}
      errorComponent={Nothing}
      onCatch={(error) => {
        close();
        report(`That could not be shown. ${(error as Error).message}`);
      }}
    >
      <CloseContext value={close}>{dialog}</CloseContext>
    </CatchBoundary>
  );
}

function Dialogs(): ReactElement[] {
  return useDialogs(({ open }) => open).map((dialog) => <Opened key={dialog.key} dialog={dialog} />);
}

/** Dialogs take the accent of the screen beneath them. */
function Overlays(): ReactElement {
  return (
    <div data-phase={useApp(({ snapshot }) => snapshot?.screen)}>
      <Dialogs />
      <Toasts />
    </div>
  );
}

export function Root(): ReactElement {
  return (
    <>
      <Outlet />
      <Overlays />
    </>
  );
}
