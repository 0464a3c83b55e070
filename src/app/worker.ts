import { wrap, type Remote } from 'comlink';
import type { Engine } from '../engine/engine';

export function startWorker(): Remote<Engine> {
  return wrap<Engine>(new Worker(new URL('../workers/engine.ts', import.meta.url), { type: 'module' }));
}
