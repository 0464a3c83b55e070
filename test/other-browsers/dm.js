import { mkdir, writeFile } from 'node:fs/promises';
import { test as base, expect } from '@playwright/test';
import { SCREENS_IN_MORE } from '../browser/dm.js';
import { serve } from '../browser/site.js';
import { BUILT } from './build.js';
import { firefox } from './firefox.js';
import { webkit } from './webkit.js';

/**
 * Runs in the page. Finds the first thing of a kind by its name, in the open dialog if there is one, and gives
 * its text. With no name, it looks in the whole page. With `aim`, it gives the point to click instead, or
 * null while a click there would miss.
 */
function find(kind, name, aim) {
  const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const nameOf = (thing) => (thing.ariaLabel ?? (thing.labels?.[0] ?? thing).textContent).trim();
  const thing = [...(name === null ? document : within).querySelectorAll(kind)].find(
    (each) => each.checkVisibility() && (name === null || nameOf(each) === name),
  );
  if (!thing) return null;
  if (thing.matches('select') && !aim) return thing.selectedOptions[0].label;
  if (!aim) return thing.matches('input') ? thing.value : thing.innerText.replace(/\s+/g, ' ').trim();
  thing.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = thing.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2].map(Math.round);
  return !thing.disabled && thing.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

/**
 * What a DM does, by the names on the screen, with a real mouse and keyboard. A driver has `open(url)`,
 * `reload()`, `run(script, ...values)`, `click({ x, y })`, `drag(from, to)`, `type(text)`, `press(...keys)`,
 * `chooseFile(path)`, `toTab(index)`, `screenshot()` in base 64, `close()` and a `version`.
 */
function dmAt(driver) {
  const poll = (read, message) => expect.poll(read, { message, intervals: [100] });
  const textOf = (kind, name = null) => poll(() => driver.run(find, kind, name, false), name ?? kind);

  async function click(kind, name) {
    let point;
    await poll(
      async () => (point = await driver.run(find, kind, name, true)),
      `Click “${name}”`,
    ).toBeTruthy();
    await driver.click(point);
  }

  const dm = {
    clock: () => textOf('[role=timer]'),
    main: () => textOf('main'),
    dialog: () => textOf('dialog[open]'),
    card: (name) => textOf('section, li, [role=region]', name),
    field: (name) => textOf('input, select', name),
    saved: () => textOf('header').toMatch(/\bSaved\b/),
    tap: (name) => click('button', name),
    toggle: (label) => click('input', label),

    async go(screen) {
      if (SCREENS_IN_MORE.includes(screen)) await dm.tap('More');
      await click('nav a, dialog a', screen);
      await textOf('h1').toBe(screen === 'Campaigns' ? 'Coldtrail' : screen);
    },

    /** A click on a number selects it, so only words need selecting. */
    async fill(label, value) {
      await click('input', label);
      if (typeof value === 'string') await driver.press('Control', 'a');
      await driver.type(String(value));
      await dm.field(label).toBe(String(value));
    },

    /** A select's list is outside the page, so this clicks the label and types the choice. */
    async choose(label, choice) {
      await click('label', label);
      await driver.type(choice);
      await dm.field(label).toBe(choice);
    },

    /** Presses a button that closes the last dialog. */
    async submit(button) {
      await dm.tap(button);
      await dm.dialog().toBeNull();
    },

    /** Leaves a screenshot among the test's results, for what only an eye can judge. */
    async look(name) {
      // WebKit's screenshot is of the last frame that it painted.
      await driver.run(
        () => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))),
      );
      await writeFile(base.info().outputPath(`${name}.png`), await driver.screenshot(), 'base64');
    },

    installed: () =>
      poll(() => driver.run(() => navigator.serviceWorker.controller?.state)).toBe('activated'),
  };
  return dm;
}

/** The test gets its own server and an empty browser profile, and fails on any error in the page. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve(BUILT);
    await use(site);
    site.stop();
  },
  driver: async ({ site }, use, { project, outputDir }) => {
    await mkdir(outputDir, { recursive: true });
    const driver = await { firefox, webkit }[project.name](outputDir);
    console.log(driver.version);
    try {
      await driver.open(site.url);
      await use(driver);
      expect(await driver.run(() => localStorage.pageErrors ?? ''), 'Errors in the page').toBe('');
    } finally {
      await driver.close();
    }
  },
  dm: ({ driver }, use) => use(dmAt(driver)),
});

export { expect };
