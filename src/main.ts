import { isPlayersWindow } from './app/players';
import { recall } from './app/remembered';
import { spawn } from './app/spawn';
import { isLaptop } from './link/laptop';
import './ui/theme.css';

// A campaign kept under a network address is stranded when that address changes, so the DM must ask for that.
const query = new URLSearchParams(location.search);
const isOnNetwork = location.protocol === 'http:' && !isLaptop(location.hostname);
const isGuest = query.has('link') || (isOnNetwork && !query.has('alone'));

const isOwn = !isGuest && !isPlayersWindow();

// This file stays tiny and runs ahead of the style sheet, so that the worker loads the rules and the campaign while
// the page is still loading React.
const worker = isOwn ? spawn() : null;
worker?.worker.postMessage({ open: recall('campaign') });
const code = query.get('link') === 'phone' ? import('./screens/phone/start') : import('./screens/start');
addEventListener('load', () => {
  void code.then(({ start }) => start(document.getElementById('root') as HTMLElement, worker));
});
