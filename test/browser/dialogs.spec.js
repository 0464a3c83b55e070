import { expect, test } from './dm.js';

const button = (within, name) => within.getByRole('button', { name, exact: true });

test.beforeEach(({ dm }) => dm.trySample());

test('the page behind a dialog takes neither taps nor the focus, and both come back', async ({
  dm,
  page,
}) => {
  await dm.tap('Halt');
  await expect(dm.dialog()).toBeVisible();
  const { x, y } = await button(page, 'Travel 1 hour').boundingBox();
  await page.mouse.click(x + 10, y + 10);
  for (const key of ['Tab', 'Shift+Tab'])
    for (let press = 0; press < 16; press++) {
      await page.keyboard.press(key);
      await expect(page.locator(':focus:not(dialog, dialog *)')).toHaveCount(0);
    }
  await dm.submit('Close');
  await expect(button(page, 'Halt')).toBeFocused();
  await expect(dm.clock).toHaveText('11:00');
});

test('of two dialogs, Escape closes the one in front, and the other can then be used', async ({
  dm,
  page,
}) => {
  await dm.go('Party');
  await dm.tap('Export');
  await dm.tap('Expedition sheet');
  await expect(page.getByRole('dialog')).toHaveCount(2);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Export');
  await expect(button(page, 'Expedition sheet')).toBeFocused();
});

test('the second tap of two does not fall through a dialog that the first has closed', async ({
  dm,
  page,
}) => {
  await dm.tap('Halt');
  const { x, y } = await button(page, 'Close').boundingBox();
  await page.evaluate(() => {
    window.fallen = 0;
    document.querySelector('main').addEventListener('click', () => window.fallen++);
  });
  // They carry their own times, so that a busy machine cannot draw them apart.
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const after of [0, 0.2]) {
    for (const type of ['mousePressed', 'mouseReleased'])
      await session.send('Input.dispatchMouseEvent', {
        type,
        x: x + 20,
        y: y + 20,
        button: 'left',
        clickCount: 1,
        timestamp: start + after,
      });
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  expect(await page.evaluate(() => window.fallen)).toBe(0);
  await page.mouse.click(x - 20, y + 20);
  expect(await page.evaluate(() => window.fallen)).toBe(1);
});

test.describe('a dialog whose figures are still on their way', () => {
  test.beforeEach(async ({ dm, page }) => {
    await dm.saved();
    await page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (...call) {
        // The dashboard asks for its map at about the same time.
        if (!JSON.stringify(call[0]).includes('haltForm')) return postMessage.apply(this, call);
        Worker.prototype.postMessage = postMessage;
        window.held = { worker: this, send: () => postMessage.apply(this, call) };
      };
    });
    await dm.tap('Halt');
    await page.waitForFunction(() => window.held);
  });

  async function expectNoDialog(dm) {
    await dm.page.keyboard.press('j');
    await expect(dm.page).toHaveTitle(/^Journal/);
    await dm.go('Travel');
    await dm.tap('Travel 1 hour');
    await expect(dm.clock).toHaveText('12:00');
    await expect(dm.page.getByRole('dialog')).toHaveCount(0);
  }

  test('is dropped, with the reason, if the worker dies', async ({ dm, page }) => {
    await page.evaluate(() => window.held.worker.terminate());
    await expect(page.getByRole('alert')).toContainText('The browser stopped the rules');
    await expectNoDialog(dm);
  });

  test('is dropped by Escape', async ({ dm, page }) => {
    await page.keyboard.press('Escape');
    await page.evaluate(() => window.held.send());
    await expectNoDialog(dm);
  });
});

test.describe('by keyboard', () => {
  async function keys(page, ...pressed) {
    for (const key of pressed) await page.keyboard.press(key);
  }

  test('Escape drops what was typed only when it is pressed twice, and Ctrl+Enter saves it', async ({
    dm,
    page,
  }) => {
    await dm.go('Journal');
    for (const [text, last] of [
      ['Dropped', 'Escape'],
      ['Kept', 'Control+Enter'],
    ]) {
      await keys(page, 'm');
      await expect(dm.field('Note')).toBeFocused();
      await page.keyboard.type(text);
      await keys(page, 'Escape');
      await expect(dm.dialog().getByRole('alert')).toContainText('not saved');
      await expect(dm.field('Note')).toHaveValue(text);
      await keys(page, last);
      await expect(page.getByRole('dialog')).toHaveCount(0);
    }
    await expect(page.getByRole('main')).toContainText('Kept');
    await expect(page.getByRole('main')).not.toContainText('Dropped');
  });

  test('a form opens in its first field, but not for a tap', async ({ dm, page }) => {
    await dm.go('Gear');
    await dm.tap('Add an item');
    await expect(button(page, 'Close')).toBeFocused();
    await keys(page, 'Escape', 'm');
    await expect(dm.field('Search the catalogue')).toBeFocused();
  });

  test('the arrows browse a menu that acts at once, and only Enter chooses', async ({ dm, page }) => {
    await dm.tap('After a fight');
    await expect(dm.field('Item used or lost').getByRole('option').nth(3)).toBeAttached();
    await dm.field('Item used or lost').focus();
    await keys(page, 'ArrowDown');
    await expect(dm.dialog().locator('select:open')).toHaveCount(1);
    await keys(page, 'ArrowDown', 'ArrowDown');
    await expect(button(page, 'Keep it after all')).toHaveCount(0);
    await keys(page, 'Enter');
    await expect(button(page, 'Keep it after all')).toHaveCount(1);
  });

  test('the focus goes to a new row, and to the card whose item was removed', async ({ dm, page }) => {
    await dm.tap('Change the route');
    await dm.tap('Somewhere else…');
    await button(page, 'Add a leg').press('Enter');
    await expect(dm.field('Leg 2, mi')).toBeFocused();
    await keys(page, 'Escape', 'g');
    await dm
      .card('Oskar')
      .getByRole('button', { name: /^Snowshoes/ })
      .press('Enter');
    await keys(page, 'Shift');
    await button(page, 'Remove').press('Enter');
    await expect(dm.card('Oskar')).toBeFocused();
  });
});
