import { axeFindings } from './axe.js';
import { answer, expect, mainAction, sidewaysOverflow, test, click } from './dm.js';

test('a fight that leaves someone dying holds every dashboard until it is settled', async ({ dm, page }) => {
  await dm.trySample();
  await page.getByLabel('Dice mode').selectOption('table');
  await dm.tap('After a fight');
  await dm.field('Item found').selectOption({ label: 'Something of your own' });
  await dm.field('Found').fill('Yeti pelt');
  await dm.field('A line of story, which the players see').fill('Maud held the pass.');
  expect(await axeFindings(page)).toEqual([]);
  await dm.submit('Record the fight', { Against: 'a yeti', 'Maud’s HP': 0, Gold: 12 });
  await expect(page.getByText('Their haul: Yeti pelt and 12 gp.').first()).toBeVisible();

  for (const screen of ['Camp', 'Rest', 'Travel']) {
    await dm.go(screen);
    await expect(mainAction(page)).toHaveAccessibleName('Roll death saves');
  }
  expect(await axeFindings(page)).toEqual([]);
  await page.keyboard.press('m');
  await answer(dm, 'DC 10', 4);
  await expect(dm.card('Dying')).toContainText('0 successes, 1 failure');
  await dm.tap('Stabilise Maud');
  await answer(dm, 'Hours until they wake', 2);
  await expect(mainAction(page)).not.toHaveAccessibleName('Roll death saves');
});

test('with someone in the water, the main action in camp gets them out', async ({ dm, page }) => {
  await dm.trySample();
  await dm.tap('Hazard');
  await dm.tap('Frigid water');
  await dm.dialog().getByRole('checkbox').first().check();
  await dm.submit('Into the water');
  await dm.go('Camp');
  await page.setViewportSize({ width: 390, height: 844 });
  expect(await sidewaysOverflow(page)).toEqual([]);
  await click(mainAction(page));
  await expect(page.getByRole('region', { name: /must warm up/ })).toBeVisible();
});
