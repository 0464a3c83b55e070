import AxeBuilder from '@axe-core/playwright';
import { expect, sidewaysOverflow, test } from './dm.js';

async function startWith(dm, members, gp) {
  await dm.startCampaign({ 'Starting in': 'Easthaven' });
  await dm.go('Party');
  for (const name of members) await dm.addMember(name);
  await dm.go('Gear');
  await dm.tap('Change the purse');
  await dm.submit('Save', { Gold: gp });
}

function purse(dm) {
  return dm.page.getByRole('main').getByText(/^Purse /);
}

function part(dm, name) {
  return dm.tap(name, dm.page.getByRole('group', { name: 'Part of town' }));
}

async function stay(dm, Days) {
  await dm.tap('Stay some days');
  await dm.submit('Stay', { Days });
}

async function expectSound(page) {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await sidewaysOverflow(page)).toEqual([]);
}

test('goods ordered at an outpost are collected weeks later', async ({ dm, page }) => {
  await startWith(dm, ['Ada'], 100);
  await dm.go('Town');
  await dm.tap('Gear', dm.card('Shop'));
  await dm.tap('Buy Cold weather clothing');
  await dm.tap('Pay');
  await expect(purse(dm)).toHaveText('Purse 90 gp');

  await part(dm, 'Map');
  await dm.tap('Add a place');
  await dm.submit('Save', { Name: 'Gull Point', 'Prices, % of list': 150 });
  await dm.tap('Add a route');
  await dm.submit('Save', { To: 'Gull Point', 'Leg 1, miles': 3, 'Leg 1, terrain': 'Road' });
  await dm.tap('Gull Point', dm.card('Map'));
  await dm.tap('Open Gull Point');
  await dm.tap('Add to this place');
  await dm.tap('A visiting supplier');
  await dm.submit('Save', { Name: 'The Gull', 'Then every, days': 14, 'Orders take, days': 21 });
  await dm.setWeather('Calm', 40 * 24);

  // Three miles of road on foot take two hours, so the party arrives with the ship.
  await dm.tap('Travel to Gull Point');
  await dm.tap('Run the day');
  await expect(dm.clock).toHaveText('10:00');
  await dm.go('Town');
  await dm.tap('Order from The Gull');
  await dm.tap('Add an item');
  await dm.field('Item 1').selectOption({ label: 'Snowshoes' });
  await dm.field('Item 1: how many').fill('6');
  // 6 × 2 gp at 150%. Calls fall on 1, 15 and 29 Hammer, and the 15th is too soon.
  await expect(dm.dialog()).toContainText('18 gp, paid now. Due on 29 Hammer 1489.');
  await dm.submit('Place the order');
  await expect(purse(dm)).toHaveText('Purse 72 gp');

  await part(dm, 'Map');
  await dm.tap('Easthaven', dm.card('Map'));
  await dm.tap('Travel to Easthaven');
  await dm.tap('Run the day');
  await expect(dm.clock).toHaveText('12:00');
  await dm.go('Town');
  await part(dm, 'Easthaven');
  await page.getByLabel('Dice mode').selectOption('table');
  await stay(dm, 29);
  await expect(dm.dialog()).toContainText('The supplier’s trip');
  await dm.dialog().getByRole('spinbutton').fill('7');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('banner')).toContainText('30 Hammer 1489');

  await dm.saved();
  await page.reload();
  await part(dm, 'Map');
  await expect(dm.card('To come back to')).toContainText('Half of it is waiting: Snowshoes × 3');
  await dm.tap('Gull Point', dm.card('Map'));
  await dm.tap('Travel to Gull Point');
  await dm.tap('Run the day');
  await expect(page.getByRole('main')).toContainText('Snowshoes × 3 from The Gull can be collected');
  await dm.go('Town');
  await part(dm, 'Gull Point');
  await dm.tap('Collect Snowshoes × 3');
  // A 7 finds half of the order, and the other 9 gp come back.
  await expect(purse(dm)).toHaveText('Purse 81 gp');
  await dm.go('Gear');
  await expect(dm.card('Ada')).toContainText(/Snowshoes\s*× 3/);
});

test('the basket outlives the screen, and Town is sound on a phone with the longest names', async ({ dm, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const long = '<b>🐕</b>'.padEnd(10_000, 'w');
  await startWith(dm, [long], 5);
  await dm.go('Town');
  await dm.tap('Buy Dried rations');
  await page.getByLabel('Dried rations: price each, gp').fill('0.35');
  await dm.tap('Dried rations: more');
  await dm.go('Party');
  await dm.go('Town');
  await expect(dm.card('Basket')).toContainText(/To pay\s*4 lb of goods\s*7 sp/);
  await expectSound(page);

  await part(dm, 'Easthaven');
  await dm.tap('Edit Easthaven');
  await dm.submit('Save', { Name: long });
  for (const addition of ['A quartermaster', 'A visiting supplier', 'A craftsman']) {
    await dm.tap('Add to this place');
    await dm.tap(addition);
    await dm.submit('Save', { Name: long });
  }
  await expectSound(page);

  await part(dm, 'Map');
  await dm.card('Map').getByRole('button', { name: 'Bremen' }).press('Enter');
  await expect(page.getByRole('button', { name: 'Travel to Bremen' })).toBeEnabled();
  await expectSound(page);
});
