import { createHashHistory, createRootRoute, createRouter, RouterProvider } from '@tanstack/react-router';
import { wrap } from 'comlink';
import { createRoot } from 'react-dom/client';
import { create } from 'zustand';

// The least that an app on Coldtrail's libraries can do: one number, kept by a worker in IndexedDB.
const worker = wrap(new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }));
const useHour = create(() => ({ hour: 0 }));
const show = (hour) => useHour.setState({ hour });

function Dashboard() {
  return (
    <main>
      <time role="timer">{useHour((state) => state.hour)}</time>
      <button aria-label="Travel 1 hour" onClick={() => worker.step(1).then(show)}>
        +
      </button>
      <button aria-label="Undo" onClick={() => worker.step(-1).then(show)}>
        −
      </button>
    </main>
  );
}

const routeTree = createRootRoute({ component: Dashboard, beforeLoad: () => worker.open().then(show) });
const router = createRouter({ routeTree, history: createHashHistory() });
createRoot(document.getElementById('root')).render(<RouterProvider router={router} />);
