import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { freePort } from '../browser/ports.js';
import { program } from './programs.js';

const KEYS = { Control: '\uE009', Enter: '\uE007', Escape: '\uE00C' };

/** WebKitGTK over plain WebDriver, on a screen of its own, as the driver that dm.js describes. */
export async function webkit(downloads) {
  const port = await freePort();
  const command = [program(['WebKitWebDriver'], 'webkit2gtk-driver'), `--port=${port}`];
  const server = spawn(program(['xvfb-run'], 'xvfb'), ['-a', '-s', '-screen 0 1280x1024x24', ...command], {
    detached: true,
    stdio: 'ignore',
    // With no folder for downloads, the browser saves them in the home folder.
    env: { ...process.env, HOME: downloads },
  });
  // The screen, the driver and the browser are one process group.
  const stop = () => process.kill(-server.pid);
  process.once('exit', stop);

  let address = `http://127.0.0.1:${port}`;
  async function send(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(address + path, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(30_000),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  }
  const perform = (type, actions) => send('/actions', { actions: [{ id: type, type, actions }] });
  const stroke = (type) => (key) => ({ type, value: KEYS[key] ?? key });
  const chord = (...keys) => [...keys.map(stroke('keyDown')), ...keys.toReversed().map(stroke('keyUp'))];

  await expect(() => send('/status')).toPass({ timeout: 20_000 });
  const { sessionId, capabilities } = await send('/session', { capabilities: {} });
  address += `/session/${sessionId}`;
  await send('/window/rect', { width: 1180, height: 860 });
  const tabs = [await send('/window')];
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    open: (url) => send('/url', { url }),
    reload: () => send('/refresh', {}),
    run: (script, ...args) => send('/execute/sync', { script: `return (${script})(...arguments)`, args }),
    click: ({ x, y }) =>
      perform('pointer', [
        // From elsewhere, or two clicks on one spot would be a double click.
        { type: 'pointerMove', x: 0, y: 0 },
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    drag: (from, to) =>
      perform('pointer', [
        { type: 'pointerMove', ...from },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerMove', ...to, duration: 100 },
        { type: 'pointerUp', button: 0 },
      ]),
    screenshot: () => send('/screenshot'),
    type: (text) =>
      perform(
        'key',
        [...text].flatMap((key) => chord(key)),
      ),
    press: (...keys) => perform('key', chord(...keys)),
    async chooseFile(path) {
      const [input] = Object.values(
        await send('/element', { using: 'css selector', value: 'input[type=file]' }),
      );
      await send(`/element/${input}/value`, { text: path });
    },
    async toTab(index) {
      // A window, because WebKit's driver leaves a new tab behind the first, where a click never lands.
      tabs[index] ??= (await send('/window/new', { type: 'window' })).handle;
      await send('/window', { handle: tabs[index] });
    },
    async close() {
      await send('', undefined, 'DELETE');
      process.off('exit', stop);
      stop();
      await once(server, 'exit');
    },
  };
}
