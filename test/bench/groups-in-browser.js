import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeBackup } from '../../src/storage/backup';
import { serve } from '../browser/site.js';
import { timeRestore } from './long-jobs.js';
import { at, tap } from './stopwatch.js';
import { openSubject } from './subjects.js';
import { DAYS, expedition, GROUPS } from './thirty.js';

const CLOCK = '[role=timer]';
const GOAL = 'The tenth day';

/** No storm stops the clock on the way to the goal. */
async function openExpedition(groups, folder, site) {
  const { c } = expedition(groups)
    .do({ type: 'setWeather', weather: 'calm', minutes: (DAYS + 1) * 24 * 60 })
    .do({ type: 'addEvent', name: GOAL, when: { kind: 'span', days: DAYS } });
  const file = join(folder, `${groups} groups.json`);
  await writeFile(file, (await writeBackup({ campaign: c, pending: null }, [], new Date())).blob.stream());
  return openSubject(`${groups} groups`, join(folder, `${groups} groups`), site, async (page) => {
    await page.getByRole('button', { name: 'Restore a backup' }).waitFor();
    await timeRestore(page, file);
  });
}

async function takeSteps(page) {
  const press = (label, watched = CLOCK) => tap(page, page.locator(`button[aria-label="${label}"]`), watched);
  const times = {};
  for (const step of ['Travel 1 hour', 'Run the day']) {
    times[step] = await press(step);
    await press('Undo');
  }
  await press('Travel until…', 'dialog[open] h2');
  times['Ten days in one tap'] = await press(GOAL, 'main');
  await page.getByRole('main').getByText(`The time has come: ${GOAL}`).first().waitFor();
  await press('Undo', 'main');
  return times;
}

export async function benchGroupsInBrowser(folder, samples) {
  const site = await serve();
  const subjects = [];
  try {
    for (const groups of [1, GROUPS]) subjects.push(await openExpedition(groups, folder, site));
    const taken = subjects.map(() => []);
    for (let round = 0; round <= samples; round++)
      for (const [i, { slowly }] of subjects.entries()) taken[i].push(await slowly(takeSteps));
    const rows = Object.keys(taken[0][0]).map((step) => {
      // The first round only warms up.
      const [one, six] = taken.map((rounds) =>
        at(
          0.5,
          rounds.slice(1).map((times) => times[step]),
        ),
      );
      return [
        step,
        {
          'one of 30': Math.round(one),
          'six of 5': Math.round(six),
          '× (at most 1.5)': Number((six / one).toFixed(2)),
        },
      ];
    });
    console.log('\nFrom a tap until it is painted, in ms');
    console.table(Object.fromEntries(rows));
  } finally {
    for (const subject of subjects) await subject.close();
    site.stop();
  }
}
