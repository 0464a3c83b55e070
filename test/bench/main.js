import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { dmAt } from '../browser/dm.js';
import { serve } from '../browser/site.js';
import { buildEmptyApp, runBundled } from './builds.js';
import { timeBackup, timeRestore, timeSearch } from './long-jobs.js';
import { memoryOf, openSubject, slowdownOf } from './subjects.js';
import { ROUNDS } from './timings.js';
import { benchMap } from './map.js';
import { benchPhones } from './phones.js';
import { at } from './stopwatch.js';

const CAMPAIGNS = resolve('node_modules/.cache/coldtrail-bench');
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
  };
}

async function timeTaps(empty, campaigns) {
  const [rows, pooled] = [{}, {}];
  const cellOf = (times) => `${Math.round(at(0.5, times))} / ${Math.round(at(0.95, times))}`;
  for (const [part, round] of Object.entries(ROUNDS)) {
    if (!isWanted(part)) continue;
    const timings = await measure(round.withEmptyApp ? [empty, ...campaigns] : campaigns, round);
    for (const [title, bySubject] of Object.entries(timings)) {
      rows[title] = rowOf(bySubject, cellOf);
      // As many of each, so that no timing outweighs another.
      if (!round.isApart)
        for (const { name } of campaigns) (pooled[name] ??= []).push(...bySubject[name].slice(0, 8));
    }
  }
  rows['All of those taps'] = rowOf(pooled, cellOf);
  const memory = {};
  for (const subject of [empty, ...campaigns]) memory[subject.name] = [await memoryOf(subject)];
  console.log('\nMedian / 95th percentile, in ms.');
  console.table({ ...rows, 'Memory afterwards': rowOf(memory, ([mb]) => `${mb.toFixed(1)} MB`) });
}

async function benchApp(folder) {
  const names = options.campaigns?.split(',') ?? ['Year', 'Ten years', 'Crowd', 'Adventure'];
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
    await add('Sample', sites.app, async (page) => {
      await dmAt(page).trySample();
      await dmAt(page).switchOffEncounters();
    });
    for (const name of names) {
      const file = join(CAMPAIGNS, `${name}.json`);
      console.log(`${name}: ${await readFile(join(CAMPAIGNS, `${name}.txt`), 'utf8')}.`);
      await add(name, sites.app, async (page) => {
        await page.getByRole('button', { name: 'Restore a backup' }).waitFor();
        jobs.Restore[name] = await timeRestore(page, file);
      });
    }
    const [empty, ...campaigns] = subjects;
    console.log(`Chromium ${empty.version}. ${await slowdownOf(empty)}`);
    await timeTaps(empty, campaigns);
    if (!isWanted('jobs')) return;
    for (const { name, page } of campaigns) {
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
  if (isWanted('forecast')) await runBundled('forecast', folder);
  if (isWanted('groups')) await runBundled('groups', folder);
  if (isWanted('map')) await benchMap(folder, Number(options.samples ?? 8));
  if (isWanted('phones')) await benchPhones(Number(options.samples ?? 8));
  if ([...Object.keys(ROUNDS), 'jobs'].some(isWanted)) await benchApp(folder);
} finally {
  await rm(folder, { recursive: true });
}
