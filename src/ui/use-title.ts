import { useEffect } from 'react';

const APP = 'Coldtrail';

/** Names the screen in the browser's tab and history. */
export function useTitle(screen: string): void {
  useEffect(() => {
    document.title = `${screen} · ${APP}`;
    return () => {
      document.title = APP;
    };
  }, [screen]);
}
