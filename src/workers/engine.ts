import { expose } from 'comlink';
import { Engine } from '../engine/engine';
import { Database } from '../storage/database';

const tabs = new BroadcastChannel('coldtrail');
const engine = new Engine(new Database(), (id) => tabs.postMessage(id));
tabs.onmessage = (event: MessageEvent<string>) => engine.changedElsewhere(event.data);
expose(engine);
