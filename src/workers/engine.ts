import { expose } from 'comlink';
import { Engine, type Outcome } from '../engine/engine';
import { Database } from '../storage/database';
import { prefetchViews, type Screen, type Snapshot } from '../views/snapshot';

class EngineWorker extends Engine {
  /** Takes a lock and names it. No event tells a page that its worker has been killed, but the lock comes free. */
  lifeline(): Promise<string | null> {
    const name = `worker ${Math.random()}`;
    if (!isSecureContext) return Promise.resolve(null);
    return new Promise((resolve) => {
      navigator.locks.request(name, () => new Promise(() => resolve(name))).catch(() => resolve(null));
    });
  }

  /** The commands are fetched while the page draws its first screen. A failure is left for a tap to meet. */
  override async show(id: string, screen: Screen): Promise<Outcome<Snapshot>> {
    const shown = await super.show(id, screen);
    void Promise.allSettled([import('../engine/steps'), import('../engine/edit-commands')]);
    return shown;
  }
}

const tabs = new BroadcastChannel('coldtrail');
const engine = new EngineWorker(new Database(), (id) => tabs.postMessage(id));
tabs.onmessage = (event: MessageEvent<string>) => engine.changedElsewhere(event.data);
let isPlaying = false;
// On the same port as the answers, so that the page hears both in the order that they were made.
engine.listen((news) => {
  postMessage({ news });
  // The first news is that of a first action saved.
  if (!isPlaying) void prefetchViews();
  isPlaying = true;
});
// The campaign is read while the page is still loading its own script.
addEventListener(
  'message',
  ({ data }: MessageEvent<{ open?: string }>) => data.open && engine.open(data.open),
);
expose(engine);

export type { EngineWorker };
