import AxeBuilder from '@axe-core/playwright';
import { expect, sidewaysOverflow, test, click } from './dm.js';

const theMap = (page) => page.getByRole('application', { name: 'The map' });
const beside = (page) => page.getByRole('group', { name: 'Beside the map' });
const nameOn = (page, name) => theMap(page).getByText(name, { exact: true });

async function walker(dm, fields) {
  await dm.startCampaign(fields);
  await dm.addMember('Ada');
  await dm.tap('Outfit for winter');
  await click(dm.dialog().locator('[data-primary]'));
  await dm.setWeather('Calm', 240);
  await dm.go('Map');
}

async function pickSpot(dm, east, north) {
  await dm.tap('Type a spot');
  await dm.submit('Pick it', { 'East, mi': east, 'North, mi': north });
}

/** Waits for the map to be drawn afresh with a name that far from where it was. */
async function expectShift(name, was, east) {
  await expect.poll(async () => Math.round((await name.boundingBox()).x - was.x)).toBe(east);
}

test('a tap shows the way to any spot, and one more sets out', async ({ dm, page }) => {
  await walker(dm);
  await expect(theMap(page)).toContainText('Kelvin’s Cairn');
  const { width, height } = await theMap(page).boundingBox();
  await theMap(page).click({ position: { x: width * 0.2, y: height * 0.85 } });
  await expect(beside(page).getByRole('status')).toContainText(/mi of tundra.*Arriving/);
  await dm.tap('Set out');
  await expect(page.getByRole('heading', { name: /^Bryn Shander to a spot/ })).toBeVisible();
  await click(page.getByRole('link', { name: 'Open the map' }));
  await expect(theMap(page)).toContainText('Night 1');
});

test('it pans by mouse and keys, zooms, and keeps its names apart', async ({ dm, page }) => {
  await dm.startCampaign();
  await dm.go('Map');
  const name = nameOn(page, 'Termalaine');
  const was = await name.boundingBox();
  await page.mouse.move(500, 400);
  await page.mouse.down();
  await page.mouse.move(560, 400, { steps: 4 });
  await page.mouse.up();
  await expectShift(name, was, 60);
  await expect(dm.card('Places')).toBeVisible();
  await theMap(page).press('ArrowRight');
  await expectShift(name, was, 20);

  for (const key of '--') await theMap(page).press(key);
  await expect(nameOn(page, 'Spine of the World')).toBeInViewport();
  const boxes = await theMap(page)
    .locator('text')
    .evaluateAll((names) => names.map((one) => one.getBoundingClientRect().toJSON()));
  // A name's box is a little taller than its letters.
  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom - 3 && b.top < a.bottom - 3;
  expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
});

test('an empty map is drawn, travelled and planned with no pointer on it', async ({ dm, page }) => {
  await walker(dm, { Map: 'An empty map', 'Its first town': 'Frosthold' });
  await dm.tap('Draw a region');
  for (const [east, north] of [
    [2, -1],
    [3, -1],
    [3, 1],
    [2, 1],
  ])
    await pickSpot(dm, east, north);
  await dm.tap('Finish the region');
  await dm.submit('Save', { Name: 'The Teeth', Terrain: 'Mountain' });

  await pickSpot(dm, 4, 0);
  await dm.tap('Straight');
  await expect(beside(page)).toContainText('3 mi of tundra and 1 mi of mountain');
  await click(page.getByText('Correct the terrain'));
  await page.getByLabel('Stretch 2, terrain').selectOption({ label: 'Forest' });
  await expect(beside(page)).toContainText('3 mi of tundra and 1 mi of forest');
  await dm.tap('Name this spot');
  await dm.submit('Save', { Name: 'The Spire', 'Notes, shown to you on arrival': 'The door is a mimic.' });
  await expect(dm.card('The Spire')).toContainText('1 mi of forest');
  await dm.tap('Back to the places');

  await dm.tap('Draw a route');
  await dm.tap('Frosthold');
  await pickSpot(dm, 0, 3);
  await dm.tap('The Spire');
  await expect(dm.field('Leg 1, mi')).toHaveValue('8');
  await dm.submit('Save', { 'Leg 1, mi': 6 });
  await dm.tap('The Spire');
  await expect(beside(page)).toContainText('6 mi of road: 4 h on the move');
  await dm.tap('Ask Plan');
  await expect(page.getByRole('main')).toContainText('To The Spire, 6 mi');

  await dm.go('Map');
  await dm.tap('The Spire');
  await dm.tap('Set out');
  await dm.tap('Run the day');
  await expect(dm.card('The Spire')).toContainText('The door is a mimic.');
});

test('a cache that is left on the road is found again', async ({ dm, page }) => {
  await walker(dm);
  await dm.tap('Targos');
  await dm.tap('Set out');
  await dm.tap('Travel 1 hour');
  await dm.go('Map');
  await dm.tap('Leave a cache where the party is');
  await dm
    .dialog()
    .getByLabel(/^Dried rations \(/)
    .first()
    .check();
  await dm.submit('Leave them');
  await dm.go('Travel');
  await dm.tap('Travel 1 hour');
  await dm.go('Map');
  await click(dm.card('To come back to').getByRole('button'));
  await expect(beside(page)).toContainText('1.5 mi of road');
  await dm.tap('Set out');
  await dm.tap('Travel 1 hour');
  await dm.go('Town');
  await expect(dm.card('Left here')).toContainText('Dried rations');
});

test('on a phone it pinches, takes a finger’s tap, and is sound', async ({ dm, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const touch = await page.context().newCDPSession(page);
  await touch.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 2 });
  const fingers = (type, ...xs) =>
    touch.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x, id) => ({ x, y: 280, id })) });
  await dm.startCampaign();
  await dm.go('Map');
  await expect(theMap(page).locator('p')).toHaveText('5 mi');
  await fingers('touchStart', 170, 210);
  for (const spread of [30, 50, 80]) await fingers('touchMove', 190 - spread, 190 + spread);
  await fingers('touchEnd');
  await expect(theMap(page).locator('p')).toHaveText('1 mi');
  await fingers('touchStart', 120);
  await fingers('touchEnd');
  await expect(page.getByRole('button', { name: 'Back to the places' })).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await sidewaysOverflow(page)).toEqual([]);
});
