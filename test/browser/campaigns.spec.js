import { backUp, dmAt, expect, restore, test } from './dm.js';

const rows = (page) => page.getByRole('list', { name: 'Your campaigns' }).getByRole('listitem');
const row = (page, name) => page.getByRole('listitem', { name, exact: true });

test.beforeEach(async ({ dm }) => {
  await dm.startCampaign({ Name: 'Tuesdays' });
  await dm.addMember('Ada');
});

test('a campaign can be renamed, copied and deleted', async ({ dm, page }) => {
  await dm.go('Campaigns');
  await dm.tap('Rename');
  await dm.submit('Rename', { Name: 'Fridays' });
  await dm.tap('Copy', row(page, 'Fridays'));
  await dm.tap('Open Fridays (2)');
  await dm.go('Party');
  await dm.addMember('Bram');
  await dm.go('Campaigns');
  await expect(row(page, 'Fridays')).toContainText('1 member ');
  await expect(row(page, 'Fridays (2)')).toContainText('2 members');
  await dm.tap('Delete', row(page, 'Fridays (2)'));
  await dm.submit('Delete for good');
  await page.reload();
  await expect(rows(page)).toHaveText([/^Fridays1 member/]);
});

test('a backup brings back a deleted campaign, with its journal', async ({ dm, page }) => {
  const file = await backUp(dm);
  expect(file.name).toMatch(/^Tuesdays-\d{4}-\d\d-\d\d\.coldtrail\.json$/);
  await dm.go('Campaigns');
  await dm.tap('Delete');
  await dm.submit('Delete for good');
  await expect(rows(page)).toHaveCount(0);
  await restore(page, file.text);
  await dm.go('Journal');
  await expect(page.getByRole('main').getByText('Ada joins the party.')).toBeVisible();
});

test('a bad file is refused by its cause, and changes nothing', async ({ dm, page }) => {
  const { text } = await backUp(dm);
  await dm.go('Campaigns');
  for (const [file, cause] of [
    [text.slice(0, 500), 'damaged'],
    ['{"name":"Ada"}', 'not a Coldtrail backup'],
    [JSON.stringify({ ...JSON.parse(text), format: 999 }), 'newer'],
  ]) {
    await restore(page, file);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await page.reload();
  await expect(rows(page)).toHaveText([/^Tuesdays1 member/]);
});

test('a campaign goes to a tablet and comes back, and replaces nothing unasked', async ({
  dm,
  page,
  browser,
  site,
}) => {
  const tablet = dmAt(await browser.newPage());
  await tablet.page.goto(site.url);
  await restore(tablet.page, (await backUp(dm)).text);
  await tablet.go('Party');
  await tablet.addMember('Bram');
  const { text } = await backUp(tablet);
  await tablet.page.close();

  await dm.go('Campaigns');
  await restore(page, text);
  await expect(dm.card('Tuesdays')).toContainText('The backup is further on');
  await dm.submit('Keep both');
  await dm.go('Campaigns');
  await expect(rows(page)).toHaveText([/^Tuesdays \(2\)2 members/, /^Tuesdays1 member/]);

  await restore(page, text);
  await expect(dm.card('Tuesdays (2)')).toContainText('The two are the same');
  await page.getByRole('radio', { name: /^Replace “Tuesdays”/ }).check();
  await dm.submit('Replace it');
  await dm.go('Campaigns');
  await expect(rows(page)).toHaveText([/^Tuesdays2 members/, /^Tuesdays \(2\)2 members/]);
});

test.describe('on a tablet with a share sheet', () => {
  test.use({ hasTouch: true });

  /** The sheet takes the file, or fails with the error of that name. */
  async function shareSheet(dm, failure) {
    await dm.page.evaluate((name) => {
      navigator.canShare = ({ files }) =>
        files.every((file) => file.name.endsWith('.txt') && file.type === 'text/plain');
      navigator.share = async ({ files: [file] }) => {
        window.shared = { name: file.name, text: await file.text() };
        if (name) throw new DOMException('', name);
      };
    }, failure);
    await dm.go('Campaigns');
  }

  test('a backup is shared as text, which restores', async ({ dm, page }) => {
    await shareSheet(dm);
    await dm.tap('Back up');
    await expect(row(page, 'Tuesdays')).toContainText('Backed up');
    const { name, text } = await page.evaluate(() => window.shared);
    expect(name).toMatch(/^Tuesdays-.*\.coldtrail\.txt$/);
    await restore(page, text);
    await expect(dm.card('Tuesdays')).toContainText('The two are the same');
  });

  test('closing the sheet is no backup', async ({ dm, page }) => {
    await shareSheet(dm, 'AbortError');
    await dm.tap('Back up');
    await page.waitForFunction(() => window.shared);
    await dm.tap('Copy');
    await expect(rows(page)).toContainText(['Never backed up', 'Never backed up']);
  });

  test('a file that the sheet refuses is downloaded', async ({ dm }) => {
    await shareSheet(dm, 'NotAllowedError');
    expect((await backUp(dm, 'Back up')).name).toMatch(/\.coldtrail\.json$/);
  });
});

test('the screen is kept awake while a campaign is showing', async ({ dm, page }) => {
  await dm.go('Campaigns');
  await page.evaluate(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  const locks = () => page.evaluate(() => window.locks);
  await dm.tap('Open Tuesdays');
  await expect.poll(locks).toBe(1);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect.poll(locks).toBe(1);
  await dm.go('Campaigns');
  await expect.poll(locks).toBe(0);
});
