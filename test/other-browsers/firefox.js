import puppeteer from 'puppeteer-core';
import { program } from './programs.js';

/** Firefox over WebDriver BiDi, as the driver that dm.js describes. */
export async function firefox(downloads) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: program(['firefox-esr', 'firefox'], 'firefox-esr'),
    defaultViewport: { width: 1180, height: 820 },
    extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': downloads },
  });
  const tabs = [await browser.newPage()];
  let [page] = tabs;
  return {
    version: await browser.version(),
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script, ...values) => page.evaluate(script, ...values),
    // The mouse comes from elsewhere, or two clicks on one spot would be a double click.
    click: ({ x, y }) => page.mouse.move(0, 0).then(() => page.mouse.click(x, y)),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 4 });
      await page.mouse.up();
    },
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    type: (text) => page.keyboard.type(text),
    async press(...keys) {
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.toReversed()) await page.keyboard.up(key);
    },
    chooseFile: async (path) => (await page.$('input[type=file]')).uploadFile(path),
    async toTab(index) {
      page = tabs[index] ??= await browser.newPage();
      await page.bringToFront();
    },
    close: () => browser.close(),
  };
}
