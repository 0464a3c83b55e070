import AxeBuilder from '@axe-core/playwright';
import { dmAt, expect, installed, openPlayersWindow, sidewaysOverflow, test } from './dm.js';

const timeOn = (page) => page.getByRole('timer');

test.beforeEach(({ dm }) => dm.trySample());

test('a second window follows the DM with no server, worker or database', async ({
  dm,
  page,
  context,
  site,
}) => {
  await installed(page);
  site.stop();
  await context.addInitScript(() => {
    window.opened = [];
    IDBFactory.prototype.open = (name) => window.opened.push(name);
  });
  const board = await openPlayersWindow(dm);
  const before = await timeOn(board).innerText();
  await dm.tap('Travel 1 hour');
  await expect(timeOn(board)).not.toHaveText(before);
  await board.evaluate(() => (location.hash = '#/journal'));
  await expect(timeOn(board)).toHaveText(await dm.clock.innerText());
  expect(board.workers()).toEqual([]);
  expect(await board.evaluate(() => [window.opened, window.opener])).toEqual([[], null]);
});

test('nothing is sent before anyone watches, nor for a secret', async ({ dm, page }) => {
  await page.evaluate(() => {
    window.views = [];
    window.ear = new BroadcastChannel('coldtrail players');
    window.ear.onmessage = ({ data }) => data?.time && window.views.push(data);
  });
  await dm.setWeather('Calm', 9);
  await dm.saved();
  expect(await page.evaluate(() => window.views)).toEqual([]);
  const board = await openPlayersWindow(dm);
  const before = await timeOn(board).innerText();
  await page.evaluate(() => (window.views.length = 0));
  await dm.setWeather('Blizzard', 9, 3);
  await dm.tap('Travel 1 hour');
  await expect(timeOn(board)).not.toHaveText(before);
  const views = await page.evaluate(() => window.views);
  expect(views.filter(({ time }) => time === before)).toEqual([]);
  expect(JSON.stringify(views)).not.toMatch(/blizzard/i);
});

test('the window outlasts reloads, other windows, and a change of campaign', async ({
  dm,
  page,
  context,
  site,
}) => {
  const board = await openPlayersWindow(dm);
  const other = await context.newPage();
  await other.goto(site.url);
  await expect(dmAt(other).clock).toBeVisible();
  await other.goto(`${site.url}#/players`);
  await expect(other.getByRole('list', { name: 'The party' })).toBeVisible();
  await other.close();
  await page.reload();
  await board.reload();
  await dm.go('Campaigns');
  await expect(board.getByRole('heading', { name: 'Waiting for the DM' })).toBeVisible();
  await dm.startCampaign({ Name: 'Tuesdays' });
  await dm.addMember('<b>Ada');
  await expect(board.getByRole('list', { name: 'The party' }).getByRole('listitem')).toHaveText([/^<b>Ada/]);
});

test('it fills a TV in large type, fits a phone, and passes axe', async ({ dm }) => {
  const board = await openPlayersWindow(dm);
  await board.setViewportSize({ width: 1920, height: 1080 });
  const main = board.getByRole('main');
  await expect.poll(() => main.evaluate((box) => parseFloat(box.style.fontSize))).toBeGreaterThan(30);
  expect((await main.boundingBox()).height).toBe(1080);
  await board.setViewportSize({ width: 390, height: 844 });
  await expect.poll(() => sidewaysOverflow(board)).toEqual([]);
  for (const colorScheme of ['dark', 'light']) {
    await board.emulateMedia({ colorScheme });
    expect((await new AxeBuilder({ page: board }).analyze()).violations).toEqual([]);
  }
});

test('words to read aloud reach the players, under snow that holds still on request', async ({
  dm,
  page,
}) => {
  await page.setViewportSize({ width: 1180, height: 820 });
  const board = await openPlayersWindow(dm);
  await dm.tap('Read aloud');
  const words = dm.card('Words to read aloud').getByRole('paragraph');
  const first = await words.innerText();
  await dm.tap('Another');
  await expect(words).not.toHaveText(first);
  await dm.tap('Show the players');
  const shown = board.getByText(await words.innerText());
  await expect(shown).toBeVisible();
  await dm.tap('Take it down');
  await expect(shown).toBeHidden();

  const moving = () => board.evaluate(() => document.getAnimations().length);
  await board.emulateMedia({ reducedMotion: 'no-preference' });
  await expect.poll(moving).toBeGreaterThan(0);
  await board.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(moving).toBe(0);
});

test('the rail fits a tablet on its side', async ({ page }) => {
  await page.setViewportSize({ width: 1180, height: 820 });
  expect(await page.getByRole('navigation').evaluate((rail) => rail.scrollHeight)).toBe(820);
});
