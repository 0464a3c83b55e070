import { expect, mainAction, test, click } from './dm.js';

/** Two level 5 members with CON 14, so 21 warmth and 3 long rests each, with 60 calm miles of tundra ahead. */
async function setOut(dm, preset, outfit) {
  await dm.startCampaign({ [preset]: true, Dice: 'Table rolls' });
  for (const name of ['Ada', 'Bram'])
    await dm.addMember(name, { Level: 5, Strength: 16, Constitution: 14, 'Maximum HP': 40 });
  await dm.tap('Outfit for winter');
  await dm.submit('Outfit everyone', outfit);
  await dm.setWeather('Calm', 72);
  await dm.go('Travel');
  await dm.tap('Set out');
  await dm.tap('Somewhere else…');
  await dm.submit('Set the course', { Destination: 'The far ice', 'Leg 1, mi': 60 });
}

async function roll(dm, ...totals) {
  const fields = dm.dialog().getByRole('spinbutton');
  await expect(fields).toHaveCount(totals.length);
  for (const [index, total] of totals.entries()) await fields.nth(index).fill(String(total));
  await dm.submit('Continue');
}

/** From waking to waking. Each hook answers or checks what its step brings up. */
async function dayAndNight(dm, { marching, inCamp, evening, atBedtime, waking, morning } = {}) {
  await dm.tap('Run the day');
  await marching?.();
  await expect(mainAction(dm.page)).toHaveAccessibleName('Make camp');
  await dm.tap('Make camp');
  await expect(dm.card('Jobs')).toBeVisible();
  await inCamp?.();
  await dm.tap('Pass the evening');
  await evening?.();
  await expect(dm.clock).toHaveText('22:00');
  await expect(dm.card('Tonight')).toBeVisible();
  await atBedtime?.();
  await dm.tap('Take a long rest');
  await waking?.();
  await expect(dm.card('Morning report')).toBeVisible();
  await expect(dm.clock).toHaveText('06:00');
  await morning?.();
  await dm.tap('Back to the trail');
}

const shows = (dm, name) => expect(dm.page.getByRole('button', { name, exact: true })).toBeVisible();

async function wound(dm, name, hp) {
  await click(dm.page.getByRole('button', { name: new RegExp(`^${name}: \\d+/40 HP`) }));
  await dm.submit('Save', { 'Hit points, of 40': hp });
}

test('Icewind Dale: two days and nights, with a job remembered from camp to camp', async ({ dm, page }) => {
  await setOut(dm, 'Icewind Dale', { 'Days of food': 5, 'Firewood, lb': 20 });
  await dayAndNight(dm, {
    inCamp: () => page.getByLabel('Bram’s job').selectOption({ label: 'Gather wood' }),
    evening: () => roll(dm, 15, 12),
  });
  await dayAndNight(dm, { evening: () => roll(dm, 10, 13) });

  // 16 hours at half a mile. 20 lb of rations less 2 meals of 4. 20 lb of wood, plus 5 + 2 + 0 + 3, and the tent needs no fire.
  await expect(page.getByText('8 of 60 mi')).toBeVisible();
  await expect(dm.card('Stores').getByRole('button', { name: /^Food/ })).toContainText('12 lb');
  await expect(dm.card('Stores').getByRole('button', { name: /^Firewood/ })).toContainText('30 lb');
  await expect(page.getByRole('button', { name: /warmth|Survival Die|pack|rests left/ })).toHaveCount(0);
});

test('Warmth and firewood: the march takes 8 warmth, and the night’s fire gives it back', async ({
  dm,
  page,
}) => {
  await setOut(dm, 'Warmth and firewood', { 'Firewood, lb': 20 });
  for (const distance of [20, 12]) {
    await dayAndNight(dm, {
      async marching() {
        await roll(dm, distance);
        await shows(dm, 'Ada: warmth 13 of 21');
      },
      async inCamp() {
        await expect(dm.card('Fire').getByRole('row', { name: /^Ada/ }).getByRole('cell')).toHaveText([
          '−1',
          '+1',
          '+1',
          '+1',
        ]);
        await expect(page.getByRole('button', { name: 'Reach morning' })).toContainText('No fire needed');
        await expect(page.getByRole('button', { name: 'Wake fully warm' })).toContainText('8 lb');
      },
    });
    await shows(dm, 'Ada: warmth 21 of 21');
  }
  await expect(page.getByText('32 of 60 mi')).toBeVisible();
  await expect(dm.card('Stores').getByRole('button', { name: /^Firewood/ })).toContainText('4 lb');
});

test('Light bookkeeping: dice for food, a pack, a rest spent, and a story that refills it', async ({
  dm,
}) => {
  await setOut(dm, 'Light bookkeeping', {});
  await expect(dm.card('Stores')).toHaveCount(0);
  await wound(dm, 'Ada', 10);
  await dm.tap('Ada’s pack: 6 left');
  await dm.submit('Healing potion');
  await shows(dm, 'Ada’s pack: 5 left');

  await dayAndNight(dm, { evening: () => roll(dm, 2, 3) });
  await shows(dm, 'Ada: 40/40 HP, exhaustion 0');
  await shows(dm, 'Ada: 2 long and 3 short rests left');
  await shows(dm, 'Bram: 3 long and 3 short rests left');

  await dayAndNight(dm, {
    evening: () => roll(dm, 1, 10),
    async morning() {
      await dm.tap('Bram tells a story');
      await dm.tap('Ada makes a bond');
      await dm.submit('Record the bond', { 'The bond': 'He came back for me.' });
    },
  });
  await shows(dm, 'Ada: Survival Die d6');
  await shows(dm, 'Bram: Survival Die d10');
  await shows(dm, 'Ada: 3 long and 3 short rests left');
  await dm.go('Gear');
  await expect(dm.card('Ada')).toContainText('Potion of healing');
});

test('Merciless: warmth and limited rests together, with comfort and its complication', async ({
  dm,
  page,
}) => {
  await setOut(dm, 'Merciless', { 'Days of food': 5, 'Firewood, lb': 20 });
  await wound(dm, 'Ada', 10);
  await dayAndNight(dm, {
    atBedtime: () => page.getByLabel('Ada’s night').selectOption({ label: 'Seek comfort' }),
    async waking() {
      await roll(dm, 12);
      await dm.tap('Their pack loses a use');
      await dm.submit('Continue');
    },
    morning: () => expect(dm.card('Morning report')).toContainText('An uneasy peace'),
  });
  await dayAndNight(dm, { marching: () => shows(dm, 'Bram: warmth 13 of 21') });

  await expect(page.getByText('8 of 60 mi')).toBeVisible();
  await shows(dm, 'Ada: 40/40 HP, exhaustion 0');
  await shows(dm, 'Ada’s pack: 5 left');
  await shows(dm, 'Ada: 3 long and 3 short rests left');
  await expect(dm.card('Stores').getByRole('button', { name: /^Food/ })).toContainText('12 lb');
});

test('a fall into frigid water runs minute by minute, and then through warming up', async ({ dm, page }) => {
  await setOut(dm, 'Icewind Dale', {});
  await dm.tap('Travel 1 hour');
  await dm.tap('Hazard');
  await click(page.getByRole('button', { name: /frigid water/i }));
  await dm.submit('Into the water', { 'Ada, safe for 14 minutes': true });
  await dm.tap('14 minutes pass');
  for (const total of [10, 9, 15]) {
    await dm.tap('1 minute passes');
    await roll(dm, total);
  }
  await dm.tap('Pull Ada out');
  await shows(dm, 'Ada: 40/40 HP, exhaustion 1');

  // With no spare clothing she stays by the fire until hers is dry: an hour, against 6 minutes to warm up.
  await dm.tap('Warm up by a fire');
  await expect(dm.clock).toHaveText('10:17');
  await expect(dm.card('Party').getByText('Dressed')).toHaveCount(2);
});
