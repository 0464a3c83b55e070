import fc from 'fast-check';
import { once } from 'node:events';
import { connect } from 'node:net';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { isTaken } from '../../src/server/port';
import { holdPort } from '../browser/ports';
import { joined, openTable, startSite, TOKENS } from './table';

const SEEDED = { seed: Number(process.env.SEED ?? 15), endOnFailure: true };

let site;
const crashed = vi.fn();
beforeEach(async () => {
  site = await startSite();
  process.on('uncaughtException', crashed).on('unhandledRejection', crashed);
});
afterEach(async () => {
  await site.stop();
  process.off('uncaughtException', crashed).off('unhandledRejection', crashed);
  expect(crashed).not.toHaveBeenCalled();
});

/** Sends bytes to the test's own server, and gives all that comes back before it hangs up. */
async function answerTo(bytes) {
  const socket = connect({ port: site.port, host: '127.0.0.1' });
  let answer = '';
  socket.on('data', (data) => (answer += data)).on('error', () => undefined);
  socket.write(Buffer.from(bytes, 'latin1'));
  if (!bytes.includes('Connection: close')) socket.end();
  await new Promise((resolve) => socket.on('close', resolve));
  return answer;
}

function request(line, headers = {}) {
  const all = { Host: `localhost:${site.port}`, Connection: 'close', ...headers };
  return `${line} HTTP/1.1\r\n${Object.entries(all)
    .map(([name, value]) => `${name}: ${value}\r\n`)
    .join('')}\r\n`;
}

async function expectItServes() {
  expect(await answerTo(request('GET /icon.svg'))).toMatch(/^HTTP\/1.1 200.*<svg/s);
}

const anyOf = (...samples) => fc.oneof({ arbitrary: fc.constantFrom(...samples), weight: 4 }, fc.string());
const figure = fc.constantFrom('', '0', '2', '5', '-1', '1e99', '9'.repeat(30), 'x');
const someBytes = fc.uint8Array({ maxLength: 60 });

describe('a malformed request', () => {
  it.each(['bytes=5-2', 'bytes=--', `bytes=0-${'9'.repeat(30)}`])(
    'with the range %s gets the whole file',
    async (Range) => {
      expect(await answerTo(request('GET /icon.svg', { Range }))).toMatch(/^HTTP\/1.1 200.*<\/svg>/s);
    },
  );

  it('never stops the server', async () => {
    const line = fc.tuple(
      fc.constantFrom('GET', 'GET', 'GET', 'HEAD', 'POST', 'OPTIONS', 'BREW'),
      anyOf(
        '/icon.svg',
        '/',
        '/link',
        '//',
        '*',
        '/%',
        '/%00',
        '/%c0%af',
        '/icon.svg/x',
        '/\xff',
        '/?%',
        `/${'a'.repeat(5000)}`,
      ),
    );
    const headers = fc.record(
      {
        Range: fc.tuple(figure, figure).map(([from, to]) => `bytes=${from}-${to}`),
        'If-None-Match': fc.string(),
        'Accept-Encoding': fc.string(),
        'Content-Length': figure,
        'Transfer-Encoding': anyOf('chunked'),
        Expect: anyOf('100-continue'),
        Host: anyOf('', '[', ':', 'localhost:x', 'localhost'),
      },
      { requiredKeys: [] },
    );
    const few = fc
      .tuple(headers, fc.nat())
      .map(([all, from]) => Object.fromEntries(Object.entries(all).filter((_, i) => (from + i) % 3 === 0)));
    await fc.assert(
      fc.asyncProperty(
        line,
        few,
        async (parts, some) =>
          void (await answerTo(request(parts.join(' '), { ...some, Connection: 'keep-alive' }))),
      ),
      { ...SEEDED, numRuns: 400 },
    );
    await expectItServes();
  });

  it('for a socket, with any bytes after it, never stops the server', async () => {
    await (await openTable(site)).heard();
    const knock = fc.record({
      kind: fc.constantFrom('owner', 'remote', 'players', 'phone', 'nobody'),
      key: anyOf('dGFibGUgbGluayB0ZXN0IQ=='),
      version: anyOf('13', '13', '8', '-1'),
      offer: anyOf(
        `coldtrail, token.${TOKENS.remote}, build.one`,
        'token.',
        'a,a',
        ',',
        `token.${'\xe9'.repeat(32)}`,
      ),
      after: someBytes,
    });
    await fc.assert(
      fc.asyncProperty(knock, async ({ kind, key, version, offer, after }) => {
        const headers = {
          Connection: 'Upgrade',
          Upgrade: 'websocket',
          Origin: `http://localhost:${site.port}`,
          'Sec-WebSocket-Key': key,
          'Sec-WebSocket-Version': version,
          'Sec-WebSocket-Protocol': offer,
        };
        await answerTo(request(`GET /link/${kind}`, headers) + Buffer.from(after).toString('latin1'));
      }),
      { ...SEEDED, numRuns: 55 },
    );
    await expectItServes();
  });
});

describe('a malformed link message', () => {
  const DEEP = `${'['.repeat(20_000)}${']'.repeat(20_000)}`;
  const odd = fc.oneof(
    fc.json({ maxDepth: 2 }),
    fc.constantFrom(
      DEEP,
      '{"$number":"x"}',
      '{"$blob":1}',
      '{"$blob":{"from":0,"to":0,"type":{},"name":7}}',
      '{"__proto__":{"type":1}}',
    ),
  );
  const shaped = [
    (part) => part,
    (part) => `{"type":"open","tokens":${part},"build":"one","takeOver":true}`,
    (part) => `{"type":"remote","guest":1,"message":{"type":"reply","id":1,"value":${part}}}`,
    (part) => `{"type":"call","id":1,"campaign":"c","screen":"travel","request":${part}}`,
    (part) =>
      `{"type":"call","id":1,"campaign":"c","screen":"travel","request":{"method":"query","input":{"name":"x","input":${part}}}}`,
  ];
  const text = fc.tuple(fc.constantFrom(...shaped), odd).map(([shape, part]) => shape(part));
  const message = fc.oneof(
    text,
    text.map((json) => Buffer.from(`${json}\n`)),
    someBytes,
  );

  it.each(['owner', 'remote', 'players', 'phone'])('from %s never stops the server', async (kind) => {
    await fc.assert(
      fc.asyncProperty(message, async (data) => {
        await site.stop();
        site = await startSite();
        const owner = await openTable(site);
        await owner.heard();
        const guest = await joined(site, kind === 'owner' ? 'remote' : kind);
        const { socket, closed } = kind === 'owner' ? owner : guest;
        socket.send(data);
        socket.ping();
        await Promise.race([closed, once(socket, 'pong').catch(() => undefined)]);
        await expectItServes();
      }),
      { ...SEEDED, numRuns: 60 },
    );
  });
});

describe('the port check', () => {
  it('finds a program that listens on loopback, and nothing once it has gone', async () => {
    const { port, release } = await holdPort();
    expect(await isTaken(port)).toBe(true);
    await release();
    expect(await isTaken(port)).toBe(false);
  });
});
