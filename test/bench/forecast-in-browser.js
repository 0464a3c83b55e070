import { chromium } from '@playwright/test';
import { sampleExpedition } from '../../src/engine/sample';
import { launchOptions } from '../browser/chromium.js';
import { bundleWorker } from './builds.js';
import { median } from './processor.js';
import { parties } from './trips.js';

export async function benchForecastInBrowser() {
  const script = await bundleWorker('forecast-worker');
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage();
    const worker = await page.evaluateHandle(
      (code) => new Worker(URL.createObjectURL(new Blob([code], { type: 'text/javascript' }))),
      script,
    );
    const rows = {};
    for (const [name, { c }] of [...parties(), ['The sample', { c: sampleExpedition().campaign }]]) {
      const rounds = await worker.evaluate(
        (thread, campaign) =>
          new Promise((resolve, reject) => {
            thread.onmessage = ({ data }) => resolve(data);
            thread.onerror = ({ message }) => reject(new Error(message));
            thread.postMessage(campaign);
          }),
        c,
      );
      rows[name] = { forecast: Math.round(median(rounds)) };
    }
    console.log(`\nParty-hours a second, in a worker of Chromium ${browser.version()}`);
    console.table(rows);
  } finally {
    await browser.close();
  }
}
