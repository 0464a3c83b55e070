import { PRESET_CHOICES } from '../../src/rules/state/house/presets';
import { backupFile } from '../desk.js';
import { fiveWithDogs, fiveOnFoot } from '../screens/parties.js';
import { expect, mainAction, restore, test } from './dm.js';

test.use({ hasTouch: true });

const button = (page, name) => page.getByRole('button', { name, exact: true });
const DAY = ['Run the day', 'Make camp', 'Pass the evening', 'Take a long rest', 'Back to the trail'];

/** A DM's hand, which counts what it does. A menu is two taps, and a field is a tap and some typing. */
function handOn(dm) {
  const hand = {
    taps: 0,
    fields: 0,
    async tap(name) {
      hand.taps += 1;
      // At a test's speed two taps on one spot would be a double tap, but for a key between them.
      await dm.page.keyboard.press('Shift');
      await button(dm.page, name).tap();
    },
    /** Until a step is the next one, its button can still move. */
    async take(step) {
      await expect(mainAction(dm.page)).toHaveAccessibleName(step);
      await hand.tap(step);
    },
    async choose(label, option) {
      hand.taps += 2;
      await dm.field(label).selectOption(option);
    },
    async type(field, text) {
      hand.taps += 1;
      hand.fields += 1;
      await field.fill(String(text));
    },
  };
  return hand;
}

async function open({ page }, { c: campaign }) {
  await restore(page, await (await backupFile({ campaign })).text());
  await expect(page.getByRole('heading', { level: 1, name: 'Travel' })).toBeAttached();
}

/** Awake in camp at 06:00 on 2 Hammer, in calm weather, with more tundra ahead than a day can cover. */
function atDawn(party) {
  return party
    .intoTheWild()
    .do({ type: 'passEvening' }, () => null)
    .do({ type: 'longRest' })
    .headFor(200, 'tundra');
}

async function expectNextDawn({ page }) {
  await expect(page.getByRole('timer')).toHaveAccessibleName('06:00, 3 Hammer 1489');
  await expect(button(page, 'Run the day')).toBeEnabled();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test('five characters and two dog teams are set up in under ten minutes', async ({ dm, page }) => {
  // Slow on purpose: a tap includes finding the button, and a field includes reading it off a sheet.
  const seconds = { tap: 2, field: 4 };
  const hand = handOn(dm);
  await dm.fixLuck();
  await hand.tap('New campaign');
  await hand.type(dm.field('Name'), 'Tuesdays');
  await hand.choose('Dice', 'Players roll');
  await hand.tap('Start');

  await hand.tap('Add a member');
  await hand.type(dm.field('Level'), 4);
  const scores = { Strength: 12, Dexterity: 14, Constitution: 14, Intelligence: 8, Wisdom: 13, Charisma: 11 };
  for (const [index, Name] of ['Ada', 'Bram', 'Cora', 'Dain', 'Eli'].entries()) {
    await expect(dm.field('Name')).toHaveValue('');
    for (const [label, value] of Object.entries({ Name, 'Maximum HP': 36, ...scores }))
      await hand.type(dm.field(label), value);
    await hand.choose('Hit Die', 'd10');
    await hand.choose(index < 3 ? 'Survival' : 'Animal Handling', index < 3 ? 'Proficient' : 'Expertise');
    await hand.tap(index < 4 ? 'Add and start another' : 'Add');
  }
  await hand.tap('Outfit the party');
  await hand.tap('Outfit everyone');

  await hand.tap('Dogs and mounts');
  for (const sled of ['Sled 1', 'Sled 2']) {
    await hand.tap('Add animals');
    await hand.tap('Add');
    await expect(dm.card(sled)).toBeVisible();
  }
  await expect(button(page, 'Balance the loads')).toHaveAccessibleDescription('Seats 4 of 5');
  await hand.tap('Balance the loads');
  await hand.tap(/^Take \w+ as extra load$/);
  await expect(dm.card('Pace')).toContainText('Nobody walks');
  await hand.tap('Add dog food');
  await hand.tap('Add');

  hand.taps += 1;
  await dm.go('Travel');
  await hand.tap('Set out');
  await hand.tap('Caer-Konig');
  // 14 miles of open tundra at 6 mph beat 18.75 of road at 7.
  await expect(dm.card('Bryn Shander to Caer-Konig')).toContainText('Tundra at 6 mph');
  await expect(dm.card('Stores')).toContainText(/Food 5 days, 50 lb.*Dog food 5 days, 320 lb/);
  await expect(dm.card('Teams')).not.toContainText('Untrained');

  const total = hand.taps * seconds.tap + hand.fields * seconds.field;
  test.info().annotations.push({
    type: 'set-up',
    description: `${hand.taps} taps, ${hand.fields} fields, ${total} s`,
  });
  expect(total).toBeLessThan(10 * 60);
});

for (const [going, five] of Object.entries({ 'on foot': fiveOnFoot, 'with dogs': fiveWithDogs })) {
  for (const { value: preset, label } of PRESET_CHOICES) {
    test(`a quiet day ${going} is five taps under ${label}`, async ({ dm }) => {
      await open(dm, atDawn(five({ preset, diceMode: 'app' })));
      const hand = handOn(dm);
      for (const step of DAY) await hand.take(step);
      await expectNextDawn(dm);
      expect(hand.taps).toBeLessThanOrEqual(5);
    });
  }
}

test('when players roll, a quiet day adds only the panel for their Survival Dice', async ({ dm, page }) => {
  await open(dm, atDawn(fiveWithDogs({ preset: 'light', diceMode: 'players' })));
  const hand = handOn(dm);
  await hand.tap('Run the day');
  const totals = page.getByRole('dialog', { name: 'Survival Die' }).getByRole('spinbutton');
  await expect(totals).toHaveCount(5);
  for (const total of await totals.all()) await hand.type(total, 4);
  await hand.tap('Continue');
  for (const step of DAY.slice(1)) await hand.take(step);
  await expectNextDawn(dm);
});

test('by keyboard alone, each step of a day hands a visible focus to the next', async ({ dm, page }) => {
  await open(dm, atDawn(fiveWithDogs({ preset: 'warmth', diceMode: 'players' })));
  const start = button(page, 'Run the day');
  await expect(start).toBeEnabled();
  for (let tabs = 0; tabs < 80 && !(await start.evaluate((one) => one.matches(':focus'))); tabs++)
    await page.keyboard.press('Tab');

  for (const step of DAY) {
    await expect(button(page, step)).toBeFocused();
    await expect(button(page, step)).toHaveCSS('outline-style', 'solid');
    // Any other key between two presses shows that they are no double press.
    await page.keyboard.press('Shift');
    await page.keyboard.press(step === 'Make camp' ? 'Space' : 'Enter');
    if (step !== 'Run the day') continue;
    await expect(
      page.getByRole('dialog', { name: 'The day’s distance' }).getByRole('spinbutton'),
    ).toBeFocused();
    await page.keyboard.type('20');
    await page.keyboard.press('Enter');
  }
  await expectNextDawn(dm);
  await expect(start).toBeFocused();
});

test('a stop in town: fill the purse, shop over a reload, sleep at the inn and set out', async ({
  dm,
  page,
}) => {
  await open(dm, fiveOnFoot().do({ type: 'halt', minutes: 9 * 60 }));
  await dm.go('Town');
  await dm.tap('Purse 0 gp');
  await dm.submit('Save', { Gold: 10 });
  await dm.tap('Buy Dried rations');
  await dm.card('Basket').getByLabel('price each').fill('0.3');
  await dm.saved();
  await page.reload();
  await expect(button(page, 'Pay')).toHaveAccessibleDescription('3 sp');
  await dm.tap('Pay');
  await expect(button(page, 'Purse 9 gp 7 sp')).toBeVisible();

  await dm.tap('Stay some days');
  for (const step of ['Just tonight', 'Take a long rest']) await dm.tap(step);
  await expect(dm.clock).toHaveAccessibleName('06:00, 2 Hammer 1489');
  await dm.go('Town');
  for (const step of ['Set out', 'Targos']) await dm.tap(step);
  await expect(dm.card('Bryn Shander to Targos')).toBeVisible();
});

test('a halt waits out a blizzard, or is a short rest', async ({ dm }) => {
  await open(dm, fiveOnFoot().intoTheWild().weather('blizzard', 3).weather('blizzard', 2.5, 3));
  for (const step of ['Halt', 'Wait out the blizzard']) await dm.tap(step);
  await expect(dm.clock).toHaveText('13:30');
  for (const step of ['Halt', 'Short rest', 'Rest for an hour']) await dm.tap(step);
  await expect(dm.card('After the short rest')).toContainText('13:30 to 14:30');
});
