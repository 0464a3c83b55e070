import { createServer, type Server } from 'node:http';
import { networkInterfaces } from 'node:os';
import type { Offer } from '../link/terms';
import { hasOurHost, isFromLaptop } from './callers';
import { openDoor } from './door';
import { filesIn } from './files';

interface SiteOptions {
  /** The built app. */
  folder: string;
  table: boolean;
  address?: string;
}

/** Home networks first: the rest are more often a VPN's or a container's. */
function lanAddresses(): string[] {
  const isHome = (address: string): number => Number(address.startsWith('192.168.'));
  return Object.values(networkInterfaces())
    .flatMap((faces) => faces ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .sort((a, b) => isHome(b) - isHome(a));
}

/** The app's files and, with `table`, the relay. It is not listening yet. */
export function createSite({ folder, table, address }: SiteOptions): Server {
  const files = filesIn(folder);
  const server = createServer((request, response) => {
    response.setHeader('Content-Security-Policy', "frame-ancestors 'none'");
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (!hasOurHost(request, address)) {
      response.writeHead(403, { 'Content-Type': 'text/plain' });
      response.end('Coldtrail does not answer to that name. Use the address that it printed or showed.');
    } else if (request.url === '/link' && isFromLaptop(request)) {
      const withPort = (name: string): string => `${name}:${request.socket.localPort}`;
      const offer: Offer = { addresses: table ? (address ? [address] : lanAddresses()).map(withPort) : null };
      response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
      response.end(JSON.stringify(offer));
    } else files(request, response);
  });
  if (table) openDoor(server, address);
  return server;
}
