import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './dm.js';

/*
 * On paper: the road is 15.75 mi, walked at 1.5 mph, since a sled has no seats for four. Eight hours, one of
 * them lost in the blizzard, make 10.5 mi. Five days of food for four are 40 lb, and they eat one meal (8 lb).
 */
test('four members and a dog team set out for Caer-Dineval', async ({ dm, driver, site }, { outputDir }) => {
  async function addMember(name) {
    await dm.tap('Add a member');
    await dm.fill('Name', name);
    await dm.submit('Add');
    await dm.card(name).toContain(name);
  }

  async function setWeather(weather, startsIn, hours) {
    await dm.tap('Set the weather');
    await dm.choose('Weather', weather);
    await dm.fill('Starts in, hours', startsIn);
    await dm.fill('Lasts, hours', hours);
    await dm.submit('Set this weather');
  }

  await test.step('set up', async () => {
    await dm.tap('New campaign');
    await dm.fill('Name', 'The road east');
    await dm.choose('Starts in', 'Bryn Shander');
    await dm.choose('Dice', 'Table rolls');
    await dm.toggle('Roll random encounters');
    await dm.submit('Start');
    await dm.clock().toBe('08:00');
    for (const name of ['Ada', 'Bram', 'Cora', 'Dov']) await addMember(name);
    await dm.tap('Outfit for winter');
    await dm.fill('Days of food', 5);
    await dm.fill('Firewood, lb', 16);
    await dm.submit('Outfit everyone');
    await dm.go('Animals');
    await dm.tap('Add animals');
    await dm.fill('Dogs', 6);
    await dm.submit('Add');
    await dm.main().toContain('Sled 1');
    await setWeather('Calm', 0, 48);
    await setWeather('Blizzard', 2, 3);
  });

  await test.step('shop', async () => {
    await dm.go('Gear');
    await dm.tap('Party purse');
    await dm.fill('Gold', 7);
    await dm.submit('Save');
    await dm.go('Town');
    await dm.tap('Gear');
    await dm.tap('Buy Canvas tent');
    await dm.card('Basket').toContain('Canvas tent');
    await dm.tap('Pay');
    await dm.main().toContain('Purse 5 gp');
  });

  await test.step('set out, undo and redo', async () => {
    await dm.go('Travel');
    await dm.tap('Set out');
    await dm.submit('Caer-Dineval');
    await dm.card('Stores').toContain('5 days, 40 lb');
    await dm.tap('Travel 1 hour');
    await dm.clock().toBe('09:00');
    await dm.tap('Undo');
    await dm.clock().toBe('08:00');
    await dm.tap('Redo');
    await dm.clock().toBe('09:00');
    await driver.press('Control', 'z');
    await dm.clock().toBe('08:00');
    await driver.press('Control', 'y');
    await dm.clock().toBe('09:00');
  });

  await test.step('give up a form by Escape', async () => {
    await dm.tap('After a fight');
    await dm.fill('Minutes', '1,5');
    await driver.press('Escape');
    await dm.dialog().toContain('not saved');
    await driver.press('Escape');
    await dm.dialog().toBeNull();
    await dm.clock().toBe('09:00');
  });

  await test.step('roll in the blizzard, and reload at an open roll', async () => {
    await dm.tap('Run the day');
    await dm.clock().toBe('10:00');
    await dm.card('In the blizzard').toContain('Sight 30 ft');
    await dm.tap('Run the day');
    await dm.fill('Ada’s total', 16);
    await driver.press('Enter');
    await dm.clock().toBe('12:00');
    await dm.fill('Ada’s total', 12);
    await dm.saved();
    await driver.reload();
    await dm.clock().toBe('12:00');
    await dm.field('Ada’s total').toBe('12');
    await dm.tap('Continue');
    await dm.clock().toBe('13:00');
    await dm.fill('Ada’s total', 15);
    await dm.submit('Continue');
    await dm.clock().toBe('16:00');
    await dm.main().toContain('10.5 of 15.75 mi');
  });

  await test.step('camp and rest', async () => {
    await dm.tap('Make camp');
    await dm.tap('Pass the evening');
    await dm.tap('Take a long rest');
    await dm.card('Morning report').toContain('22:00 to 06:00');
    await dm.tap('Back to the trail');
    await dm.clock().toBe('06:00');
    await dm.card('Stores').toContain('4 days, 32 lb');
  });

  await test.step('search the journal', async () => {
    await dm.go('Journal');
    await dm.main().toContain('Routine');
    await dm.fill('Search the journal', 'joins');
    await dm.main().not.toContain('Routine');
    await dm.main().toMatch(/Dov joins.*Cora joins.*Bram joins.*Ada joins/);
  });

  await test.step('forecast the rest of the way', async () => {
    await dm.go('Plan');
    await dm.card('The answer').toContain('1,000 trips');
    await dm.card('The answer').toMatch(/\d% Everyone arrives alive/);
  });

  await test.step('every screen is laid out, on a first visit and after a change', async () => {
    for (const history of ['Undo', 'Redo']) {
      for (const screen of [
        'Camp',
        'Rest',
        'Party',
        'Gear',
        'Animals',
        'Town',
        'Rules',
        'Journal',
        'Travel',
      ]) {
        await dm.go(screen);
        await dm.main().toMatch(/.{100}/);
      }
      await dm.tap(history);
    }
  });

  await test.step('a second tab follows along, and can take over', async () => {
    await dm.go('Travel');
    await driver.toTab(1);
    await driver.open(site.url);
    await dm.clock().toBe('06:00');
    await dm.tap('Travel 1 hour');
    await dm.clock().toBe('07:00');
    await driver.toTab(0);
    await dm.clock().toBe('07:00');
  });

  await test.step('back up, delete and restore', async () => {
    const backups = async () => (await readdir(outputDir)).filter((name) => name.endsWith('.coldtrail.json'));
    await dm.go('Campaigns');
    await dm.tap('Back up');
    await expect.poll(backups).toEqual([expect.stringMatching(/^The.road.east-/)]);
    await dm.tap('Delete');
    await dm.submit('Delete for good');
    await dm.main().not.toContain('The road east');
    await driver.chooseFile(join(outputDir, ...(await backups())));
    await dm.clock().toBe('07:00');
    await dm.main().toContain('12 of 15.75 mi');
  });

  await test.step('reload with the server stopped, and arrive', async () => {
    await dm.saved();
    await dm.installed();
    site.stop();
    await expect(fetch(site.url)).rejects.toThrow();
    await driver.reload();
    await dm.clock().toBe('07:00');
    await dm.tap('Run the day');
    await dm.main().toContain('The party arrives at Caer-Dineval.');
    await dm.clock().toBe('09:30');
    await dm.saved();
  });
});
