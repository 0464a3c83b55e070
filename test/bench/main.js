import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { dmAt } from '../browser/dm.js';
import { serve } from '../browser/site.js';
import { buildEmptyApp, runBundled } from './builds.js';
import { benchForecastInBrowser } from './forecast-in-browser.js';
import { benchGroupsInBrowser } from './groups-in-browser.js';
import { timeBackup, timeRestore, timeSearch } from './long-jobs.js';
import { memoryOf, openRemote, openSubject, slowdownOf } from './subjects.js';
import { ROUNDS } from './timings.js';
import { benchMap } from './map.js';
import { benchPhones } from './phones.js';
import { at } from './stopwatch.js';

const CAMPAIGNS = resolve('node_modules/.cache/coldtrail-bench');
/** The sample again, through the table link. */
const REMOTE = 'Remote';
/** Only a page with these may ask how much memory it takes. */
const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

const text = { type: 'string' };
const { values: options } = parseArgs({
  options: { samples: text, only: text, campaigns: text, forecast: { type: 'boolean' } },
});
const parts = options.forecast ? ['forecast'] : options.only?.split(',');
const isWanted = (part) => parts?.includes(part) ?? true;

/** Subjects take turns, so that a busy moment on the machine falls on all alike. The first round only warms up. */
async function measure(subjects, { samples, take }) {
  const timings = {};
  for (let round = 0; round <= Number(options.samples ?? samples); round++)
    for (const { name, slowly } of subjects)
      for (const [title, time] of Object.entries(await slowly(take)))
        if (round) ((timings[title] ??= {})[name] ??= []).push(time);
  return timings;
}

function rowOf(bySubject, cellOf) {
  const ratio = (one, other) =>
    one in bySubject &&
    other in bySubject && {
      [`${one} ÷ ${other}`]: Number((at(0.5, bySubject[one]) / at(0.5, bySubject[other])).toFixed(2)),
    };
  return {
    ...Object.fromEntries(Object.entries(bySubject).map(([name, values]) => [name, cellOf(values)])),
    ...ratio('Sample', 'Empty'),
    ...ratio('Ten years', 'Sample'),
    ...ratio('Adventure', 'Sample'),
    ...ratio(REMOTE, 'Sample'),
  };
}

function timesRow(bySubject) {
  return rowOf(bySubject, (times) => `${Math.round(at(0.5, times))} / ${Math.round(at(0.95, times))}`);
}

/** Each part is printed as it ends, so that a run which is cut short still says something. */
async function timeTaps(empty, others) {
  const pooled = {};
  console.log('\nMedian / 95th percentile, in ms.');
  for (const [part, round] of Object.entries(ROUNDS)) {
    if (!isWanted(part)) continue;
    const subjects = others.filter(({ isRemote }) => !(isRemote && round.isLaptops));
    const timings = Object.entries(
      await measure(round.withEmptyApp ? [empty, ...subjects] : subjects, round),
    );
    console.table(Object.fromEntries(timings.map(([title, bySubject]) => [title, timesRow(bySubject)])));
    // As many of each, so that no timing outweighs another.
    for (const [, bySubject] of round.isApart ? [] : timings)
      for (const { name } of subjects) (pooled[name] ??= []).push(...(bySubject[name] ?? []).slice(0, 8));
  }
  const memory = {};
  for (const subject of [empty, ...others].filter(({ isRemote }) => !isRemote))
    memory[subject.name] = [await memoryOf(subject)];
  console.table({
    'All of those taps': timesRow(pooled),
    'Memory afterwards': rowOf(memory, ([mb]) => `${mb.toFixed(1)} MB`),
  });
}

async function playTheSample(page) {
  await dmAt(page).trySample();
  await dmAt(page).switchOffEncounters();
}

async function benchApp(folder) {
  const wanted = options.campaigns?.split(',') ?? ['Year', 'Ten years', 'Crowd', 'Adventure', REMOTE];
  const names = wanted.filter((name) => name !== REMOTE);
  const missing = names.filter((name) => !existsSync(join(CAMPAIGNS, `${name}.txt`)));
  if (missing.length) await runBundled('campaigns', folder, CAMPAIGNS, ...missing);
  await buildEmptyApp(join(folder, 'empty'));
  const sites = { empty: await serve(join(folder, 'empty'), ISOLATED), app: await serve('dist', ISOLATED) };
  const subjects = [];
  const jobs = { Restore: {}, Backup: {}, Search: {} };
  const add = async (name, site, begin) =>
    subjects.push(await openSubject(name, join(folder, name), site, begin));
  try {
    await add('Empty', sites.empty);
    await add('Sample', sites.app, playTheSample);
    for (const name of names) {
      const file = join(CAMPAIGNS, `${name}.json`);
      console.log(`${name}: ${await readFile(join(CAMPAIGNS, `${name}.txt`), 'utf8')}.`);
      await add(name, sites.app, async (page) => {
        await page.getByRole('button', { name: 'Restore a backup' }).waitFor();
        jobs.Restore[name] = await timeRestore(page, file);
      });
    }
    if (wanted.includes(REMOTE)) subjects.push(await openRemote(REMOTE, join(folder, REMOTE), playTheSample));
    const [empty, ...campaigns] = subjects;
    console.log(`Chromium ${empty.version}. ${await slowdownOf(empty)}`);
    await timeTaps(empty, campaigns);
    if (!isWanted('jobs')) return;
    for (const { name, page } of campaigns.filter(({ isRemote }) => !isRemote)) {
      jobs.Backup[name] = await timeBackup(page);
      jobs.Search[name] = await timeSearch(page);
    }
    console.log('\nAt full speed: the time, and the longest task on the page’s thread (0 is under 50 ms).');
    console.table(jobs);
  } finally {
    for (const subject of subjects) await subject.close();
    for (const site of Object.values(sites)) site.stop();
  }
}

const folder = await mkdtemp(join(tmpdir(), 'coldtrail-bench-'));
try {
  if (isWanted('forecast')) {
    await benchForecastInBrowser();
    await runBundled('forecast', folder);
  }
  if (isWanted('groups')) {
    await benchGroupsInBrowser(folder, Number(options.samples ?? 8));
    await runBundled('groups', folder);
  }
  if (isWanted('map')) await benchMap(folder, Number(options.samples ?? 8));
  if (isWanted('phones')) await benchPhones(Number(options.samples ?? 8));
  if ([...Object.keys(ROUNDS), 'jobs'].some(isWanted)) await benchApp(folder);
} finally {
  await rm(folder, { recursive: true });
}
