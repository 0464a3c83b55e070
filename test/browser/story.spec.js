import { backupFile } from '../desk.js';
import { aWeeksTrip } from '../week.js';
import { click, expect, restore, test } from './dm.js';

test.beforeEach(async ({ dm, page }) => {
  const { c: campaign, journal } = aWeeksTrip();
  await restore(page, await (await backupFile({ campaign, journal })).text());
  await dm.go('Journal');
});

test('a day’s routine opens, and a pinned note is beside the dashboard', async ({ dm, page }) => {
  const day = dm.card('2 Hammer 1489');
  await expect(day).toContainText('A fight with three wolves');
  await expect(day).not.toContainText('makes camp');
  await click(day.getByRole('button', { name: /^Routine/ }));
  await expect(day).toContainText('makes camp');

  await click(day.getByRole('button', { name: /wore a collar/ }));
  await dm.tap('Pin');
  await dm.go('Travel');
  const pinned = page.getByRole('list', { name: 'Pinned notes' });
  await expect(pinned).toContainText('wore a collar');
  await click(pinned.getByRole('button', { name: /^Unpin/ }));
  await expect(pinned).toBeHidden();
});

test('the evening’s recap is copied without the clipboard API, and is kept', async ({ dm, page }) => {
  // As on plain HTTP.
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await dm.tap('End the evening');
  const recap = dm.field('The recap, for the players');
  await expect(recap).toHaveValue(/three wolves[^]*comes to the yeti’s lair\. They fight an old yeti/);
  await recap.fill('*'.repeat(1001));
  await expect(dm.dialog().getByRole('button', { name: 'Copy for Discord' })).toBeDisabled();
  await recap.fill('Poor *Cy*.\nSee you, @everyone');
  await dm.tap('Copy for Discord');
  await dm.submit('Keep the recap');

  await dm.tap('Add a note');
  await dm.field('Note').press('ControlOrMeta+v');
  await expect(dm.field('Note')).toHaveValue('Poor \\*Cy\\*.\nSee you, @\u200beveryone');
  await dm.submit('Save the note');
  await dm.tap('Previously…');
  await expect(dm.card('Last time')).toContainText('Poor *Cy*.');
});
