import { readFile } from 'node:fs/promises';
import { click, dmAt, expect, installed, restore, test } from './dm.js';
import { test as linked } from './linked.js';
import { choosePicture, paint } from './paint.js';

const SMALL = { width: 2400, height: 1600 };
const QUARTERS = ['red', 'green', 'blue', 'yellow'];

const mapOn = (page) => page.getByLabel('The map', { exact: true });
const tilesOn = (page) => page.locator('.map image');
const card = (dm) => dm.card('Your picture');

async function lay(dm, picture = SMALL) {
  await dm.go('Map');
  await choosePicture(dm, await paint(dm.page, picture));
  await expect(tilesOn(dm.page).first()).toBeVisible({ timeout: 30_000 });
}

/** A point of the picture, given in shares of its width and height, on the page. */
async function onPicture(page, across, down) {
  const { x, y, width, height } = await tilesOn(page).first().boundingBox();
  return [x + width * across, y + height * down];
}

/** The colours that are really on the screen, in the middle of each quarter of the picture. */
async function quartersOn(page) {
  const shot = (await page.screenshot()).toString('base64');
  const points = await Promise.all(
    [0, 1, 2, 3].map((i) => onPicture(page, i % 2 ? 0.93 : 0.07, i > 1 ? 0.93 : 0.07)),
  );
  const pixels = await page.evaluate(
    async ([shot, points]) => {
      const bitmap = await createImageBitmap(await (await fetch(`data:image/png;base64,${shot}`)).blob());
      const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
      pen.drawImage(bitmap, 0, 0);
      return points.map(([x, y]) => [...pen.getImageData(x, y, 1, 1).data]);
    },
    [shot, points],
  );
  const names = { 100: 'red', '010': 'green', '001': 'blue', 110: 'yellow' };
  return pixels.map(
    (pixel) =>
      names[
        pixel
          .slice(0, 3)
          .map((part) => +(part > 165))
          .join('')
      ],
  );
}

async function typeSpot(dm, east, north) {
  await dm.tap('Type a spot');
  await dm.submit('Pick it', { 'East, mi': east, 'North, mi': north });
}

const bearingOf = (dm, name) => dm.card('Places').getByRole('button', { name, exact: true });

test.describe('on one device', () => {
  test.beforeEach(async ({ dm }) => {
    await dm.startCampaign({ 'Starts in': 'Bryn Shander' });
    await dm.addMember('Ada');
  });

  for (const type of ['image/png', 'image/jpeg', 'image/webp'])
    test(`an ${type} is drawn the right way up`, async ({ dm, page }) => {
      await lay(dm, { ...SMALL, type });
      await expect.poll(() => quartersOn(page)).toEqual(QUARTERS);
    });

  test('a photograph that was taken on its side is turned upright', async ({ dm, page }) => {
    const file = await paint(page, { ...SMALL, type: 'image/jpeg' });
    // An Exif block whose one entry, the orientation, is a quarter turn to the right.
    const exif = 'ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000';
    const parts = [
      file.buffer.subarray(0, 2),
      Buffer.from(exif.replaceAll(' ', ''), 'hex'),
      file.buffer.subarray(2),
    ];
    await dm.go('Map');
    await choosePicture(dm, { ...file, buffer: Buffer.concat(parts) });
    await expect(tilesOn(page).first()).toBeVisible({ timeout: 30_000 });
    await expect.poll(() => quartersOn(page)).toEqual(['blue', 'red', 'yellow', 'green']);
  });

  test('a file that is too large or is cut short is refused, and changes nothing', async ({ dm, page }) => {
    await dm.go('Map');
    await choosePicture(dm, await paint(page, { width: 12_001, height: 8 }));
    await expect(page.getByText('That picture is 12,001 by 8 pixels').first()).toBeVisible();
    const file = await paint(page, SMALL);
    await choosePicture(dm, { ...file, buffer: file.buffer.subarray(0, 40) });
    await expect(page.getByText('That picture could not be read.').first()).toBeVisible();
    await expect(card(dm).getByRole('button')).toHaveText(['Choose a picture']);
  });

  test('two taps set its scale, and a place is dragged onto it', async ({ dm, page }) => {
    await lay(dm);
    await dm.tap('Set the scale');
    for (const across of [0.25, 0.75]) await page.mouse.click(...(await onPicture(page, across, 0.2)));
    await dm.submit('Set the scale', { 'Between the two points, mi': 30 });
    await expect(card(dm)).toContainText(/(59\.[89]|60(\.[12])?) mi across/);

    await dm.tap('Drag places');
    const { x, y, width, height } = await tilesOn(page).first().boundingBox();
    const mile = width / 60;
    // The picture is centred on the ten towns, 4.6 mi east and 1.45 mi north of Bryn Shander, and was 30 mi across.
    const [east, south] = [x + width / 2 - 2 * 4.6 * mile, y + height / 2 + 2 * 1.45 * mile];
    await page.mouse.move(east + 10.8 * mile, south + 1.2 * mile);
    await page.mouse.down();
    await page.mouse.move(east + 20 * mile, south, { steps: 4 });
    await page.mouse.up();
    await dm.tap('Done');
    await expect(bearingOf(dm, 'Easthaven')).toHaveText(/(19\.9|20|20\.1) mi east/);
    expect(await tilesOn(page).first().boundingBox()).toEqual({ x, y, width, height });
  });

  test('two pins fit every place to it, with no pointer on the map', async ({ dm }) => {
    await lay(dm);
    await dm.tap('Pin two places');

    await dm.tap('Bryn Shander');
    await typeSpot(dm, 0, 0);
    await dm.tap('Easthaven');
    await typeSpot(dm, 0, 5);
    await expect(card(dm)).toContainText('mi across');
    await expect(bearingOf(dm, 'Easthaven')).toHaveText(/10\.9 mi north$/);
    await expect(bearingOf(dm, 'Targos')).toHaveText(/2\.9 mi south-west$/);
  });

  test('a place is moved with keys alone', async ({ dm, page }) => {
    await lay(dm);
    await page.getByRole('button', { name: 'Drag places' }).press('Enter');
    await page.keyboard.press('Tab');
    await bearingOf(dm, 'Easthaven').press('Enter');
    await page.keyboard.press('Shift+Tab');
    await mapOn(page).press('Enter');
    await page.keyboard.press('Escape');
    await expect(bearingOf(dm, 'Easthaven')).toHaveText(/4\.8 mi east$/);
  });

  test('it works offline, and comes back with Undo', async ({ dm, page, site }) => {
    await installed(page);
    site.stop();
    await lay(dm);
    await dm.tap('Remove the picture');
    await expect(tilesOn(page)).toHaveCount(0);
    await dm.saved();
    await page.reload();
    await dm.tap('Undo');
    await expect(tilesOn(page).first()).toBeVisible();
  });

  test('it goes in the backup, to another device', async ({ dm, page, site, browser }) => {
    await lay(dm);
    const other = await (await browser.newContext()).newPage();
    await other.goto(site.url);
    const downloading = page.waitForEvent('download');
    await dm.more('Back up');
    const download = await downloading;
    expect(download.suggestedFilename()).toMatch(/\.coldtrail\.zip$/);
    await restore(other, await readFile(await download.path()));
    await dmAt(other).go('Map');
    await dmAt(other).tap('Show the whole map');
    await expect.poll(() => quartersOn(other)).toEqual(QUARTERS);
    await other.context().close();
  });

  test.describe('by touch', () => {
    test.use({ hasTouch: true });

    test('a finger drags a place, and leaves the map still', async ({ dm, page, context }) => {
      await lay(dm);
      await dm.tap('Drag places');
      const box = await tilesOn(page).first().boundingBox();
      const mile = box.width / 30;
      const [x, y] = [box.x + box.width / 2 + 6.2 * mile, box.y + box.height / 2 + 2.65 * mile];
      const session = await context.newCDPSession(page);
      const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
      await touch('touchStart', { x, y });
      for (const step of [1, 2, 3, 4])
        await touch('touchMove', { x: x + step * 0.8 * mile, y: y - step * 0.3 * mile });
      await touch('touchEnd');
      await expect(bearingOf(dm, 'Easthaven')).toHaveText(/ 14 mi east$/);
      expect(await tilesOn(page).first().boundingBox()).toEqual(box);
    });
  });

  test('the players’ window has it only while it is shared', async ({ dm, page, context, site }) => {
    await lay(dm);
    const board = await context.newPage();
    await board.goto(`${site.url}#/players`);
    await expect(mapOn(board)).toContainText('Easthaven');
    await expect(tilesOn(board)).toHaveCount(0);
    await click(page.getByLabel('Show it to the players'));
    await expect(tilesOn(board).first()).toBeVisible();
    await board.reload();
    await expect(tilesOn(board).first()).toBeVisible();
    await click(page.getByLabel('Show it to the players'));
    await expect(tilesOn(board)).toHaveCount(0);
  });
});

linked('a remote lays a picture, and the players get it once, when it is shared', async ({ codes, scan }) => {
  const [remote, players] = [await scan(codes.remote), await scan(codes.players)];
  const sendings = () => players.messages.filter((message) => message.startsWith('{"type":"tiles"')).length;
  await lay(remote);
  await expect.poll(() => quartersOn(remote.page)).toEqual(QUARTERS);
  expect([sendings(), players.messages.join().includes('hash')]).toEqual([0, false]);
  await click(remote.page.getByLabel('Show it to the players'));
  await expect(tilesOn(players.page).first()).toBeVisible();
  await remote.go('Travel');
  await remote.tap('Travel 1 hour');
  await expect(players.clock).toHaveText('09:00');
  expect(sendings()).toBe(1);
  await expect(tilesOn((await scan(codes.players)).page).first()).toBeVisible();
});
