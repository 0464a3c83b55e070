import { wrap, type Remote } from 'comlink';
import type { Engine, News } from '../engine/engine';
import type { EngineWorker } from '../workers/engine';
import { connect, engine, receiveNews, isActing, openCampaignId, showAgain } from './engine';
import { refused } from './refused';
import { spawn, type Spawned } from './spawn';
import { report, unsavedIn, useApp } from './store';

const NO_START = 'The part of Coldtrail that runs the rules could not be started. Reload the page.';
const STOPPED = 'The browser stopped the rules for a moment. Look at the journal, and try again if need be.';
const LOST =
  'The browser stopped the rules, and all that was shown as “Not saved” is lost. This is the last saved state.';

type Methods = Record<string, (...input: unknown[]) => Promise<unknown>>;

let remote: Remote<EngineWorker> | null = null;
/** A worker that has died answers nothing, so these calls are answered for it. */
const unanswered = new Set<(outcome: unknown) => void>();

function giveUp(worker: Worker, message: string): void {
  worker.terminate();
  remote = null;
  useApp.setState({ job: null });
  for (const answer of unanswered) answer(refused(message));
  unanswered.clear();
}

async function watch({ worker, erred }: Spawned, watched: Remote<EngineWorker>): Promise<void> {
  const lock = await Promise.race([watched.lifeline(), erred.then(() => false as const)]);
  if (lock === false) return giveUp(worker, NO_START);
  if (lock === null) return;
  await navigator.locks.request(lock, () => undefined);

  const { snapshot } = useApp.getState();
  const isInDoubt = !!snapshot && (snapshot.save !== 'saved' || isActing());
  giveUp(worker, STOPPED);
  if (snapshot) await showAgain();
  useApp.setState(({ restarts }) => ({ restarts: restarts + 1 }));
  if (isInDoubt) report(snapshot.save === 'failed' ? LOST : STOPPED);
}

function adopt(spawned: Spawned): Remote<EngineWorker> {
  remote = wrap<EngineWorker>(spawned.worker);
  spawned.worker.addEventListener(
    'message',
    ({ data }: MessageEvent<{ news?: News }>) => data.news && receiveNews(data.news),
  );
  void watch(spawned, remote);
  return remote;
}

function call(method: string, input: unknown[]): Promise<unknown> {
  const methods = (remote ?? adopt(spawn())) as unknown as Methods;
  return new Promise((resolve, reject) => {
    unanswered.add(resolve);
    void methods[method]?.(...input)
      .then(resolve, reject)
      .finally(() => unanswered.delete(resolve));
  });
}

/** Connects the page to a worker of its own, and to a new one whenever the browser kills that. */
export function connectToWorker(first: Spawned): void {
  adopt(first);
  const get =
    (_: object, method: string) =>
    (...input: unknown[]) =>
      call(method, input);
  connect(new Proxy({}, { get }) as Remote<Engine>);
  addEventListener('beforeunload', (event) => unsavedIn(useApp.getState()) && event.preventDefault());
  // A tab that was asleep may have missed the news from the others.
  document.addEventListener('visibilitychange', () => {
    const id = openCampaignId();
    if (id && !document.hidden) void engine.changedElsewhere(id);
  });
}
