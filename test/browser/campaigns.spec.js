import { readFile } from 'node:fs/promises';
import { expect, restore, test } from './dm.js';

const rows = (page) => page.getByRole('list', { name: 'Your campaigns' }).getByRole('listitem');
const row = (page, name) => page.getByRole('listitem', { name, exact: true });

async function backUp(dm) {
  const downloading = dm.page.waitForEvent('download');
  await dm.tap('Back up');
  const download = await downloading;
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), 'utf8') };
}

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
  await expect(page.getByText('Ada joins the party.')).toBeVisible();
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
