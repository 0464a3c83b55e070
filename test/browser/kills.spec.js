import { chromium } from '@playwright/test';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { backupFile } from '../desk.js';
import { Party } from '../party.js';
import { launchOptions } from './chromium.js';
import { backUp, dmAt, expect, installed, restore, test } from './dm.js';

const KILLS = Number(process.env.KILLS ?? 200);
const START = 8 * 60;
/** The nth halt's length, so that both the clock and the journal show one that is lost or doubled. */
const HALTS = [
  ['10 minutes', 10],
  ['30 minutes', 30],
  ['1 hour', 60],
];

/** In the page: halts again and again through the real dialog, and logs each tap and each "Saved". */
async function tapForEver({ done, halts }) {
  const until = async (find) => {
    while (!find()) await new Promise((resolve) => setTimeout(resolve, 1));
    return find();
  };
  const clock = () => document.querySelector('[role=timer]').textContent;
  const isSaved = () =>
    [...document.querySelectorAll('header span')].some((one) => one.textContent === 'Saved');
  const mine = (window.tapper = {});
  for (let count = done + 1; window.tapper === mine; count++) {
    const before = clock();
    await until(() => !document.querySelector('dialog'));
    document.querySelector('[aria-label=Halt]').click();
    const button = await until(() => document.querySelector(`dialog [aria-label="${halts[count % 3][0]}"]`));
    if (window.tapper !== mine) return;
    console.log(`tapped ${count}`);
    button.click();
    await until(() => clock() !== before || window.tapper !== mine);
    // Every other tap is made without waiting, so that kills also land on a queue of writes.
    if (count % 2) await until(isSaved);
    if (isSaved() && window.tapper === mine) console.log(`saved ${count}`);
  }
}

/** Keeps hold of the page's worker, so that it can be killed. */
function noteWorkers() {
  window.Worker = class extends Worker {
    constructor(...input) {
      super(...input);
      window.worker = this;
    }
  };
}

/** How many halts the clock on the screen stands for. It fails at a time that no run of halts leads to. */
async function haltsShown(dm) {
  const label = await dm.clock.getAttribute('aria-label');
  const [, hours, minutes, day] = /(\d\d):(\d\d), Day (\d+)/.exec(label).map(Number);
  let [left, count] = [((day - 1) * 24 + hours) * 60 + minutes - START, 0];
  while (left > 0) left -= HALTS[++count % 3][1];
  expect(left, label).toBe(0);
  return count;
}

test(`${KILLS} kills at random moments lose nothing that was saved, and double nothing`, async ({
  site,
}, info) => {
  test.setTimeout(KILLS * 6000 + 60_000);
  const random = xoroshiro128plus(9);
  const seen = { tapped: 0, saved: 0 };
  const tally = { page: 0, worker: 0, browser: 0, inFlight: 0 };
  let context, dm;

  // On a real disk: Playwright's usual profile keeps its databases in memory.
  async function launch() {
    context = await chromium.launchPersistentContext(info.outputPath('profile'), launchOptions());
    await context.addInitScript(noteWorkers);
  }
  async function openTab(hash = '') {
    dm = dmAt(await context.newPage());
    dm.page.on('console', (message) => {
      const [what, count] = message.text().split(' ');
      if (what in seen) seen[what] = Number(count);
    });
    await dm.page.goto(site.url + hash);
  }

  const killers = {
    async page() {
      const crashed = dm.page.waitForEvent('crash');
      (await context.newCDPSession(dm.page)).send('Page.crash').catch(() => undefined);
      await crashed;
      await dm.page.close();
      await openTab();
    },
    async worker() {
      const replaced = dm.page.waitForEvent('worker');
      await dm.page.evaluate(() => ((window.tapper = null), window.worker.terminate()));
      await replaced;
      await dm.page.keyboard.press('Escape');
      // The engine takes calls in order, so by the time that these are answered the page has caught up.
      await dm.go('Journal');
      await dm.go('Travel');
    },
    async browser() {
      const session = await context.browser().newBrowserCDPSession();
      const { processInfo } = await session.send('SystemInfo.getProcessInfo');
      const closed = context.waitForEvent('close');
      process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
      await closed;
      await launch();
      // The browser writes local storage late, so it may have forgotten which campaign was open.
      await openTab('#/campaigns');
      await dm.tap('Open Test');
    },
  };

  await launch();
  try {
    await openTab();
    const party = new Party({ diceMode: 'app', house: { calendar: 'days' } }).add('Ada');
    await restore(dm.page, await (await backupFile({ campaign: party.c })).text());
    await installed(dm.page);

    let done = await haltsShown(dm);
    for (let kill = 1; kill <= KILLS; kill++) {
      Object.assign(seen, { tapped: done, saved: done });
      const tapping = dm.page.waitForEvent('console', (message) => message.text().startsWith('tapped'));
      dm.page.evaluate(tapForEver, { done, halts: HALTS }).catch(() => undefined);
      await tapping;
      await new Promise((resolve) => setTimeout(resolve, uniformInt(random, 0, 250)));
      const victim = kill % 20 ? ['page', 'worker'][kill % 2] : 'browser';
      await killers[victim]();

      done = await haltsShown(dm);
      expect(done, `kill ${kill}, of the ${victim}`).toBeGreaterThanOrEqual(seen.saved);
      // The last line that a page logs can die with it.
      expect(done, `kill ${kill}, of the ${victim}`).toBeLessThanOrEqual(seen.tapped + 1);
      tally[victim]++;
      if (seen.tapped > seen.saved) tally.inFlight++;
    }

    const { journal } = JSON.parse((await backUp(dm)).text);
    const told = journal.flatMap(({ text }) => /^The party has spent (.*) in town/.exec(text)?.[1] ?? []);
    expect(told).toEqual(Array.from({ length: done }, (_, i) => HALTS[(i + 1) % 3][0]));
    expect(tally.inFlight, 'kills that caught a tap on its way to the disk').toBeGreaterThan(0);
    console.log(`${done} commands; kills: ${JSON.stringify(tally)}`);
  } finally {
    await context.close();
  }
});
