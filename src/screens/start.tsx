import { RouterProvider } from '@tanstack/react-router';
import { StrictMode, type ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { connectToWorker } from '../app/own-engine';
import { isPlayersWindow } from '../app/players';
import type { Spawned } from '../app/spawn';
import { receive } from '../app/store';
import type { Snapshot } from '../engine/views/snapshot';
import { keepFocus } from '../ui/focus';
import { dropSecondTaps } from '../ui/hand';
import { dialogCount } from '../ui/modal';
import { isolateRightToLeft } from '../ui/right-to-left';
import { makeRouter } from './router';

const SETTLE_MS = 300;

/** With no worker, the page is a players' window or a guest of the laptop. `left` is the still's snapshot. */
export async function start(root: HTMLElement, worker: Spawned | null, left: Snapshot | null): Promise<void> {
  const draw = (page: ReactElement): void => {
    keepFocus();
    dropSecondTaps(dialogCount);
    isolateRightToLeft();
    createRoot(root).render(<StrictMode>{page}</StrictMode>);
  };
  if (!worker && !isPlayersWindow()) return draw((await import('./link/guest-page')).guestPage());
  if (worker) connectToWorker(worker);
  if (left) receive(left);
  const router = makeRouter();
  // React's first drawing takes the still away, so it must be the whole screen.
  await router.load();
  draw(<RouterProvider router={router} />);
  if (!worker) return;

  // These wait until the first screen has had the device to itself.
  setTimeout(() => {
    void import('../app/updates').then(({ watchForUpdates }) => watchForUpdates());
    void import('../app/link/table').then(({ watchForTable }) => watchForTable());
  }, SETTLE_MS);
}
