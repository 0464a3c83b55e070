import AxeBuilder from '@axe-core/playwright';
import { expect, sidewaysOverflow, test, click } from './dm.js';

async function startWith(dm, members, gp) {
  await dm.startCampaign({ 'Starts in': 'Easthaven' });
  for (const name of members) await dm.addMember(name);
  await dm.go('Gear');
  await dm.tap('Party purse');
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

async function expectAt(dm, time, progress) {
  await expect(dm.clock).toHaveText(time);
  await expect(dm.page.getByText(progress)).toBeVisible();
}

async function campForTheNight(dm) {
  for (const button of ['Make camp', 'Pass the evening', 'Take a long rest', 'Back to the trail'])
    await dm.tap(button);
  await expect(dm.clock).toHaveText('06:00');
}

/** Gives both teams' dropouts the same fate. */
async function pushOn(dm, warning, fate) {
  await dm.tap('Travel 1 hour');
  await expect(dm.dialog()).toContainText(warning);
  await dm.submit('Push on 1 hour');
  const choices = dm.dialog().getByRole('button', { name: fate });
  await expect(choices).toHaveCount(2);
  for (const choice of await choices.all()) await click(choice);
  await dm.submit('Continue');
}

/*
 * On paper. Two teams of eight cost 2 × (50 + 8 × 60) = 1,060 gp, haggled to 1,000. Two suits, two bedrolls
 * and a tent are 25 gp. Three days take 192 lb of dog food, sold as 200 lb for 20 gp; six rations, 3 gp; and
 * 24 lb of wood, 24 cp. That is 1,048 gp 2 sp 4 cp of 1,200 gp.
 *
 * Eight dogs make 6 mph over tundra, so 48 mi on each of two days. On the third, five hours make 30 mi, and the
 * sixth, with seven dogs running, 5 mi: 131 in all. The second dog to drop out of each team is left behind,
 * so the three feeds are 64, 64 and 56 lb, and 16 lb is left. Six hours of rest put the other 14 dogs back in harness.
 */
test('two teams bought in Easthaven run three days, and are pushed to six hours', async ({ dm, page }) => {
  await test.step('buy and load', async () => {
    await startWith(dm, ['Ada', 'Bram'], 1200);
    await dm.go('Town');
    await dm.tap('Animals', dm.card('Shop'));
    await dm.tap('Dogs in the team: more');
    for (let team = 0; team < 2; team++) await dm.tap('Buy a team');
    await page.getByLabel('Team of 8: price each, gp').fill('500');
    await dm.tap('Gear', dm.card('Shop'));
    const kit = ['Cold weather clothing', 'Winter bedroll'];
    for (const ware of [...kit, ...kit, 'Canvas tent']) await dm.tap(`Buy ${ware}`);
    await dm.tap('Restock');
    await dm.submit('Fill the basket', { 'Days on the trail': 3 });
    // Bedrolls in a tent spare the night's save, so no wood is bought.
    await expect(dm.card('Basket')).toContainText(/262 lb of goods\s*1,048 gp(?! \d)/);
    await expect(page.getByRole('list', { name: 'Who carries it' })).toContainText(
      /Sled 1.* of 800 lb.*Sled 2.* of 800 lb/,
    );
    await dm.tap('Pay');
    await expect(purse(dm)).toHaveText('Purse 152 gp');
  });

  await test.step('run two days', async () => {
    await dm.setWeather('Calm', 96);
    await dm.go('Travel');
    await dm.tap('Set out');
    await dm.tap('Somewhere else…');
    await dm.submit('Set the course', { Destination: 'The glacier', 'Leg 1, mi': 200 });
    await dm.tap('Run the day');
    await expectAt(dm, '20:00', '48 of 200 mi');
    await campForTheNight(dm);
    await dm.tap('Run the day');
    await expectAt(dm, '18:00', '96 of 200 mi');
    await campForTheNight(dm);
  });

  await test.step('push the third to six hours', async () => {
    for (const time of ['07:00', '08:00', '09:00', '10:00']) {
      await dm.tap('Travel 1 hour');
      await expect(dm.clock).toHaveText(time);
    }
    await pushOn(dm, 'from 6 mph to 5 mph', 'Rides on the sled');
    await expectAt(dm, '11:00', '126 of 200 mi');
    await pushOn(dm, 'every dog reaches exhaustion 2', 'Is left behind');
    await dm.go('Animals');
    for (const sled of ['Sled 1', 'Sled 2']) {
      const dogs = (state) => dm.card(sled).getByRole('button', { name: new RegExp(`, ${state}`, 'i') });
      await expect(dogs('running, exhaustion 2')).toHaveCount(6);
      await expect(dogs('riding, exhaustion 1')).toHaveCount(1);
      await expect(dogs('lost')).toHaveCount(1);
    }
    await dm.go('Travel');
    await expectAt(dm, '12:00', '131 of 200 mi');
    await dm.tap('Halt');
    await dm.submit('Pass the time', { Hours: 6, Minutes: 0 });
    await expectAt(dm, '18:00', '131 of 200 mi');
  });

  await test.step('count up', async () => {
    await expect(dm.card('Stores').getByRole('button', { name: /^Dog food/ })).toContainText(', 16 lb');
    await dm.go('Animals');
    await expect(
      page.getByRole('list', { name: 'In harness' }).getByRole('button', { name: /running$/ }),
    ).toHaveCount(14);
    await dm.go('Map');
    await expect(page.getByText('131 mi from Easthaven, 69 mi to The glacier')).toBeVisible();
    await dm.go('Town');
    await expect(purse(dm)).toHaveText('Purse 152 gp');
  });
});

test('goods ordered at an outpost are collected weeks later', async ({ dm, page }) => {
  await startWith(dm, ['Ada'], 100);
  await dm.go('Town');
  await dm.tap('Gear', dm.card('Shop'));
  await dm.tap('Buy Cold weather clothing');
  await dm.tap('Pay');
  await expect(purse(dm)).toHaveText('Purse 90 gp');

  await dm.go('Map');
  await dm.tap('Add a place');
  await dm.submit('Save', { Name: 'Gull Point', 'Prices, % of list': 150 });
  await dm.tap('Add a route');
  await dm.submit('Save', { To: 'Gull Point', 'Leg 1, mi': 3, 'Leg 1, terrain': 'Road' });
  await dm.tap('Gull Point', dm.card('Places'));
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

  await dm.go('Map');
  await dm.tap('Easthaven', dm.card('Places'));
  await dm.tap('Set out');
  await dm.tap('Run the day');
  await expect(dm.clock).toHaveText('12:00');
  await dm.go('Town');
  await part(dm, 'Easthaven');
  await page.getByLabel('Dice mode').selectOption('table');
  await stay(dm, 29);
  await expect(dm.dialog()).toContainText('The supplier’s trip');
  await dm.submit('Continue', { 'The Gull’s total': 7 });
  await expect(page.getByRole('banner')).toContainText('30 Hammer 1489');

  await dm.saved();
  await page.reload();
  await dm.go('Map');
  await expect(dm.card('To come back to')).toContainText('Half of it is waiting: Snowshoes × 3');
  await dm.tap('Gull Point', dm.card('Places'));
  await dm.tap('Set out');
  await dm.tap('Run the day');
  await expect(page.getByRole('main')).toContainText('Snowshoes × 3 from The Gull can be collected');
  await dm.go('Town');
  await dm.tap('Collect Snowshoes × 3');
  // A 7 finds half of the order, and the other 9 gp come back.
  await expect(purse(dm)).toHaveText('Purse 81 gp');
  await dm.go('Gear');
  await expect(dm.card('Ada')).toContainText(/Snowshoes\s*4 lb\s*Snowshoes\s*× 2\s*party’s/);
});

test('the basket outlives the screen, and Town is sound on a phone with the longest names', async ({
  dm,
  page,
}) => {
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
    await dm.submit('Save', { Name: addition + long.slice(20) });
  }
  await expectSound(page);

  await dm.go('Map');
  await dm.card('Places').getByRole('button', { name: 'Bremen' }).press('Enter');
  await expect(page.getByRole('button', { name: 'Set out' })).toBeEnabled();
  await expectSound(page);
});

test('undoing a purchase fills the basket again, and redoing it empties that', async ({ dm, page }) => {
  await startWith(dm, ['Ada'], 10);
  await dm.go('Town');
  for (let count = 0; count < 3; count++) await dm.tap('Buy Dried rations');
  const count = page.getByLabel('Dried rations: how many');
  await expect(count).toHaveValue('3');
  await page.keyboard.press('m');
  await expect(count).toHaveCount(0);
  await dm.tap('Undo');
  await expect(count).toHaveValue('3');
  await dm.tap('Redo');
  await expect(count).toHaveCount(0);

  await dm.tap('Buy Fresh food');
  await expect(page.getByLabel('Fresh food: how many')).toHaveValue('1');
  await dm.tap('Pay');
  await expect(page.getByLabel('Fresh food: how many')).toHaveCount(0);
  await dm.tap('Undo');
  await dm.tap('Empty the basket');
  await dm.tap('Undo');
  await expect(purse(dm)).toHaveText('Purse 10 gp');
  await expect(page.getByLabel('Fresh food: how many')).toHaveCount(0);
});

test('a haggled price that is no number is refused, not taken for the list price', async ({ dm, page }) => {
  await startWith(dm, ['Ada'], 10);
  await dm.go('Town');
  await dm.tap('Buy Dried rations');
  await page.getByLabel('price each').fill('3 sp');
  await dm.tap('Pay');
  await expect(page.getByRole('alert')).toHaveText('“3 sp” is not a number.');
  await page.getByLabel('price each').fill('0,3');
  await dm.tap('Pay');
  await expect(purse(dm)).toHaveText('Purse 9 gp 7 sp');
});

test('Town follows a change of course that is made while it is out of sight', async ({ dm, page }) => {
  await dm.trySample();
  await dm.go('Town');
  await dm.go('Travel');
  await dm.tap('Change the route');
  await dm.submit('Easthaven');
  await dm.go('Town');
  await expect(page.getByRole('button', { name: 'Travel to Easthaven' })).toBeVisible();
});
