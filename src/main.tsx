import { RouterProvider } from '@tanstack/react-router';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { connect } from './app/engine';
import { startWorker } from './app/worker';
import { makeRouter } from './screens/router';
import './ui/theme.css';

connect(startWorker());

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <RouterProvider router={makeRouter()} />
    </StrictMode>,
  );
}

// Caching the app for offline use waits until the first dashboard has had the network to itself.
addEventListener('load', () => void import('./app/updates').then(({ watchForUpdates }) => watchForUpdates()));
