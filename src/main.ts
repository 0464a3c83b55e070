import { isPlayersWindow } from './app/players';
import { spawn } from './app/spawn';
import { isLaptop } from './link/laptop';
import './ui/theme.css';

// A campaign kept under a network address is stranded when that address changes, so the DM must ask for that.
const query = new URLSearchParams(location.search);
const isOnNetwork = location.protocol === 'http:' && !isLaptop(location.hostname);
const isGuest = query.has('link') || (isOnNetwork && !query.has('alone'));

const root = document.getElementById('root') as HTMLElement;
const isOwn = !isGuest && !isPlayersWindow();

// This file stays tiny, so that the worker loads the rules while the page is still loading React.
const worker = isOwn ? spawn() : null;
void import('./screens/start').then(({ start }) => start(root, worker));
