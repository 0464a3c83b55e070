import { expose } from 'comlink';
import { Engine } from '../engine/engine';
import { Database } from '../storage/database';
import { prefetchViews } from '../views/snapshot';

/** Takes a lock and names it. No event tells a page that its worker has been killed, but the lock comes free. */
function lifeline(): Promise<string | null> {
  const name = `worker ${Math.random()}`;
  if (!isSecureContext) return Promise.resolve(null);
  return new Promise((resolve) => {
    navigator.locks.request(name, () => new Promise(() => resolve(name))).catch(() => resolve(null));
  });
}

const tabs = new BroadcastChannel('coldtrail');
const engine = Object.assign(new Engine(new Database(), (id) => tabs.postMessage(id)), { lifeline });
tabs.onmessage = (event: MessageEvent<string>) => engine.changedElsewhere(event.data);
let isPlaying = false;
// On the same port as the answers, so that the page hears both in the order that they were made.
engine.listen((news) => {
  postMessage({ news });
  // The first news is that of a first action saved.
  if (!isPlaying) prefetchViews();
  isPlaying = true;
});
// The campaign is read while the page is still loading its own script.
addEventListener(
  'message',
  ({ data }: MessageEvent<{ open?: string }>) => data.open && engine.open(data.open),
);
expose(engine);

export type EngineWorker = typeof engine;
