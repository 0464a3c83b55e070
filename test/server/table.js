import { once } from 'node:events';
import { WebSocket } from 'ws';
import { CLOSED } from '../../src/link/terms';
import { pack, unpack } from '../../src/link/wire';
import { createSite } from '../../src/server/site';

export const TOKENS = { players: 'a'.repeat(32), remote: 'b'.repeat(32), phone: 'e'.repeat(32) };

/** The real server, on a free loopback port. */
export async function startSite(options = {}) {
  const server = createSite({ folder: 'public', table: true, address: 'laptop.test', ...options });
  const sockets = new Set();
  server.on('connection', (socket) => sockets.add(socket));
  await once(server.listen(options.port ?? 0, '127.0.0.1'), 'listening');
  return {
    port: server.address().port,
    async stop() {
      for (const socket of sockets) socket.destroy();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

let pages = 0;

/** A socket as a page would open it. `closed` gives the reason, or the HTTP status if it never opened. */
export function dial(site, kind, { token, build = 'one', page = ++pages, host, origin, from } = {}) {
  host ??= `${kind === 'owner' ? 'localhost' : 'laptop.test'}:${site.port}`;
  const pass = token ? [`token.${token}`, `build.${build}`, `page.${page}`] : [];
  const socket = new WebSocket(`ws://127.0.0.1:${site.port}/link/${kind}`, ['coldtrail', ...pass], {
    headers: { host, ...(origin === null ? {} : { origin: origin ?? `http://${host}` }) },
    localAddress: from,
  });
  const heard = [];
  const pongs = () => heard.filter(({ type }) => type === 'pong');
  socket.on('message', (data, isBinary) => heard.push(unpack(isBinary ? data : String(data))));
  const opened = new Promise((resolve) => socket.on('open', resolve));
  const closed = new Promise((resolve) => {
    socket.on('error', ({ message }) => resolve(Number(/response: (\d+)/.exec(message)?.[1])));
    socket.on('close', (code) => resolve(Object.keys(CLOSED).find((why) => CLOSED[why] === code) ?? code));
  });
  const client = {
    socket,
    opened,
    closed,
    send: (message) => socket.send(pack(message)),
    /** All that the server has sent so far: a pong comes behind everything sent before it. */
    async heard() {
      if (socket.readyState === WebSocket.OPEN) {
        client.send({ type: 'ping' });
        const wanted = pongs().length + 1;
        while (pongs().length < wanted) await once(socket, 'message');
        return heard.filter(({ type }) => type !== 'pong');
      }
      return heard;
    },
  };
  return client;
}

export async function joined(site, kind, options) {
  const client = dial(site, kind, { token: TOKENS[kind], ...options });
  await client.opened;
  return client;
}

export async function openTable(site, more = {}) {
  const owner = await joined(site, 'owner');
  owner.send({ type: 'open', tokens: TOKENS, build: 'one', takeOver: false, ...more });
  return owner;
}
