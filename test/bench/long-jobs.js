import { open, openMore } from './timings.js';

/** Times `work`, and notes the longest that the page's thread was busy and whether progress was shown. */
async function watched(page, work) {
  await page.evaluate(() => {
    const seen = (window.seen = { longest: 0, progress: false });
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) seen.longest = Math.max(seen.longest, duration);
    }).observe({ type: 'longtask' });
    addEventListener('toggle', ({ target }) => (seen.progress ||= target.role === 'progressbar'), true);
  });
  const start = performance.now();
  await work();
  const seconds = (performance.now() - start) / 1000;
  const { longest, progress } = await page.evaluate(() => window.seen);
  return `${seconds.toFixed(2)} s${progress ? ' with progress' : ''}; ${Math.round(longest)} ms`;
}

export function timeRestore(page, file) {
  return watched(page, async () => {
    await page.locator('input[type=file]').setInputFiles(file);
    await page.waitForFunction(() => window.textOf('[role=timer]'));
  });
}

export async function timeBackup(page) {
  await openMore(page);
  return watched(page, () =>
    Promise.all([page.waitForEvent('download'), page.locator('dialog [aria-label="Back up"]').click()]),
  );
}

/** For a word that is nowhere, so that every entry is read. */
export async function timeSearch(page) {
  await open(page, 'Journal');
  const time = await watched(page, async () => {
    await page.getByRole('searchbox').fill('remorhaz');
    await page.waitForFunction(() => window.textOf('main').includes('Nothing matches'));
  });
  await open(page, 'Travel');
  return time;
}
