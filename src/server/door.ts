import { STATUS_CODES, type IncomingMessage, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { MOST_BYTES, PROTOCOL, ROLES } from '../link/terms';
import { Allowance } from '../link/allowance';
import { deviceOf, hasOurHost, isFromLaptop, isFromOurPage, passOf } from './callers';
import { Peer, type Kind } from './peer';
import { Relay } from './relay';

const KINDS: Kind[] = ['owner', ...ROLES];
const MOST_ADDRESSES = 1000;

function socketsOf(kind: Kind): WebSocketServer {
  return new WebSocketServer({
    noServer: true,
    maxPayload: MOST_BYTES[kind],
    handleProtocols: () => PROTOCOL,
  });
}

function slam(socket: Duplex, status: number): void {
  socket.on('error', () => socket.destroy());
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () =>
    socket.destroy(),
  );
}

/** Decides who may open a socket, and as what. */
export function openDoor(server: Server, address?: string): void {
  const relay = new Relay();
  const sockets = {
    owner: socketsOf('owner'),
    remote: socketsOf('remote'),
    players: socketsOf('players'),
    phone: socketsOf('phone'),
  };
  const knocks = new Map<string, Allowance>();

  function mayKnock(from: string): boolean {
    if (knocks.size > MOST_ADDRESSES) knocks.clear();
    const allowance = knocks.get(from) ?? new Allowance(60, 5);
    knocks.set(from, allowance);
    return allowance.spend(1);
  }

  server.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    const from = request.socket.remoteAddress ?? '';
    const kind = KINDS.find((name) => request.url === `/link/${name}`);
    if (!kind) return slam(socket, 404);
    if (!hasOurHost(request, address) || !isFromOurPage(request)) return slam(socket, 403);
    if (kind === 'owner' && !isFromLaptop(request)) return slam(socket, 403);
    if (!mayKnock(from)) return slam(socket, 429);
    if (kind === 'owner')
      return sockets.owner.handleUpgrade(request, socket, head, (ws) =>
        relay.welcomeOwner(new Peer(kind, ws)),
      );

    const pass = passOf(request);
    const refusal = relay.refusalOf(kind, pass);
    // A page cannot read why an upgrade failed, so a refusal is a close code, on a socket of the smallest size.
    sockets[refusal ? 'players' : kind].handleUpgrade(request, socket, head, (ws) => {
      const peer = new Peer(kind, ws);
      if (refusal) peer.close(refusal);
      else relay.seat(peer, pass, { role: kind, device: deviceOf(request), address: from });
    });
  });
}
