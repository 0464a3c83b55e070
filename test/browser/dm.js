import { test as base, expect } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { serve } from './site.js';

/** Brings the mouse from elsewhere, as a DM who means it does. At a test's speed it would else be half of a double click. */
export async function click(control) {
  await control.page().mouse.move(0, 0);
  await control.click();
}

export const SCREENS_IN_MORE = ['Rules', 'Campaigns'];

/** What a DM does, by the names on the screen. An open dialog is looked in first, as a modal one must be. */
export function dmAt(page) {
  const dialog = () => page.getByRole('dialog').last();
  const dm = {
    page,
    dialog,
    clock: page.getByRole('timer'),
    tap: (name, within = page) => click(within.getByRole('button', { name, exact: true })),
    card: (name) => page.getByRole('region', { name, exact: true }),
    field: (name) => dialog().getByLabel(name, { exact: true }),
    /** Wait for the last tap's result first: until then, “Saved” is of the action before it. */
    saved: () => expect(page.getByText('Saved', { exact: true })).toBeVisible(),

    /** A screen names the tab once it is drawn and listens for keys. */
    isOn: (screen) => expect(page).toHaveTitle(`${screen} · Coldtrail`),

    /** Ends once the app has loaded again, under the new version. */
    async updateNow() {
      const back = page.waitForEvent('load', () => !page.url().includes('update.html'));
      await dm.tap('Update now');
      await back;
    },

    /** Chooses from the menu at the end of the rail. */
    async more(name) {
      await dm.tap('More', page.getByRole('navigation'));
      await click(page.getByRole('dialog', { name: 'More' }).getByLabel(name, { exact: true }));
    },

    async go(screen) {
      if (SCREENS_IN_MORE.includes(screen)) await dm.more(screen);
      else await click(page.getByRole('navigation').getByRole('link', { name: screen, exact: true }));
      await expect(
        page.getByRole('heading', { level: 1, name: screen === 'Campaigns' ? 'Coldtrail' : screen }),
      ).toBeAttached();
    },

    /** Fills the open dialog's fields by label, then presses a button that closes it. */
    async submit(button, fields = {}) {
      for (const [label, value] of Object.entries(fields)) {
        const field = dm.field(label);
        if (typeof value === 'boolean') await field.setChecked(value);
        else if (await field.evaluate((element) => element.tagName === 'SELECT'))
          await field.selectOption({ label: value });
        else await field.fill(String(value));
      }
      const pressed = dialog().getByRole('button', { name: button, exact: true });
      const element = await pressed.elementHandle();
      await click(pressed);
      await element.waitForElementState('hidden');
    },

    async trySample() {
      await dm.tap('Try the sample expedition');
      await dm.isOn('Travel');
    },

    /** For a test that runs the sample past noon. It is on Travel. */
    async switchOffEncounters() {
      await dm.tap('Encounters');
      await dm.field('Random encounters').selectOption({ label: 'Off' });
      await expect(dialog()).toContainText('None today or tomorrow.');
      await dm.submit('Close');
    },

    /** Gives new campaigns the same dice and weather in every run: calm until 14:00, and then blowing snow. */
    async fixLuck() {
      await expect(page.getByRole('button', { name: 'New campaign' })).toBeEnabled();
      const engine = page.workers().find((worker) => worker.url().includes('/engine-'));
      await engine.evaluate(() => {
        const random = crypto.getRandomValues.bind(crypto);
        crypto.getRandomValues = (array) => (array instanceof Int32Array ? array.fill(1) : random(array));
      });
    },

    /** It has no encounters unless `fields` asks for them. */
    async startCampaign(fields = {}) {
      await dm.fixLuck();
      await dm.tap('New campaign');
      await dm.submit('Start', { 'Roll random encounters': false, ...fields });
      await expect(dm.clock).toBeVisible();
    },

    async addMember(Name, fields = {}) {
      await dm.tap('Add a member');
      await dm.submit('Add', { Name, ...fields });
    },

    async setWeather(Weather, hours, startsIn = 0) {
      await dm.tap('Set the weather');
      await dm.submit('Set this weather', { Weather, 'Starts in, hours': startsIn, 'Lasts, hours': hours });
    },
  };
  return dm;
}

/** Each test gets its own server and an empty browser profile, and fails on any error in the page. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.stop();
  },
  dm: async ({ page, site }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(site.url);
    await use(dmAt(page));
    expect(errors).toEqual([]);
  },
});

export { expect };

/** The screens that the navigation offers now, so that a test of all of them covers new ones too. */
export async function screensOf(page) {
  const links = page.getByRole('navigation').getByRole('link');
  await links.first().waitFor();
  return [...(await links.allInnerTexts()).map((name) => name.trim()), 'Rules'];
}

export const mainAction = (page) => page.getByRole('group', { name: 'Actions' }).locator('[data-primary]');

/** Settles once the whole app is cached and the page is served from that cache. */
export function installed(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

/** The file that a button downloads, or else the menu's “Back up”. */
export async function backUp(dm, button) {
  const downloading = dm.page.waitForEvent('download');
  await (button ? dm.tap(button) : dm.more('Back up'));
  const download = await downloading;
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), 'utf8') };
}

export async function restore(page, text) {
  const choosing = page.waitForEvent('filechooser');
  await click(page.getByRole('button', { name: 'Restore a backup' }));
  await (
    await choosing
  ).setFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

/** What makes the page, or a pane that scrolls within it, wider than its room. */
export async function sidewaysOverflow(page) {
  // The players' board and the map fit themselves to a new size in the next frame.
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
  return page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('main, main *, header, dialog, dialog *')]
      .filter(
        (box) => box.matches('html, main, header, dialog') || getComputedStyle(box).overflowX === 'auto',
      )
      .filter((box) => !box.matches('input, textarea, select') && box.scrollWidth > box.clientWidth + 1)
      .map((box) => `${box.tagName} “${box.className}” is ${box.scrollWidth} px in ${box.clientWidth}`),
  );
}

/** Answers the open roll panel with the same total, or the same tap, for everyone in it. */
export async function answer(dm, heading, reply) {
  const panel = dm.page.getByRole('dialog', { name: heading });
  await expect(panel).toBeVisible();
  for (const row of await panel.getByRole('group').all()) {
    if (typeof reply === 'number') await row.getByRole('spinbutton').fill(String(reply));
    else await dm.tap(reply, row);
  }
  await dm.submit('Continue');
}

export async function openPlayersWindow(dm) {
  await dm.more('Players’ screens');
  const opening = dm.page.context().waitForEvent('page');
  await dm.tap('Open the players’ window');
  await dm.tap('Close');
  const board = await opening;
  await expect(board.getByRole('timer')).toBeVisible();
  return board;
}
