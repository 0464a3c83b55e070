import AxeBuilder from '@axe-core/playwright';
import { expect, sidewaysOverflow, test, click } from './dm.js';

const field = (page, name) => page.getByLabel(name, { exact: true });

async function type(page, name, value) {
  await field(page, name).fill(String(value));
  await field(page, name).press('Enter');
}

async function load(dm, file) {
  const choosing = dm.page.waitForEvent('filechooser');
  await dm.tap('Load a file');
  await (await choosing).setFiles(file);
}

async function restrict(dm, name, note) {
  await dm.tap('Restrictions');
  await dm.tap('Add a restriction');
  await dm.submit('Add', { 'Spell, skill or feature': name, 'Note for the players': note });
}

test('a campaign starts in one preset, and changes to another after a preview', async ({ dm, page }) => {
  await dm.startCampaign({ 'Warmth and firewood': true });
  await dm.go('Rules');
  await expect(field(page, 'Warmth points while awake')).toBeChecked();
  await dm.tap('Light bookkeeping');
  await expect(dm.dialog()).toContainText('Food: By weight → Survival Dice');
  await dm.submit('Use this preset');
  await expect(field(page, 'Warmth points while awake')).not.toBeChecked();
  await field(page, 'Firewood is counted').check();
  await expect(dm.card('What differs from “Light bookkeeping”')).toContainText('Now on. The preset has off.');
  await dm.tap('Put all back');
  await dm.submit('Put them back');
  await expect(field(page, 'Firewood is counted')).not.toBeChecked();
});

test('a table refuses nonsense beside the field, and a change is put back or undone', async ({
  dm,
  page,
}) => {
  const calm = 'Weather: Calm, d20 up to';
  await dm.startCampaign();
  await dm.go('Rules');
  await dm.tap('Time and weather');
  await type(page, calm, 16);
  await expect(field(page, calm)).toHaveAccessibleDescription(/Keep the d20 in order/);
  await field(page, calm).press('Escape');
  await expect(field(page, calm)).toHaveValue('7');
  await type(page, calm, 10);
  await dm.tap(`Put back ${calm}`);
  await expect(field(page, calm)).toHaveValue('7');
  await click(page.getByRole('button', { name: /^Undo/ }));
  await expect(field(page, calm)).toHaveValue('10');
  await dm.go('Journal');
  await dm.tap(/^Routine/);
  await expect(page.getByRole('main')).toContainText(`${calm}: 7 → 10`);
});

test('house rules go by file into another campaign, and a foreign file does not', async ({ dm, page }) => {
  await dm.startCampaign({ Merciless: true });
  await dm.go('Rules');
  await dm.tap('Gear');
  await type(page, 'Shovel, gp', 3.5);
  await expect(dm.card('Catalogue')).toContainText('Now 5 lb, 3 gp 5 sp');
  const saving = page.waitForEvent('download');
  await dm.tap('Save to a file');
  const path = await (await saving).path();

  await dm.go('Campaigns');
  await dm.startCampaign({ Name: 'Second' });
  await dm.go('Rules');
  await load(dm, { name: 'notes.json', mimeType: 'application/json', buffer: Buffer.from('[1]') });
  await expect(page.getByRole('alert')).toContainText('JSON from something else');
  await load(dm, path);
  await dm.submit('Load them');
  await expect(dm.card('What differs from “Merciless”')).toContainText('Catalogue: Shovel');
});

test('a “why” leads to its rule in the reference, which can be searched', async ({ dm, page }) => {
  await dm.trySample();
  await click(page.getByRole('banner').getByRole('button', { name: /Dark|Dim/ }));
  await click(dm.dialog().getByRole('link', { name: 'See it in the reference' }));
  await expect(page.getByRole('article', { name: 'Light', exact: true })).toBeFocused();
  await expect(page.getByRole('article', { name: 'Light', exact: true })).toBeInViewport();
  await field(page, 'Search the rules').fill("axebeak's d4");
  await expect(page.getByRole('article').getByRole('heading')).toHaveText(['An axebeak’s temper']);
  await field(page, 'Search the rules').fill('rest.stories');
  await expect(page.getByRole('article')).toContainText('Off in this campaign');
});

test('a restriction comes up with its boon, and is printed with only the rules in force', async ({
  dm,
  page,
}) => {
  await dm.startCampaign({ 'Light bookkeeping': true });
  await dm.addMember('Ada');
  await dm.go('Rules');
  await restrict(dm, 'Goodberry', 'It <b>freezes</b> solid.');
  await dm.go('Party');
  await click(page.getByRole('button', { name: 'Spells and features' }).first());
  await dm.tap('A feature or boon', dm.dialog());
  await dm.tap('Goodberry', dm.dialog());
  await expect(dm.card('Goodberry is banned in this campaign')).toContainText('It <b>freezes</b> solid.');
  await expect(dm.dialog()).toContainText('Goodberry consumes a use of Ada’s pack.');
  await dm.submit('Give it');

  await dm.go('Rules');
  await dm.tap('Handout');
  await page.getByRole('checkbox', { name: 'Animals', exact: true }).uncheck();
  await page.emulateMedia({ media: 'print' });
  const printed = await page.locator('body').innerText();
  for (const words of ['Goodberry: banned. It <b>freezes</b> solid.', 'Survival Dice'])
    expect(printed).toContain(words);
  for (const words of ['Warmth points', 'Sleeping in the cold', 'Dog teams', 'Undo'])
    expect(printed).not.toContain(words);
});

test('every page fits a phone and passes axe, even with an endless name', async ({ dm, page }) => {
  test.slow();
  await dm.startCampaign({ Merciless: true });
  await dm.go('Rules');
  await restrict(dm, 'W'.repeat(10_000), '🧊'.repeat(5000));
  await page.setViewportSize({ width: 390, height: 844 });
  async function check(name) {
    expect(await sidewaysOverflow(page), name).toEqual([]);
    expect((await new AxeBuilder({ page }).analyze()).violations, name).toEqual([]);
  }
  const menu = page.getByRole('combobox', { name: 'Page' });
  for (const name of await menu.getByRole('option').allInnerTexts()) {
    await menu.selectOption(name);
    await check(name);
  }
  for (const part of ['Reference', 'Handout']) {
    await dm.tap(part);
    await expect(page.getByRole('button', { name: part, exact: true, pressed: true })).toBeVisible();
    await expect(page.getByRole('heading', { name: 'Checks and saves' })).toBeAttached();
    await check(part);
  }
});

test('a campaign starts by the book in 2024, and its handout remembers what was unticked', async ({
  dm,
  page,
}) => {
  await dm.tap('New campaign');
  await expect(dm.dialog()).toContainText('1 day 10 hours by sled');
  await dm.submit('Start', { 'By the book': true, Edition: '2024 rules' });
  await dm.go('Rules');
  await dm.tap('2014 rules');
  await expect(dm.dialog()).toContainText('Hit Dice back from a long rest: all → half');
  await dm.submit('Use this edition');
  await dm.tap('Handout');
  await expect(dm.card('The handout')).toContainText('Tired dogs · The adventure’s');
  await page.getByRole('checkbox', { name: 'Animals' }).uncheck();
  await page.reload();
  await expect(page.getByRole('checkbox', { name: 'Animals' })).not.toBeChecked();
  await expect(dm.card('The handout')).not.toContainText('Tired dogs');
});
