import { backUp, expect, test } from './dm.js';

const rows = (dm) => dm.dialog().getByRole('list', { name: 'Rows' }).getByRole('listitem');

async function choose(dm, name, text) {
  await dm.tap('Import a table');
  const choosing = dm.page.waitForEvent('filechooser');
  await dm.tap('Choose files');
  await (await choosing).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

test.beforeEach(async ({ dm }) => {
  await dm.trySample();
  await dm.go('Calendar');
});

test('a pasted table is previewed, given to a terrain, mended, rolled, saved and imported again', async ({
  dm,
}) => {
  await dm.tap('Import a table');
  await dm
    .field('Paste a table')
    .fill('Fells\nd6 Encounter\n1-3 3d1 <b>wolves</b>\n3 Tracks\n5-6 A trapper with\nno fire');
  await dm.tap('Preview');
  await expect(dm.dialog()).toContainText('3 rows');
  await expect(dm.dialog()).toContainText('no row has 4.');
  await expect(dm.dialog()).toContainText('more than one row has 3.');
  await dm.submit('Import', { 'Roll on it for': 'Tundra, in place of “Tundra”' });

  await dm.tap(/^Fells.*for Tundra/, dm.card('Encounter tables'));
  await dm.tap('Edit row 3');
  await dm.submit('Save', { 'On a roll of': 4, Time: 'By night', 'Playing it leads to': 'Thin ice' });
  await expect(rows(dm).nth(1)).toHaveText('4TracksThin ice, DC 12By night');
  await expect(dm.dialog()).not.toContainText('Gap');
  await dm.field('Your own roll').fill('2');
  await dm.tap('Look up 2');
  await expect(dm.dialog().getByRole('status').first()).toContainText('3 <b>wolves</b>');

  const shown = await rows(dm).allTextContents();
  const { name, text } = await backUp(dm, 'Save to a file');
  await dm.tap('Edit the table');
  await dm.submit('Remove the table');
  await expect(dm.page.getByRole('dialog')).toHaveCount(0);
  await choose(dm, name, text);
  await expect(rows(dm)).toHaveText(shown);
  await expect(dm.field('Name')).toHaveValue('Fells');
});

test('a table of 10,000 rows is searched and edited, and survives a reload', async ({ dm, page }) => {
  await choose(
    dm,
    'big_list.csv',
    Array.from({ length: 10_000 }, (_, at) => `${at + 1},Elk no. ${at + 1}`).join('\n'),
  );
  await expect(dm.dialog()).toContainText('10,000 rows');
  await dm.submit('Import');
  await dm.tap(/^big list/);
  await dm.field('Find a row').fill('9876');
  await dm.tap('Edit row 9876');
  await dm.submit('Save', { 'Words, with any dice': 'A white hart' });
  await dm.tap('Close');
  await dm.saved();
  await page.reload();
  await dm.tap(/^big list/);
  await dm.field('Find a row').fill('hart');
  await expect(rows(dm)).toHaveText(['9876A white hart']);
});
