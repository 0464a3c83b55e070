import { click, expect, restore, test } from '../dm.js';
import { backupOf, CAMPAIGNS } from './campaigns.js';
import { DIALOGS, OTHERS } from './stops.js';

export const PHONE = { width: 390, height: 844 };
export const TABLET = { width: 1180, height: 820 };

async function goTo({ page }, screen) {
  if (new URL(page.url()).hash.startsWith(`#/${screen}`)) return;
  const title = await page.title();
  await page.evaluate((hash) => (location.hash = hash), `#/${screen}`);
  await expect(page).not.toHaveTitle(title);
  await page.getByRole('heading', { level: 1 }).waitFor({ state: 'attached' });
}

async function visit(dm, { screen, taps, title }, backup, check) {
  const { page } = dm;
  await goTo(dm, screen);
  for (const tap of taps) {
    if (typeof tap === 'function') await tap(dm, backup);
    else await click(page.getByRole('button', { name: tap, exact: true }).first());
  }
  if (!title) return check(page);
  await expect(page.getByRole('dialog', { name: title }).last()).toBeVisible();
  await check(page);
  const closers = page.locator('dialog button[aria-label=Close]');
  while (await closers.count()) await closers.last().dispatchEvent('click');
}

async function visitPlayers({ page }, check) {
  const board = await page.context().newPage();
  await board.goto(page.url().replace(/#.*/, '#/players'));
  await expect(board.getByRole('timer')).toBeVisible();
  await check(board);
  await board.close();
}

/** A test for each campaign, which calls `check` at each of its stops with the page and the stop's name. */
export function tour(named, check, units) {
  for (const [campaign, prepare] of Object.entries(CAMPAIGNS)) {
    const stops = Object.entries({ ...OTHERS, ...DIALOGS })
      .filter(([, stop]) => stop.campaign === campaign)
      .sort(([, a], [, b]) => a.screen.localeCompare(b.screen));

    test(campaign, async ({ dm, page }) => {
      test.setTimeout(60_000 + stops.length * 15_000);
      const party = prepare(named);
      const backup = await backupOf({ ...party, c: { ...party.c, units: units ?? party.c.units } });
      await restore(page, backup);
      await dm.isOn('Travel');
      for (const [name, stop] of stops) {
        const checkHere = (shown) => check(shown, name);
        await test.step(name, async () => {
          await page.setViewportSize(TABLET);
          await (stop.screen === 'players'
            ? visitPlayers(dm, checkHere)
            : visit(dm, stop, backup, checkHere));
        });
      }
    });
  }
}
