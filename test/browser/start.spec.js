import { dmAt, expect, test } from './dm.js';

const stillOf = (page) => page.locator('#root > [inert]');

/** Closes the app and opens it again, but lets nothing but its first small script load until `release` is called. */
async function reopenSlowly(page, address) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.goto('about:blank');
  await page.route('**/start-*.js', (route) => released.then(() => route.continue()));
  await page.goto(address, { waitUntil: 'domcontentloaded' });
  return release;
}

test.use({ serviceWorkers: 'block' });

test.beforeEach(async ({ dm, page }) => {
  await dm.trySample();
  await dm.tap('Travel 1 hour');
  await page.getByLabel('Dice mode').selectOption({ label: 'Table rolls' });
  await expect(page.getByRole('button', { name: 'Undo' })).toHaveAccessibleDescription(/dice|roll/i);
  await dm.go('Camp');
  await dm.saved();
});

test('the app opens on the dashboard as it was left, before React has loaded', async ({ dm, page, site }) => {
  const release = await reopenSlowly(page, site.url);
  await expect(stillOf(page).locator('time')).toHaveText('12:00');
  await expect(stillOf(page).locator('header option:checked')).toHaveText('Table rolls');
  await expect(stillOf(page).locator('[aria-current=page]')).toHaveText('Camp');
  release();
  await expect(page).toHaveTitle(/^Camp/);
  await expect(stillOf(page)).toHaveCount(0);
  await dm.tap('Undo');
  await expect(page.getByLabel('Dice mode')).toHaveValue('app');
});

test('left on any other screen, it opens on Travel as that now stands', async ({ dm, page, site }) => {
  await dm.go('Party');
  await dm.addMember('Ada');
  await expect(page.locator('[data-screen=kept][data-phase=travel]')).toContainText('Ada');
  await dm.saved();
  await reopenSlowly(page, site.url);
  await expect(stillOf(page).locator('[aria-current=page]')).toHaveText('Travel');
  await expect(stillOf(page).locator('[aria-label=Party]').getByText('Ada', { exact: true })).toBeVisible();
});

test('no still is shown for another screen, or to the players', async ({ page, site }) => {
  for (const hash of ['#/party', '#/players']) {
    await reopenSlowly(page, site.url + hash);
    await expect(page.locator('#root')).toBeEmpty();
  }
});

test('no still outlives a change to its campaign', async ({ page, site, context }) => {
  await page.goto('about:blank');
  const other = dmAt(await context.newPage());
  await other.page.goto(site.url);
  await other.tap('Undo');
  await other.go('Party');
  await reopenSlowly(page, site.url);
  await expect(page.locator('#root')).toBeEmpty();
});

test('a screen that was kept out of sight is up to date when it comes back', async ({ dm, page }) => {
  await dm.go('Party');
  await dm.go('Travel');
  await dm.tap('After a fight');
  await dm.submit('Record the fight', { Minutes: 0, Against: 'a yeti' });
  await dm.go('Party');
  await dm.addMember('Ada');
  await page.goBack();
  await expect(dm.card('Party')).toContainText('Ada');
  await dm.go('Camp');
  await expect(dm.card('Latest in the journal')).toContainText('a yeti');
  await expect(page.getByRole('main')).toHaveCount(1);
});
