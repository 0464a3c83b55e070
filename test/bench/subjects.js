import { chromium } from '@playwright/test';
import { launchOptions } from '../browser/chromium.js';
import { dmAt, installed } from '../browser/dm.js';
import { codesOf } from '../browser/linked.js';
import { startSite } from '../server/table.js';
import { STOPWATCH } from './stopwatch.js';

// Chromium throttles the page's thread only, so the rules in the worker run at this machine's full speed.
const SLOWDOWN = 4;

/** A browser of its own, whose storage is on the disk. */
async function openDevice(name, profile, url) {
  const { args, ...options } = launchOptions();
  const context = await chromium.launchPersistentContext(profile, {
    ...options,
    args: [...args, '--enable-blink-features=ForceEagerMeasureMemory'],
    viewport: { width: 1180, height: 820 },
  });
  context.setDefaultTimeout(120_000);
  const [page] = context.pages();
  await page.addInitScript(STOPWATCH);
  await page.goto(url);
  const session = await context.newCDPSession(page);
  return {
    name,
    page,
    version: context.browser().version(),
    close: () => context.close(),
    /** A throttled page spins even while idle, so only the one being timed is slowed. */
    async slowly(work) {
      await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
      return work(page).finally(() => session.send('Emulation.setCPUThrottlingRate', { rate: 1 }));
    },
  };
}

/** Rounds undo back to here, and no further: the sample's encounters have been switched off. */
async function markTheStart(page) {
  await page.getByRole('timer').waitFor();
  page.undoAtStart = await page.locator('button[aria-label=Undo]').getAttribute('title');
}

/** An installed app on its dashboard. */
export async function openSubject(name, profile, site, begin) {
  const subject = await openDevice(name, profile, site.url);
  await begin?.(subject.page);
  await subject.page.getByRole('timer').waitFor();
  await installed(subject.page);
  await markTheStart(subject.page);
  return subject;
}

/** A remote, with a laptop that runs at full speed. */
export async function openRemote(name, profile, begin) {
  const site = await startSite({ folder: 'dist', address: 'localhost' });
  const laptop = await openSubject(
    name,
    `${profile}, laptop`,
    { url: `http://localhost:${site.port}/` },
    begin,
  );
  const remote = await openDevice(name, profile, (await codesOf(dmAt(laptop.page))).remote);
  await markTheStart(remote.page);
  return { ...remote, isRemote: true, close: () => remote.close().then(laptop.close).then(site.stop) };
}

function busyLoop() {
  const start = performance.now();
  for (let i = 0; i < 3e7; i++) globalThis.spun = i;
  return performance.now() - start;
}

export async function slowdownOf({ page, slowly }) {
  const slowed = [];
  for (const [name, thread] of Object.entries({ page, worker: page.workers()[0] })) {
    const spin = () => thread.evaluate(busyLoop);
    const quickest = async () => Math.min(await spin(), await spin(), await spin());
    const usual = await quickest();
    slowed.push(`the ${name} ${((await slowly(quickest)) / usual).toFixed(1)} times`);
  }
  return `The throttle slows ${slowed.join(' and ')}.`;
}

/** The page and its workers, after a garbage collection, in MB. */
export function memoryOf({ page }) {
  return page.evaluate(async () => (await performance.measureUserAgentSpecificMemory()).bytes / 1e6);
}
