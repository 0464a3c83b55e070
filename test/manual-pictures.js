// Takes the manual's pictures from the sample expedition, in the build that is in dist/.
import { chromium, expect } from '@playwright/test';
import { launchOptions } from './browser/chromium.js';
import { dmAt, openPlayersWindow } from './browser/dm.js';
import { serve } from './browser/site.js';

async function photograph(page, name) {
  await page.mouse.move(0, 0);
  await page.waitForLoadState('networkidle');
  await page.screenshot({ path: `docs/pictures/${name}.jpg`, quality: 80, animations: 'disabled' });
}

async function tour(dm) {
  const { page } = dm;
  await dm.trySample();
  await page.getByText('ready to work offline').waitFor();
  await page.reload();
  await expect(page.getByRole('link', { name: 'Open the map' })).toBeVisible();
  await photograph(page, 'travel');

  await dm.go('Map');
  await page.getByRole('button', { name: 'Zoom in' }).waitFor();
  await photograph(page, 'map');

  await dm.go('Travel');
  await dm.tap('Read aloud');
  await dm.tap('Show the players');
  const board = await openPlayersWindow(dm);
  await board.setViewportSize({ width: 1280, height: 720 });
  await photograph(board, 'players');
  await board.close();

  await dm.tap('Make camp');
  await page.getByRole('button', { name: 'Pass the evening' }).waitFor();
  await page.getByRole('button', { name: 'Show the players' }).waitFor();
  await dm.saved();
  await photograph(page, 'camp');
}

const site = await serve();
const browser = await chromium.launch(launchOptions());
try {
  const context = await browser.newContext({
    viewport: { width: 1180, height: 820 },
    colorScheme: 'dark',
    reducedMotion: 'reduce',
  });
  const page = await context.newPage();
  await page.goto(site.url);
  await tour(dmAt(page));
} finally {
  await browser.close();
  site.stop();
}
