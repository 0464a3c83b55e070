import { chromium } from '@playwright/test';
import { launchOptions } from '../browser/chromium.js';
import { dmAt } from '../browser/dm.js';
import { codesOf } from '../browser/linked.js';
import { askForSaves, claim, NAMES, PHONE, startInTheCold, typeRoll } from '../browser/phones.js';
import { startSite } from '../server/table.js';
import { at, PAUSE_MS, STOPWATCH } from './stopwatch.js';

/** From the tap on "Send" until the number is painted in its row. Both pages read the machine's one clock. */
async function timeAnswer(laptop, phone, name) {
  await laptop.page.evaluate((row) => {
    window.shown = window.painted(() => document.querySelector(row).value).then(Date.now);
  }, `dialog [aria-label="${name}"] input`);
  await phone.page.evaluate(() =>
    addEventListener('pointerup', () => (window.sentAt = Date.now()), { once: true, capture: true }),
  );
  await phone.page.waitForTimeout(PAUSE_MS);
  await typeRoll(phone, 15);
  return (await laptop.page.evaluate(() => window.shown)) - (await phone.page.evaluate(() => window.sentAt));
}

export async function benchPhones(samples) {
  const site = await startSite({ folder: 'dist', address: 'localhost' });
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 1180, height: 820 } });
    await page.addInitScript(STOPWATCH);
    const laptop = await startInTheCold(page, site);
    const codes = await codesOf(laptop);
    const [phones, times] = [[], []];
    for (const name of NAMES) {
      phones.push(dmAt(await browser.newPage(PHONE)));
      await phones.at(-1).page.goto(codes.phone);
      await claim(laptop, phones.at(-1), name);
    }
    for (let round = 0; round < samples; round++) {
      await askForSaves(laptop);
      for (const [i, name] of NAMES.entries()) times.push(await timeAnswer(laptop, phones[i], name));
      await laptop.submit('Cancel');
    }
    console.log(
      `\nA phone’s answer is painted on the DM’s panel, in ms, over ${times.length} answers from five phones.`,
    );
    console.table({ Median: at(0.5, times), '95th percentile': at(0.95, times), Slowest: at(1, times) });
  } finally {
    await browser.close();
    await site.stop();
  }
}
