import { axeFindings } from './axe.js';
import { expect, screensOf, sidewaysOverflow, test } from './dm.js';

const PHONE = { width: 390, height: 844 };
const TABLET = { width: 1180, height: 820 };

async function onEveryScreen(dm, check) {
  for (const screen of [...(await screensOf(dm.page)), 'Campaigns']) {
    await dm.go(screen);
    await check(screen);
  }
}

for (const [colorScheme, viewport] of [
  ['dark', TABLET],
  ['light', TABLET],
  ['dark', PHONE],
]) {
  test.describe(`${colorScheme}, ${viewport.width} px wide`, () => {
    test.use({ colorScheme, viewport });

    test('axe finds nothing on any screen, and none overflows sideways', async ({ dm, page }) => {
      await dm.trySample();
      await onEveryScreen(dm, async (screen) => {
        expect.soft(await axeFindings(page), screen).toEqual([]);
        expect.soft(await sidewaysOverflow(page), screen).toEqual([]);
      });
    });
  });
}

test('markup and 10,000-character names stay text, and break no layout', async ({ dm, page }) => {
  const markup = '<img src=x onerror="throw 1"><b>Ada</b> 🐺';
  const endless = 'W'.repeat(10_000);
  await dm.startCampaign({ Name: endless });
  await dm.addMember(markup);
  await dm.addMember(endless);
  await expect(page.getByRole('heading', { name: markup })).toBeVisible();
  await dm.go('Travel');
  await dm.tap('Set out');
  await dm.tap('Somewhere else…');
  await dm.submit('Set the course', { Destination: endless, 'Leg 1, mi': 5 });
  await dm.tap('Travel 1 hour');
  await expect(dm.clock).toHaveText('09:00');
  await onEveryScreen(dm, async (screen) => {
    await expect(page.locator('img[src=x]')).toHaveCount(0);
    for (const size of [PHONE, TABLET]) {
      await page.setViewportSize(size);
      expect.soft(await sidewaysOverflow(page), `${screen} at ${size.width} px`).toEqual([]);
    }
  });
});
