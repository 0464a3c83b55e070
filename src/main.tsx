import { RouterProvider } from '@tanstack/react-router';
import { StrictMode, type ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { connect } from './app/engine';
import { isPlayersWindow } from './app/players';
import { startWorker } from './app/worker';
import { isLaptop } from './link/laptop';
import { makeRouter } from './screens/router';
import './ui/theme.css';

function draw(page: ReactElement): void {
  const root = document.getElementById('root');
  if (root) createRoot(root).render(<StrictMode>{page}</StrictMode>);
}

// A campaign kept under a network address would be stranded when that address changed.
const isGuest =
  new URLSearchParams(location.search).has('link') ||
  (location.protocol === 'http:' && !isLaptop(location.hostname));

if (isPlayersWindow()) draw(<RouterProvider router={makeRouter()} />);
else if (isGuest) void import('./screens/link/guest-page').then(({ guestPage }) => draw(guestPage()));
else {
  connect(startWorker());
  draw(<RouterProvider router={makeRouter()} />);
  // Both wait until the first dashboard has had the network to itself.
  addEventListener('load', () => {
    void import('./app/updates').then(({ watchForUpdates }) => watchForUpdates());
    void import('./app/link/table').then(({ watchForTable }) => watchForTable());
  });
}
