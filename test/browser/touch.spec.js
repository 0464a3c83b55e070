import { expect, test } from './dm.js';

// As a tablet, which zooms the whole page at any pinch or double tap that the app does not take for itself.
test.use({ hasTouch: true, isMobile: true });

const theMap = (page) => page.getByRole('application', { name: 'The map' });
const pageZoom = (page) => page.evaluate(() => visualViewport.scale);

/** The middle of a place's name. */
async function whereIs(page, name) {
  const { x, y, width, height } = await theMap(page).getByText(name, { exact: true }).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Gives a way to put fingers down, move them and lift them. Each is `[x, y]`. */
async function handOn(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...fingers) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
    });
}

test.beforeEach(async ({ dm }) => {
  await dm.startCampaign();
  await dm.go('Map');
});

test('a finger drags the map, however often it is drawn again under it, and picks nothing', async ({
  dm,
  page,
}) => {
  const hand = await handOn(page);
  const was = await whereIs(page, 'Termalaine');
  await hand('touchStart', [was.x, was.y]);
  // Past what was drawn beyond the edge, and back.
  for (const east of [20, 200, 450, 700, 300, 60]) {
    await hand('touchMove', [Math.min(was.x + east, 1175), was.y + 40]);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await hand('touchEnd');
  await expect
    .poll(() => whereIs(page, 'Termalaine'))
    .toEqual({ x: expect.closeTo(was.x + 60, -0.5), y: expect.closeTo(was.y + 40, -0.5) });
  await expect(dm.card('Places')).toBeVisible();
});

test('two fingers zoom the map and not the page, out and in again', async ({ dm, page }) => {
  const hand = await handOn(page);
  const scale = theMap(page).locator('p');
  const [north, south] = [await whereIs(page, 'Termalaine'), await whereIs(page, 'Good Mead')];
  const fingers = (share) =>
    [-share / 2, share / 2].map((way) =>
      ['x', 'y'].map((axis) => (north[axis] + south[axis]) / 2 + way * (south[axis] - north[axis])),
    );
  async function spread(...shares) {
    for (const share of shares) {
      await hand('touchMove', ...fingers(share));
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }
  const was = await scale.textContent();
  await hand('touchStart', ...fingers(1));
  await spread(0.8, 0.5, 0.3, 0.15);
  await expect(scale).not.toHaveText(was);
  await spread(0.3, 0.5, 0.8, 1);
  await hand('touchEnd');
  await expect(scale).toHaveText(was);
  await expect
    .poll(() => whereIs(page, 'Termalaine'))
    .toEqual({ x: expect.closeTo(north.x, -0.5), y: expect.closeTo(north.y, -0.5) });
  await expect(dm.card('Places')).toBeVisible();
  expect(await pageZoom(page)).toBe(1);
});

test('a double tap on the map picks one spot, and zooms nothing', async ({ page }) => {
  const hand = await handOn(page);
  const scale = theMap(page).locator('p');
  const was = await scale.textContent();
  // Sent together, so that a busy machine cannot draw them apart.
  await Promise.all([250, 252].flatMap((x) => [hand('touchStart', [x, 650]), hand('touchEnd')]));
  await expect(page.getByRole('button', { name: 'Back to the places' })).toBeVisible();
  await expect(scale).toHaveText(was);
  expect(await pageZoom(page)).toBe(1);
});
