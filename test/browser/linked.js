import { test as base, expect } from '@playwright/test';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { startSite } from '../server/table.js';
import { launchOptions } from './chromium.js';
import { dmAt } from './dm.js';

/** Stands for the network between one device and the laptop, and fails as one does. */
async function wifiTo(port) {
  const sockets = new Set();
  const wifi = { loses: null };
  const server = createServer((device) => {
    if (wifi.loses === 'everything') return device.destroy();
    const laptop = connect(port, '127.0.0.1');
    for (const [from, to, cargo] of [
      [device, laptop, 'taps'],
      [laptop, device, 'answers'],
    ]) {
      sockets.add(from);
      from.on('data', (data) => wifi.loses === cargo || to.write(data));
      from.on('error', () => to.destroy()).on('close', () => to.end());
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return Object.assign(wifi, {
    port: server.address().port,
    cut() {
      wifi.loses = 'everything';
      for (const socket of sockets) socket.destroy();
    },
    restore: () => (wifi.loses = null),
    stop: () => (wifi.cut(), server.close()),
  });
}

const CARDS = { phone: 'Players’ phones', players: 'Players’ view', remote: 'DM’s remote' };

/** The addresses under the laptop's QR codes. */
export async function codesOf(laptop) {
  await laptop.more('Players’ screens');
  await laptop.tap('Show the remote’s code');
  const codes = {};
  for (const [role, card] of Object.entries(CARDS))
    codes[role] = await laptop.card(card).locator('code').innerText();
  await laptop.tap('Close');
  return codes;
}

/** At 08:00, with 15.75 mi of road ahead in calm weather. */
async function setOut(dm) {
  await dm.startCampaign({ 'Starts in': 'Bryn Shander', Dice: 'Table rolls' });
  for (const name of ['Ada', 'Bram']) await dm.addMember(name);
  await dm.tap('Outfit for winter');
  await dm.submit('Outfit everyone');
  await dm.setWeather('Calm', 48);
  await dm.go('Travel');
  await dm.tap('Set out');
  await dm.submit('Caer-Dineval');
}

const options = launchOptions();

/** A laptop with a journey begun and the link on. Other devices reach it by a made-up name, which is no secure context. */
export const test = base.extend({
  launchOptions: [
    {
      ...options,
      args: [...options.args, '--no-proxy-server', '--host-resolver-rules=MAP laptop.test 127.0.0.1'],
    },
    { scope: 'worker' },
  ],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await startSite({ folder: 'dist' });
    await use(site);
    await site.stop();
  },
  laptop: async ({ page, site }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(`http://localhost:${site.port}/`);
    const laptop = dmAt(page);
    await setOut(laptop);
    await use(laptop);
    expect(errors).toEqual([]);
  },
  codes: ({ laptop }, use) => codesOf(laptop).then(use),
  /** Opens an address on a new device, whose snow holds still to spare the test's CPU. `messages` is all that it receives over any socket but the heartbeat. */
  scan: async ({ browser, site }, use) => {
    const [devices, errors] = [[], []];
    await use(async (address, device) => {
      const [wifi, page, messages] = [
        await wifiTo(site.port),
        await (await browser.newContext({ reducedMotion: 'reduce', ...device })).newPage(),
        [],
      ];
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('websocket', (socket) =>
        socket.on(
          'framereceived',
          ({ payload }) => payload === '{"type":"pong"}' || messages.push(String(payload)),
        ),
      );
      const open = (url) => page.goto(Object.assign(new URL(url), { port: wifi.port }).href);
      const says = (text) => expect(page.getByText(text)).toBeVisible();
      devices.push({ ...dmAt(page), wifi, messages, open, says });
      await open(address);
      return devices.at(-1);
    });
    for (const { page, wifi } of devices) await page.context().close().then(wifi.stop);
    expect(errors).toEqual([]);
  },
});

export { expect };
