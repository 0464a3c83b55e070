import { chromium } from '@playwright/test';
import react from '@vitejs/plugin-react';
import { execFileSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { launchOptions } from '../browser/chromium.js';
import { dmAt, installed, restore } from '../browser/dm.js';
import { serve } from '../browser/site.js';
import { largeCampaign } from './large-campaign.js';
import { STOPWATCH, TIMINGS } from './timings.js';

// Chromium throttles the page's thread only, so the rules in the worker run at this machine's full speed.
// Each run prints how much both are slowed; the worker loses only what the throttle's own spinning costs it.
const SLOWDOWN = 4;
const { values: options } = parseArgs({
  options: { samples: { type: 'string' }, forecast: { type: 'boolean' } },
});

function buildEmptyApp(outDir) {
  return build({
    configFile: false,
    root: 'test/bench/empty',
    base: './',
    logLevel: 'error',
    worker: { format: 'es' },
    build: { outDir },
    plugins: [react(), VitePWA({ manifest: false, workbox: { clientsClaim: true } })],
  });
}

/** Bundled as the app is, because tsx names every closure as it is made, which slows the rules severalfold. */
async function benchForecast() {
  const outDir = await mkdtemp(join(tmpdir(), 'coldtrail-bench-'));
  const output = { entryFileNames: 'forecast.mjs' };
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { outDir, ssr: 'test/bench/forecast.js', rolldownOptions: { output } },
  });
  execFileSync(process.execPath, ['--expose-gc', join(outDir, output.entryFileNames)], { stdio: 'inherit' });
  await rm(outDir, { recursive: true });
}

/** An installed app on its dashboard, in a profile of its own. */
async function open(browser, name, site, begin) {
  const page = await browser.newPage({ viewport: { width: 1180, height: 820 } });
  await page.addInitScript(STOPWATCH);
  await page.goto(site.url);
  await begin?.(page);
  await page.getByRole('timer').waitFor();
  await installed(page);
  const session = await page.context().newCDPSession(page);
  return { name, page, throttle: (rate) => session.send('Emulation.setCPUThrottlingRate', { rate }) };
}

/** A throttled page spins even while idle, so only the one being timed is slowed. */
async function slowly({ page, throttle }, work) {
  await throttle(SLOWDOWN);
  const result = await work(page);
  await throttle(1);
  return result;
}

function busyLoop() {
  const start = performance.now();
  for (let i = 0; i < 3e7; i++) globalThis.spun = i;
  return performance.now() - start;
}

async function reportSlowdown(subject) {
  for (const [name, thread] of Object.entries({ page: subject.page, worker: subject.page.workers()[0] })) {
    const quickest = async () =>
      Math.min(
        await thread.evaluate(busyLoop),
        await thread.evaluate(busyLoop),
        await thread.evaluate(busyLoop),
      );
    const usual = await quickest();
    console.log(
      `The throttle slows the ${name} ${((await slowly(subject, quickest)) / usual).toFixed(1)} times.`,
    );
  }
}

/** Subjects take turns, so that a busy moment on the machine falls on all alike. The first round only warms up. */
async function measure(subjects, { samples, take }) {
  const times = subjects.map(() => []);
  for (let round = 0; round <= Number(options.samples ?? samples); round++)
    for (const [i, subject] of subjects.entries()) times[i].push(await slowly(subject, take));
  return times.map((taken) => taken.slice(1).sort((a, b) => a - b));
}

function report(title, subjects, times) {
  const at = (share, sorted) => sorted[Math.ceil(share * sorted.length) - 1];
  const rows = times.map((sorted, i) => [
    subjects[i].name,
    {
      'median, ms': Math.round(at(0.5, sorted)),
      '95th, ms': Math.round(at(0.95, sorted)),
      '× empty app': Number((at(0.5, sorted) / at(0.5, times[0])).toFixed(2)),
      '× sample': Number((at(0.5, sorted) / at(0.5, times[1])).toFixed(2)),
    },
  ]);
  console.log(`\n${title}`);
  console.table(Object.fromEntries(rows));
}

await benchForecast();
if (options.forecast) process.exit();

const folder = await mkdtemp(join(tmpdir(), 'coldtrail-bench-'));
await buildEmptyApp(folder);
const large = await largeCampaign();
const [empty, app] = [await serve(folder), await serve()];
const browser = await chromium.launch(launchOptions());
try {
  const subjects = [
    await open(browser, 'Empty app', empty),
    await open(browser, 'Sample', app, (page) => dmAt(page).tap('Try the sample expedition')),
    await open(browser, 'Large', app, (page) => restore(page, large.text)),
  ];
  console.log(`Chromium ${browser.version()}. Large: ${large.about}.`);
  await reportSlowdown(subjects[0]);
  for (const [title, timing] of Object.entries(TIMINGS))
    report(title, subjects, await measure(subjects, timing));
} finally {
  await browser.close();
  for (const site of [empty, app]) site.stop();
  await rm(folder, { recursive: true });
}
