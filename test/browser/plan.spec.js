import AxeBuilder from '@axe-core/playwright';
import { expect, sidewaysOverflow, test, click } from './dm.js';

const figure = (dm, name) => dm.card('The answer').getByRole('button', { name: new RegExp(`% ${name}$`) });
const finished = (dm) => expect(dm.card('The answer')).toContainText('1,000 trips', { timeout: 30_000 });

test('a DM plans a trip that would kill the party, buys the list, and sees the odds change', async ({
  dm,
  page,
}) => {
  await dm.startCampaign();
  await dm.addMember('Ada');
  await dm.addMember('Bram');
  await dm.go('Plan');
  await page.getByLabel('To', { exact: true }).selectOption({ label: 'Somewhere else: type the legs' });
  await page.getByLabel('Leg 1, mi').fill('');
  await expect(dm.card('The trip').getByRole('alert')).toHaveText('Enter a number from 0.01 to 5,000.');
  await page.getByLabel('Leg 1, mi').fill('10');
  await page.getByLabel('In a blizzard').selectOption({ label: 'Roped up' });
  await finished(dm);
  await expect(dm.card('The answer')).toContainText('They will most likely never arrive.');
  await expect(figure(dm, 'Everyone arrives alive')).toHaveText(/^(0|under 1)%/);
  await expect(dm.card('What does the harm')).toContainText('Hours in the cold');
  await expect(dm.card('What to pack')).toContainText('2 × Cold weather clothing');

  await dm.tap('Read a typical trip');
  await expect(dm.dialog()).toContainText('The last of them dies');
  await dm.tap('Close');

  await dm.tap('Put the list in the basket');
  await click(page.getByRole('button', { name: /^Pay/ }));
  await expect(page.getByText('The basket is empty').first()).toBeVisible();
  await dm.go('Plan');
  await finished(dm);
  await expect(figure(dm, 'Everyone arrives alive')).toHaveText(/^(9\d|over 99|100)%/);
  await expect(dm.card('What to pack')).toContainText('Nothing more');
  await page.reload();
  await dm.go('Plan');
  await expect(page.getByLabel('Leg 1, mi')).toHaveValue('10');
  await expect(dm.clock).toHaveText('08:00');
});

test('options stand side by side on a phone, and change nothing in the campaign', async ({ dm, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await dm.trySample();
  const undo = page.getByRole('button', { name: 'Undo' });
  const before = await undo.evaluate((button) => button.outerHTML);
  await dm.go('Plan');
  await dm.tap('1 more tent');
  await dm.tap('Axebeaks instead');
  await dm.tap('Something else');
  await dm.submit('Compare', { 'Sit out blizzards': true });
  const table = page.getByRole('table', { name: 'Options side by side' });
  await expect(table.getByRole('row', { name: /^Costs/ }).getByRole('cell')).toHaveText(
    ['Nothing', '2 gp', /gp/, 'Nothing'],
    { timeout: 30_000 },
  );
  expect(await sidewaysOverflow(page)).toEqual([]);
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  await dm.tap('Remove: 1 more tent');
  await expect(table.getByRole('columnheader')).toHaveText([
    /Measure/,
    /As planned/,
    /Axebeaks/,
    /Sitting out/,
  ]);
  expect(await undo.evaluate((button) => button.outerHTML)).toBe(before);
});

test('a press on a link that leads nowhere does not stop the forecast', async ({ dm, page }) => {
  await dm.trySample();
  await dm.go('Plan');
  await page.getByRole('navigation').getByRole('link', { name: 'Town' }).click({ button: 'right' });
  await expect(dm.card('The answer')).toBeVisible();
  await expect(page.getByRole('progressbar')).toHaveCount(0, { timeout: 60_000 });
});
