import { expect, installed, screensOf, test } from './dm.js';

/*
 * On paper: the road is 15.75 mi, walked at 1.5 mph. Eight hours on the first day, one of them lost in the
 * blizzard, make 10.5 mi. The other 5.25 mi take from 06:00 to 09:30. Four members start with five days of
 * food (40 lb) and eat one meal (8 lb). In tents they need none of their 16 lb of wood.
 */
test('four members walk from Bryn Shander to Caer-Dineval through a blizzard', async ({ dm, page, site }) => {
  await test.step('set up', async () => {
    await dm.startCampaign({ Name: 'The road east', 'Starts in': 'Bryn Shander', Dice: 'Table rolls' });
    await dm.addMember('Ada', { Survival: 'Proficient' });
    for (const name of ['Bram', 'Cora', 'Dov']) await dm.addMember(name);
    await dm.tap('Outfit for winter');
    await dm.submit('Outfit everyone', { 'Days of food': 5, 'Firewood, lb': 16 });
    await dm.setWeather('Calm', 48);
    await dm.setWeather('Blizzard', 3, 2);
    await dm.go('Travel');
    await dm.tap('Set out');
    await dm.submit('Caer-Dineval');
    await expect(dm.card('Stores')).toContainText('5 days, 40 lb');
  });

  await test.step('walk into the blizzard', async () => {
    await dm.tap('Travel 1 hour');
    await expect(dm.clock).toHaveText('09:00');
    await dm.tap('Run the day');
    await expect(dm.clock).toHaveText('10:00');
    await expect(dm.card('In the blizzard')).toContainText('Sight 30 ft');
    await dm.tap('Run the day');
    await dm.submit('Continue', { 'Ada’s total': 16 });
  });

  await test.step('reload in the middle of a roll, with no server and no network', async () => {
    await dm.field('Ada’s total').fill('12');
    await dm.saved();
    await installed(page);
    site.stop();
    await expect(fetch(site.url)).rejects.toThrow();
    await page.context().setOffline(true);
    await page.reload();
    await expect(dm.clock).toHaveText('12:00');
    await expect(dm.field('Ada’s total')).toHaveValue('12');
    await dm.submit('Continue');
    await dm.submit('Continue', { 'Ada’s total': 15 });
    await expect(dm.clock).toHaveText('16:00');
    await expect(page.getByText('10.5 of 15.75 mi')).toBeVisible();
  });

  await test.step('camp and rest', async () => {
    await dm.tap('Make camp');
    await dm.tap('Pass the evening');
    await dm.tap('Take a long rest');
    await expect(dm.card('Morning report')).toContainText('22:00 to 06:00');
    await dm.tap('Back to the trail');
  });

  await test.step('arrive', async () => {
    await dm.tap('Run the day');
    await expect(dm.card('The party arrives at Caer-Dineval.')).toBeVisible();
    await expect(dm.clock).toHaveAccessibleName('09:30, 2 Hammer 1489');
    await expect(dm.card('Stores')).toContainText('4 days, 32 lb');
    await expect(dm.card('Stores')).toContainText('16 h, 16 lb');
  });

  await test.step('use every screen, still offline', async () => {
    for (const screen of await screensOf(page)) {
      await dm.go(screen);
      await page.reload();
      await expect(page.getByRole('heading', { level: 1, name: screen })).toBeAttached();
    }
    await dm.go('Gear');
    await dm.tap('Party purse');
    await dm.submit('Save', { Gold: 7 });
    await dm.go('Journal');
    await dm.tap('Add a note');
    await dm.submit('Save the note', { Note: 'The keep is shuttered.' });
    await expect(page.getByRole('main').getByText('The keep is shuttered.')).toBeVisible();
    await page.getByLabel('Search the journal').fill('purse');
    await expect(page.getByRole('main').getByText('The purse goes from 0 gp to 7 gp.')).toBeVisible();
    await dm.go('Campaigns');
    await expect(page.getByRole('listitem', { name: 'The road east' })).toContainText('in Caer-Dineval');
  });
});
