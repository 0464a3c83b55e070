import { run, showAgain } from '../../app/engine';
import { useApp } from '../../app/store';
import type { ShellView } from '../../views/shell';
import { useLeadOn } from './use-lead-on';

function shellNow(): ShellView | undefined {
  return useApp.getState().snapshot?.shell;
}

/** Until the open rolls are all answered, or cancelled. */
function rollsEnd(): Promise<void> {
  return new Promise((resolve) => {
    const stop = useApp.subscribe(() => {
      if (shellNow()?.question) return;
      stop();
      resolve();
    });
  });
}

/** True if it got as far as bedtime. */
async function passEvening(): Promise<boolean> {
  const began = shellNow()?.time;
  if (!(await run({ type: 'passEvening' }, 'rest'))) return false;
  if (shellNow()?.question ?? shellNow()?.notice) await showAgain();
  if (shellNow()?.question) await rollsEnd();
  return shellNow()?.time !== began && !shellNow()?.notice;
}

/** Passes what is left of the evening, and opens Rest. An evening cut short or cancelled leaves the DM where they were. */
export function useTurnIn(eveningMinutes: number): () => Promise<void> {
  const leadOn = useLeadOn();
  return () => leadOn('/rest', !eveningMinutes || passEvening());
}
