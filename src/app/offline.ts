import { create } from 'zustand';

/** How far the browser has got with keeping the app. It is 'just-kept' for a few seconds, to tell the DM. */
export type Keeping = 'fetching' | 'just-kept' | 'kept' | 'failed';

export const useOffline = create<{ keeping: Keeping }>(() => ({ keeping: 'fetching' }));

const NOTICE_MS = 5000;

function set(keeping: Keeping): void {
  useOffline.setState({ keeping });
}

/** A worker activates only once it holds every file. */
export function followKeeping(registration: ServiceWorkerRegistration | null): void {
  if (registration?.active) return set('kept');
  const first = registration?.installing ?? registration?.waiting;
  if (!first) return set('failed');
  first.addEventListener('statechange', () => {
    if (first.state === 'redundant' && useOffline.getState().keeping === 'fetching') set('failed');
    if (first.state !== 'activated') return;
    set('just-kept');
    setTimeout(() => set('kept'), NOTICE_MS);
  });
}
