import { expect, test } from './dm.js';

test('the Split sheet shows each side, takes the DM’s own share, and the groups join again', async ({
  dm,
}) => {
  await dm.trySample();
  await dm.page.keyboard.press('s');
  await dm.field('Ilya').check();
  await expect(dm.field('Biter the axebeak')).toBeChecked();
  await expect(dm.field('Bedrolls')).toHaveValue('1');
  await dm.field('Bedrolls').fill('0');
  await expect(dm.card('Going')).toContainText('No bedroll for Ilya');
  await dm.submit('Split');
  await expect(dm.card('Scouts').getByRole('listitem').filter({ hasText: 'Ilya' })).toHaveCount(1);
  await expect(dm.page.getByRole('button', { name: 'Show Scouts' })).toHaveAttribute('aria-pressed', 'true');
  await dm.tap('Join The party');
  await expect(dm.card('Groups')).toBeHidden();
});

test('a guide is hired in town, and a member stays there in one tap', async ({ dm }) => {
  await dm.startCampaign();
  await dm.go('Party');
  await dm.addMember('Ada');
  await dm.tap('Hire a guide');
  await dm.submit('Hire', { Name: 'Sunniva' });
  await expect(dm.card('Sunniva')).toContainText('2 gp a day');
  await dm.tap('Leave behind in Bryn Shander: Ada');
  await dm.tap('Show Bryn Shander group');
  await expect(dm.card('Ada')).toBeVisible();
});

test('groups that meet are joined from the notice, on a phone too', async ({ dm, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await dm.trySample();
  await dm.switchOffEncounters();
  await dm.tap('Split the party');
  await dm.submit('Split', { Ilya: true });
  await dm.tap('Travel 1 hour');
  await expect(dm.clock).toHaveText('12:00');
  await dm.tap('Change the route');
  await dm.submit('Turn back');
  await dm.tap('Run the day');
  await dm.tap('Join up with the party');
  await expect(dm.card('Groups')).toBeHidden();
});
