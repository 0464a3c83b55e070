import { backupFile } from '../desk.js';
import { Party } from '../party.js';
import { boon, setJob, setTime, TENTED } from '../rules/scenes.js';
import { answer, expect, restore, test } from './dm.js';

const heading = (page, name) => page.getByRole('heading', { name, exact: true });

function inCamp(hour, house) {
  return new Party({ house })
    .add('Ada', { gear: TENTED })
    .add('Bram', { gear: TENTED })
    .intoTheWild()
    .do(boon({ kind: 'needs-no-food' }))
    .do(setTime(hour))
    .do({ type: 'makeCamp' });
}

async function open(dm, { c: campaign }, screen) {
  await restore(dm.page, await (await backupFile({ campaign })).text());
  await dm.go(screen);
}

test('a night just like the last has a morning report of its own', async ({ dm, page }) => {
  await open(dm, inCamp(22).do({ type: 'setFire', plan: 'none', poundsAnHour: 1 }), 'Rest');
  await dm.tap('Take a long rest');
  await dm.tap('Rest again');
  await dm.tap('Wait for bedtime');
  await expect(dm.clock).toContainText('22:00');
  await dm.tap('Take a long rest');
  await expect(heading(page, 'Morning report')).toBeVisible();
});

test('the evening’s rolls lead to Rest once answered, and not when cancelled', async ({ dm, page }) => {
  await open(dm, setJob(inCamp(19), 'Ada', 'wood'), 'Camp');
  await dm.tap('Pass the evening');
  await dm.tap('Cancel', dm.dialog());
  await expect(dm.clock).toContainText('19:00');
  await expect(heading(page, 'Jobs')).toBeVisible();
  await dm.tap('Pass the evening');
  await answer(dm, /check/, 20);
  await expect(heading(page, 'Tonight')).toBeVisible();
});

test('a story told in the evening is in the morning report', async ({ dm, page }) => {
  await open(dm, inCamp(22, { rests: { stories: true } }).set('Ada', { hp: 2 }), 'Camp');
  await dm.tap('Bram tells a story');
  await answer(dm, 'Heartened by the story', 3);
  await dm.tap('Turn in');
  await dm.tap('Take a long rest');
  await expect(page.getByText('+3 HP from the story')).toBeVisible();
});

test('a backup with a damaged entry opens, and says so', async ({ dm, page }) => {
  const { c: campaign, journal } = inCamp(22);
  await restore(page, await (await backupFile({ campaign, journal: [{ ...journal[0], at: NaN }] })).text());
  await expect(dm.clock).toContainText('22:00');
  await expect(page.getByText('That backup has damage in 1 journal entry')).toBeVisible();
});
