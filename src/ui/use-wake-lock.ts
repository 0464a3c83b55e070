import { useEffect } from 'react';

/** Keeps the screen on. The browser lets go whenever the page is hidden, and may refuse, as on a low battery. */
export function useWakeLock(): void {
  useEffect(() => {
    // It is missing on plain HTTP.
    if (!('wakeLock' in navigator)) return;
    let held: Promise<WakeLockSentinel | null> | undefined;
    const release = (): void => void held?.then((lock) => lock?.release());
    const hold = (): void => {
      release();
      held = document.hidden ? undefined : navigator.wakeLock.request('screen').catch(() => null);
    };
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      release();
    };
  }, []);
}
