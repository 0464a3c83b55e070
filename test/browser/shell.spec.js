import { readdir, readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { dmAt, expect, screensOf, test } from './dm.js';

test('every screen has a link that opens it afresh under the base path', async ({ dm, page, site }) => {
  await dm.trySample();
  await dm.saved();
  for (const screen of await screensOf(page)) {
    await dm.go(screen);
    const link = page.url();
    expect(link).toContain(site.url);
    await page.goto('about:blank');
    await page.goto(link);
    await expect(page.getByRole('heading', { level: 1, name: screen })).toBeAttached();
  }
});

test('a link leads to the welcome with no campaign, and an unknown one to Travel', async ({
  dm,
  page,
  site,
}) => {
  await page.goto(`${site.url}#/rest`);
  await dm.trySample();
  await page.goto(`${site.url}#/no/such/screen`);
  await expect(page.getByRole('heading', { level: 1, name: 'Travel' })).toBeAttached();
});

test('the app opens on the dashboard that was left, and else on Travel', async ({ dm, page, site }) => {
  await dm.trySample();
  for (const [left, opened] of [
    ['Camp', /^Camp/],
    ['Party', /^Travel/],
  ]) {
    await dm.go(left);
    await page.goto('about:blank');
    await page.goto(site.url);
    await expect(page).toHaveTitle(opened);
  }
});

test('the usual keys undo and redo, across a reload, but not while typing', async ({ dm, page }) => {
  await dm.startCampaign();
  await dm.addMember('Ada');
  await dm.addMember('Bram');
  await expect(page.getByRole('button', { name: 'Undo' })).toHaveAccessibleDescription('Add Bram');
  await dm.saved();
  await page.reload();
  await dm.isOn('Party');
  await expect(dm.card('Bram')).toBeVisible();
  for (const [undo, redo] of [
    ['Control+z', 'Control+y'],
    ['Meta+z', 'Meta+Shift+z'],
  ]) {
    await page.keyboard.press(undo);
    await expect(dm.card('Bram')).toBeHidden();
    await page.keyboard.press(redo);
    await expect(dm.card('Bram')).toBeVisible();
  }
  await dm.tap('Add a member');
  await dm.field('Name').pressSequentially('Oops');
  await page.keyboard.press('Control+z');
  await dm.submit('Add', { Name: 'Cora' });
  await expect(dm.card('Cora')).toBeVisible();
  await expect(dm.card('Bram')).toBeVisible();
});

test('a second tab follows along, and can take over', async ({ dm, page, context }) => {
  await dm.startCampaign();
  const other = dmAt(await context.newPage());
  await other.page.goto(page.url());
  await expect(other.clock).toBeVisible();
  await dm.addMember('Ada');
  await expect(other.card('Ada')).toBeVisible();
  await other.addMember('Bram');
  await expect(dm.card('Bram')).toBeVisible();
});

test('the first dashboard runs at most 128 kB of gzipped script on the page’s thread', async ({
  dm,
  page,
  site,
}) => {
  await dm.trySample();
  await dm.saved();
  const dashboard = page.url();
  await page.goto('about:blank');
  await page.addInitScript(() =>
    new MutationObserver(() => {
      if (document.querySelector('[aria-label="Travel 1 hour"]')) window.upAt ??= performance.now();
    }).observe(document, { childList: true, subtree: true }),
  );
  await page.coverage.startJSCoverage();
  await page.goto(dashboard);
  await expect(page.getByRole('button', { name: 'Travel 1 hour' })).toBeVisible();
  const ran = await page.coverage.stopJSCoverage();
  // The small map's code is asked for only once the dashboard is up.
  const askedFirst = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name, startTime }) => (startTime < window.upAt ? name : [])),
  );
  const scripts = ran.filter(({ url }) => askedFirst.includes(url));
  // From the disk, since coverage has no source yet for a script that arrives just as it stops.
  let bytes = 0;
  for (const { url } of scripts)
    bytes += gzipSync(await readFile(`dist/${url.slice(site.url.length)}`)).length;
  expect(bytes, 'React alone is more').toBeGreaterThan(50_000);
  expect(bytes).toBeLessThanOrEqual(128_000);
});

test('no script imports a worker’s first file, which WebKit would run twice', async () => {
  const scripts = (await readdir('dist/assets')).filter((name) => name.endsWith('.js'));
  expect(scripts.filter((name) => /^(engine|forecast)-/.test(name))).not.toEqual([]);
  for (const name of scripts)
    expect(await readFile(`dist/assets/${name}`, 'utf8'), name).not.toMatch(/from"\.\/engine-[^"]*"/);
});
