import { expect, test } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { freePort, holdPort } from './ports.js';

// Has the server report the address that it really bound, so that no other interface need be tried.
const REPORT_ADDRESS = `data:text/javascript,${encodeURIComponent(`
  import { subscribe } from 'node:diagnostics_channel';
  subscribe('http.server.request.start', ({ server }) => process.send(server.address().address));
`)}`;

function start(...args) {
  return spawn(
    process.execPath,
    ['--import', 'tsx', '--import', REPORT_ADDRESS, 'src/server/main.ts', ...args],
    {
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    },
  );
}

async function failureOf(server) {
  let said = '';
  server.stderr.on('data', (text) => (said += text));
  const [code] = await once(server, 'close');
  return { code, said };
}

test('the server prints its address, and serves the app at --port to this machine only', async () => {
  const port = await freePort();
  const server = start('--port', port);
  try {
    expect(String(await once(server.stdout, 'data'))).toContain(`http://localhost:${port}`);
    const bound = once(server, 'message');
    expect(await (await fetch(`http://127.0.0.1:${port}/`)).text()).toContain('<title>Coldtrail</title>');
    expect((await bound)[0]).toBe('127.0.0.1');
    expect((await fetch(`http://127.0.0.1:${port}/package.json`)).status).toBe(404);
  } finally {
    server.kill();
  }
});

test('with --table the server listens beyond this machine', async () => {
  const port = await freePort();
  const server = start('--port', port, '--table');
  try {
    expect(String(await once(server.stdout, 'data'))).toContain('The table link is on');
    const bound = once(server, 'message');
    expect((await (await fetch(`http://127.0.0.1:${port}/link`)).json()).addresses).toEqual(
      expect.any(Array),
    );
    expect((await bound)[0]).toBe('0.0.0.0');
  } finally {
    server.kill();
  }
});

test('the server says that a port is taken, and stops', async () => {
  const { port, release } = await holdPort();
  const failure = await failureOf(start('--port', String(port)));
  await release();
  expect(failure).toEqual({ code: 1, said: expect.stringContaining(`Port ${port} is taken`) });
});

for (const [args, said] of [
  [['--port', 'many'], 'from 1 to 65535'],
  [['--port', '65536'], 'from 1 to 65535'],
  [['--prot', '1'], 'Usage'],
  [['--address', 'laptop.test'], 'needs --table'],
  [['--table', '--address', 'laptop.test:80'], 'with no port'],
]) {
  test(`the server refuses ${args.join(' ')}`, async () => {
    expect(await failureOf(start(...args))).toEqual({ code: 1, said: expect.stringContaining(said) });
  });
}
