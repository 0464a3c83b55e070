import type { IncomingMessage } from 'node:http';
import { isLaptop } from '../link/laptop';

function hostnameOf({ headers }: IncomingMessage): string {
  return (headers.host ?? '').toLowerCase().replace(/:\d+$/, '');
}

/** Any other name may be a stranger's, pointed at this machine to make their page its equal. */
export function hasOurHost(request: IncomingMessage, address?: string): boolean {
  const hostname = hostnameOf(request);
  return isLaptop(hostname) || hostname === request.socket.localAddress || hostname === address;
}

/** Any page on the web can open a socket to any address, but the browser says whose page it is. */
export function isFromOurPage({ headers }: IncomingMessage): boolean {
  return headers.origin === `http://${headers.host}`;
}

export function isFromLaptop(request: IncomingMessage): boolean {
  return request.socket.remoteAddress === '127.0.0.1' && isLaptop(hostnameOf(request));
}

// An iPad's Safari calls itself a Mac.
const DEVICES: [RegExp, string][] = [
  [/TV|CrKey|Tizen|Web0S/, 'TV'],
  [/iPad/, 'iPad'],
  [/iPhone/, 'iPhone'],
  [/Android.*Mobile/, 'Android phone'],
  [/Android/, 'Android tablet'],
  [/Macintosh/, 'iPad or Mac'],
  [/CrOS/, 'Chromebook'],
  [/Windows/, 'Windows device'],
  [/Linux/, 'Linux device'],
];

export function deviceOf({ headers }: IncomingMessage): string {
  return DEVICES.find(([pattern]) => pattern.test(headers['user-agent'] ?? ''))?.[1] ?? 'A device';
}

export interface Pass {
  token: string;
  build: string;
  page: string;
}

/** A browser lets a page set no header on a socket but this one. */
export function passOf({ headers }: IncomingMessage): Pass {
  const offered = (headers['sec-websocket-protocol'] ?? '').split(/\s*,\s*/);
  const part = (name: string): string =>
    offered.find((entry) => entry.startsWith(`${name}.`))?.slice(name.length + 1) ?? '';
  return { token: part('token'), build: part('build'), page: part('page') };
}
