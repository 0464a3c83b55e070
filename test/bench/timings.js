import { PAUSE_MS, tap } from './stopwatch.js';

/** Between a session's first tap and its first visit to another screen. */
const FIRST_PAUSE_MS = 6000;

const CLOCK = '[role=timer]';
const SCREEN = 'main h1';
const MAIN = 'main';
const DIALOG = 'dialog[open] h2';
const ROLLS = 'dialog[open] form';
const WORDS = '[aria-label="Words to read aloud"]';
const ANSWER = '[aria-label="The answer"]';
const UNDO = 'button[aria-label=Undo]';

const press = (page, label, watched = CLOCK) =>
  tap(page, page.locator(`button[aria-label="${label}"]`), watched);
const pressLike = (page, start, watched) =>
  tap(page, page.locator(`button[aria-label^="${start}"]`), watched);
const pressText = (page, hasText, watched) => tap(page, page.locator('button').filter({ hasText }), watched);
const undo = (page, watched = CLOCK) => press(page, 'Undo', watched);

export const openMore = (page) => tap(page, page.locator('nav button'), DIALOG);

/** For a screen that is in the menu, it is the second tap that is timed. */
export async function open(page, screen, watched = SCREEN) {
  const link = `a[href$="/${screen.toLowerCase()}"]`;
  if (await page.locator(`nav ${link}`).count()) return tap(page, page.locator(`nav ${link}`), watched);
  await openMore(page);
  return tap(page, page.locator(`dialog ${link}`), watched);
}

const screenOf = (page) => page.evaluate((heading) => window.textOf(heading), SCREEN);

/** Travel is opened while the forecast is still at work, and its answers still coming in. */
const SCREENS = [
  'Camp',
  'Rest',
  'Party',
  'Gear',
  'Animals',
  'Town',
  'Map',
  'Calendar',
  'Rules',
  'Journal',
  'Plan',
  'Travel',
];

async function openEach(page, title) {
  const times = {};
  for (const screen of SCREENS)
    times[title(screen)] = await open(page, screen, screen === 'Journal' ? 'main search ~ section' : SCREEN);
  return times;
}

async function undoAll(page) {
  if ((await screenOf(page)) !== 'Travel') await open(page, 'Travel');
  while ((await page.locator(UNDO).getAttribute('title')) !== page.undoAtStart) await undo(page, UNDO);
}

/** From a closed tab, as the installed app opens. */
async function start(page) {
  const address = page.url().replace(/#.*/, '');
  await page.waitForTimeout(2 * PAUSE_MS);
  await page.goto('about:blank');
  await page.waitForTimeout(2 * PAUSE_MS);
  await page.goto(address, { waitUntil: 'commit' });
  return page.evaluate(() => window.started);
}

/** Each takes one sample of some timings, in milliseconds, and leaves the campaign as it found it, on Travel. One that `isApart` is no everyday tap, and one that `isLaptops` is not taken on a remote. */
export const ROUNDS = {
  start: {
    samples: 12,
    isApart: true,
    isLaptops: true,
    withEmptyApp: true,
    take: async (page) => ({ 'Start, until it takes taps': await start(page) }),
  },
  hour: {
    samples: 20,
    withEmptyApp: true,
    take: async (page) => ({ 'Travel 1 hour': await press(page, 'Travel 1 hour'), Undo: await undo(page) }),
  },
  keys: {
    samples: 20,
    async take(page) {
      const byKey = (label) =>
        tap(page, page.locator(`button[aria-label="${label}"]`), CLOCK, { key: 'Enter' });
      return { 'Travel 1 hour, by key': await byKey('Travel 1 hour'), 'Undo, by key': await byKey('Undo') };
    },
  },
  day: {
    samples: 8,
    async take(page) {
      const times = {
        'Run the day': await press(page, 'Run the day'),
        'Make camp': await press(page, 'Make camp', SCREEN),
        'Pass the evening': await press(page, 'Pass the evening'),
      };
      // At bedtime the app goes to Rest by itself.
      await page.waitForTimeout(PAUSE_MS);
      if ((await screenOf(page)) !== 'Rest') await open(page, 'Rest');
      times['Take a long rest'] = await press(page, 'Take a long rest');
      const hasReport = await page.getByRole('button', { name: 'Back to the trail' }).isVisible();
      if (hasReport) times['Back to the trail'] = await press(page, 'Back to the trail', SCREEN);
      await undoAll(page);
      return times;
    },
  },
  dialogs: {
    samples: 8,
    async take(page) {
      const times = {
        'Open a “why”': await tap(page, page.locator('main [aria-haspopup=dialog]'), DIALOG),
        'Close it': await press(page, 'Close', DIALOG),
        'Open “Halt”': await press(page, 'Halt', DIALOG),
        'Halt for an hour': await press(page, '1 hour', DIALOG),
        'Open “After a fight”': await press(page, 'After a fight', DIALOG),
        'Record the fight': await press(page, 'Record the fight', DIALOG),
      };
      await undoAll(page);
      return times;
    },
  },
  rolls: {
    samples: 8,
    async take(page) {
      await page.getByLabel('Dice mode').selectOption({ label: 'Table rolls' });
      await press(page, 'Make camp', SCREEN);
      const times = {
        'Open the roll panel': await press(page, 'Pass the evening', DIALOG),
        'Answer the rolls': await press(page, 'Roll for me', ROLLS),
      };
      if (await page.locator(DIALOG).count()) await press(page, 'Cancel', DIALOG);
      await undoAll(page);
      return times;
    },
  },
  gear: {
    samples: 8,
    async take(page) {
      await open(page, 'Gear');
      const times = { 'Open “Add an item”': await press(page, 'Add an item', DIALOG) };
      await page.getByLabel('Search the catalogue').fill('Dried rations');
      times['Add a ration'] = await press(page, 'Add', DIALOG);
      await open(page, 'Party');
      times['Open a member’s sheet'] = await pressLike(page, 'Edit ', DIALOG);
      await page.getByLabel('Level').fill('9');
      times['Save the sheet'] = await press(page, 'Save', DIALOG);
      await undoAll(page);
      return times;
    },
  },
  town: {
    samples: 8,
    async take(page) {
      await pressText(page, 'Change the route', DIALOG);
      await press(page, 'Turn back', DIALOG);
      await press(page, 'Run the day');
      await open(page, 'Town');
      const times = {
        'Put a ware in the basket': await pressLike(page, 'Buy ', '[aria-label=Basket] li'),
        Pay: await tap(page, page.locator('[aria-label=Actions] [data-primary]'), MAIN),
      };
      await undoAll(page);
      return times;
    },
  },
  hazard: {
    samples: 8,
    async take(page) {
      const times = { 'Open Hazard': await press(page, 'Hazard', SCREEN) };
      await press(page, 'Hailstorm', DIALOG);
      times['Start a hailstorm'] = await press(page, 'Let it fall', DIALOG);
      times['Play a round of it'] = await press(page, 'One round', MAIN);
      await undoAll(page);
      return times;
    },
  },
  split: {
    samples: 8,
    async take(page) {
      const times = { 'Open “Split”': await press(page, 'Split the party', DIALOG) };
      await page.getByRole('dialog').getByRole('checkbox').nth(3).check();
      await page.getByRole('region', { name: 'Going' }).waitFor();
      times['Split the party'] = await press(page, 'Split', DIALOG);
      times['Travel 1 hour, split'] = await press(page, 'Travel 1 hour');
      times['Show the other group'] = await press(page, 'Show The party', '[aria-label=Party]');
      await undoAll(page);
      return times;
    },
  },
  story: {
    samples: 8,
    async take(page) {
      const times = { 'Open “Read aloud”': await pressText(page, 'Read aloud', `${WORDS} p`) };
      times['Another'] = await press(page, 'Another', `${WORDS} p`);
      await pressText(page, 'Read aloud', `${WORDS} p`);
      times['Open “Cast”'] = await press(page, 'Cast', DIALOG);
      times['Cast a spell'] = await tap(page, page.locator('dialog button[aria-label$=Goodberry]'), DIALOG);
      await open(page, 'Journal');
      times['Open “End the evening”'] = await press(page, 'End the evening', DIALOG);
      await press(page, 'Close', DIALOG);
      await undoAll(page);
      return times;
    },
  },
  calendar: {
    samples: 8,
    async take(page) {
      await open(page, 'Calendar');
      const times = { 'Open “Add an event”': await press(page, 'Add an event', DIALOG) };
      await page.getByLabel('Name').fill('Ransom due');
      times['Add an event'] = await tap(page, page.locator('dialog [type=submit]'), DIALOG);
      await undoAll(page);
      return times;
    },
  },
  plan: {
    samples: 4,
    isApart: true,
    async take(page) {
      const first = await open(page, 'Plan', `${ANSWER} h2`);
      const rest = await page.evaluate(async (bar) => {
        const from = performance.now();
        return (await window.painted(() => !document.querySelector(bar))) - from;
      }, `${ANSWER} [role=progressbar]`);
      await open(page, 'Travel');
      return { 'Plan’s first odds': first, 'Plan’s last, with the packing list': first + rest };
    },
  },
  campaigns: {
    samples: 8,
    isApart: true,
    isLaptops: true,
    take: async (page) => ({
      'Open Campaigns': await open(page, 'Campaigns', '[aria-label="Your campaigns"]'),
      'Open a campaign': await pressLike(page, 'Open ', CLOCK),
    }),
  },
  screens: {
    samples: 8,
    async take(page) {
      // So that no screen is found as it was left.
      page.isDayNext = !page.isDayNext;
      await press(page, page.isDayNext ? 'Run the day' : 'Travel 1 hour');
      const times = await openEach(page, (screen) => `Open ${screen}`);
      await undo(page);
      return times;
    },
  },
  first: {
    samples: 3,
    isApart: true,
    isLaptops: true,
    async take(page) {
      await start(page);
      const first = await press(page, 'Travel 1 hour');
      await undo(page);
      await page.waitForTimeout(FIRST_PAUSE_MS);
      const times = await openEach(page, String);
      const slowest = Math.max(...SCREENS.slice(0, -1).map((screen) => times[screen]));
      return {
        'First tap after a start': first,
        'First visit to Camp': times.Camp,
        'Slowest first visit': slowest,
      };
    },
  },
};
