import { RouterProvider } from '@tanstack/react-router';
import { StrictMode, type ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { isActing } from '../app/engine';
import { connectToWorker } from '../app/own-engine';
import { isPlayersWindow } from '../app/players';
import type { Spawned } from '../app/spawn';
import { useApp } from '../app/store';
import { afterPaint } from '../ui/after-paint';
import { keepFocus } from '../ui/focus';
import { dropSecondTaps } from '../ui/second-taps';
import { makeRouter } from './router';

/** With no worker, the page is a players' window or a guest of the laptop. */
export async function start(root: HTMLElement, worker: Spawned | null): Promise<void> {
  const draw = (page: ReactElement): void => {
    keepFocus();
    dropSecondTaps(() => (isActing() ? Infinity : useApp.getState().changedAt));
    createRoot(root).render(<StrictMode>{page}</StrictMode>);
  };
  if (!worker && !isPlayersWindow()) return draw((await import('./link/guest-page')).guestPage());
  if (worker) connectToWorker(worker);
  const router = makeRouter();
  const drawn = new Promise((resolve) => router.subscribe('onRendered', resolve));
  draw(<RouterProvider router={router} />);
  if (!worker) return;

  // These wait until the first screen has had the device to itself.
  await drawn.then(afterPaint);
  void import('../app/updates').then(({ watchForUpdates }) => watchForUpdates());
  void import('./link/watch').then(({ watchTheTable }) => watchTheTable());
}
