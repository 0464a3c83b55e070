import { expect, sidewaysOverflow, test } from './dm.js';

test('a ferry is typed as a leg, runs without a march, and is kept as a route', async ({ dm, page }) => {
  await dm.startCampaign();
  await dm.setWeather('Calm', 24);
  await dm.go('Party');
  await dm.addMember('Ada');
  await dm.go('Travel');
  await dm.tap('Set out');
  await dm.tap('Somewhere else…');
  await dm.field('Leg 1, terrain').selectOption({ label: 'By ferry' });
  await dm.field('Timed by').selectOption({ label: 'Duration' });
  const size = page.viewportSize();
  await page.setViewportSize({ width: 390, height: 844 });
  expect(await sidewaysOverflow(page)).toEqual([]);
  await page.setViewportSize(size);
  await dm.submit('Set the course', {
    Destination: 'Gull Rock',
    'Leg 1, mi': 70,
    Hours: 20,
    'The party’s fare, gp': 5,
    Sheltered: true,
  });
  await expect(page.getByText('By ferry in 20 hours, sheltered')).toBeVisible();

  await dm.tap('Run the day');
  await expect(dm.clock).toContainText('22:00');
  await expect(dm.card('The march')).toContainText('0 of 8 h');
  await dm.tap('Make camp');
  await dm.go('Rest');
  await dm.tap('Take a long rest');
  await expect(dm.clock).toContainText('04:00');

  await dm.go('Travel');
  await dm.tap('Set out');
  await expect(dm.dialog().getByRole('button', { name: 'Bryn Shander' })).toContainText('5 gp in fares');
});
