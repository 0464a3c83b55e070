import { CatchBoundary, Outlet } from '@tanstack/react-router';
import { useCallback, type ReactElement } from 'react';
import { closeDialog, useDialogs } from '../../app/dialogs';
import { useScreens } from '../../app/screens';
import { report } from '../../app/store';
import { CloseContext, ShownContext } from '../../ui/Dialog';
import { Toasts } from './Toasts';

const Nothing = (): null => null;

/** A dialog that crashes closes, and takes nothing else with it. */
function Opened({ dialog, isShown }: { dialog: ReactElement; isShown: boolean }): ReactElement {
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
      <CloseContext value={close}>
        <ShownContext value={isShown}>{dialog}</ShownContext>
      </CloseContext>
    </CatchBoundary>
  );
}

function Dialogs(): ReactElement[] {
  const { open, coming } = useDialogs();
  return (coming ? [...open, coming] : open).map((dialog) => (
    <Opened key={dialog.key} dialog={dialog} isShown={dialog !== coming} />
  ));
}

/** Dialogs take the accent of the screen beneath them. */
function Overlays(): ReactElement {
  return (
    <div data-phase={useScreens((state) => state.showing)}>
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
