import { CatchBoundary, useRouter } from '@tanstack/react-router';
import { useCallback, useEffect, useRef, type ReactElement } from 'react';
import { closeDialog, reportUnloaded, useDialogs, type OpenDialog } from '../../app/dialogs';
import { report } from '../../app/store';
import { UnansweredContext, useAnswer } from '../../app/use-answer';
import { CloseContext } from '../../ui/close-context';

const Nothing = (): null => null;

/** Calls `giveUp` when the DM presses Escape or leaves the screen. */
function useOnGoingOn(giveUp: () => void): void {
  const router = useRouter();
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent): unknown => key === 'Escape' && giveUp();
    addEventListener('keydown', onKey);
    const stop = router.subscribe('onBeforeNavigate', giveUp);
    return () => {
      removeEventListener('keydown', onKey);
      stop();
    };
  }, [router, giveUp]);
}

/**
 * A dialog shows once its code and its figures have come. If they fail to, or the DM has gone on, it is dropped, so
 * that it never opens later unasked. One that crashes closes, and takes nothing else with it.
 */
function Opened({ dialog }: { dialog: OpenDialog }): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  const close = useCallback(() => closeDialog(dialog), [dialog]);
  const dropIfUnshown = useCallback((): boolean => {
    const isUnshown = ref.current?.childElementCount === 0;
    if (isUnshown) close();
    return isUnshown;
  }, [close]);
  const onUnanswered = useCallback((why: string) => dropIfUnshown() && report(why), [dropIfUnshown]);
  useOnGoingOn(dropIfUnshown);
  const contents = useAnswer(() =>
    dialog.load().catch(() => {
      close();
      reportUnloaded();
      return null;
    }),
  );
  return (
    <div ref={ref}>
      <CatchBoundary
        getResetKey={() => 0}
        errorComponent={Nothing}
        onCatch={(error) => {
          close();
          report(`That could not be shown. ${(error as Error).message}`);
        }}
      >
        <CloseContext value={close}>
          <UnansweredContext value={onUnanswered}>{contents}</UnansweredContext>
        </CloseContext>
      </CatchBoundary>
    </div>
  );
}

export function Dialogs(): ReactElement[] {
  return useDialogs(({ open }) => open).map((dialog) => <Opened key={dialog.key} dialog={dialog} />);
}
