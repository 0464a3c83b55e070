import { axeFindings } from './axe.js';
import { answer, expect, test, click } from './dm.js';

async function start(dm, hazard, button, fields) {
  await dm.trySample();
  await dm.tap('Hazard');
  await dm.tap(hazard);
  await dm.submit(button, fields);
}

async function reload(dm) {
  await dm.saved();
  await dm.page.reload();
  await expect(dm.clock).toBeVisible();
}

async function expectAccessible({ page }) {
  expect(await axeFindings(page)).toEqual([]);
}

const rollAtTheTable = (dm) => dm.page.getByLabel('Dice mode').selectOption('table');

test('an avalanche runs from the loaded slope to the last victim dug out', async ({ dm, page }) => {
  await start(dm, 'Avalanche', 'Draw the slope', {
    'Its centre': 'Right above the party',
    'Upslope, ft': 100,
    'Width, ft': 300,
    Rounds: 1,
  });
  const row = (name) =>
    page.getByRole('listitem').filter({ has: page.getByRole('button', { name: `${name}: ` }) });
  await rollAtTheTable(dm);

  const token = page.getByRole('button', { name: 'Move Maud' });
  const { x, y } = await token.boundingBox();
  await token.hover();
  await page.mouse.down();
  await page.mouse.move(x - 140, y + 22, { steps: 4 });
  await page.mouse.up();
  await expect(row('Maud')).toContainText('Clear');
  for (const [name, along] of [
    ['Brenna', 100],
    ['Ilya', 200],
  ]) {
    await dm.tap(`Move ${name}`);
    await dm.submit('Move', { 'Along the line, ft': along });
  }
  await expectAccessible(dm);

  await dm.tap('Set it off');
  await answer(dm, 'Initiative', 12);
  await expect(row('Brenna')).toContainText('30 ft to safety: 1 dash');
  await dm.tap('Dash ahead');
  await expect(row('Brenna')).toContainText('Clear');
  await expectAccessible(dm);
  await dm.tap('Run the round');
  await expect(dm.dialog()).toContainText('DC 15');
  await reload(dm);
  await answer(dm, 'DC 15', 'Fail');
  await answer(dm, 'Avalanche damage', 4);
  await answer(dm, 'DC 19', 'Fail');

  await expect(dm.card('The debris')).toContainText('2 in 6');
  await expect(dm.card('The debris')).not.toContainText('Oskar');
  await dm.tap('Free Tamsin by magic');
  await expect(page.getByRole('button', { name: 'Free Tamsin by magic' })).toBeHidden();
  await reload(dm);
  await dm.tap('Look under the snow');
  await expectAccessible(dm);
  const sector = page.getByRole('button', { name: /^Sector/ }).filter({ hasText: 'Oskar' });
  await click(sector);
  await expect(sector).toContainText('Brenna');
  await dm.tap('Dig');
  await expect(dm.card('How it ended')).toContainText(
    'Oskar was carried 100 ft, took 4 damage and was dug out after 1.3 minutes.',
  );
  await expectAccessible(dm);
});

test('a hailstorm runs to its last round, and holds the clock meanwhile', async ({ dm, page }) => {
  await start(dm, 'Hailstorm', 'Let it fall', { Rounds: 3 });
  const ilya = page.getByRole('listitem', { name: 'Ilya' });
  await rollAtTheTable(dm);
  await dm.tap('All to shelter');
  await expect(ilya).toContainText('Protected');
  await dm.tap('Open', ilya);
  await expect(ilya).toContainText('1.75 a round');
  await dm.tap('One round');
  await answer(dm, 'Is anyone hit?', 50);
  await answer(dm, 'Hail damage', 5);
  await reload(dm);
  await expect(ilya).toContainText('5 taken so far');
  await expectAccessible(dm);

  await dm.go('Travel');
  await expect(page.getByRole('group', { name: 'Actions' }).getByRole('button')).toHaveText([
    'Back to the scene',
    'After a fight',
  ]);
  await dm.tap('Back to the scene');
  await dm.tap('Shelter', ilya);
  await dm.tap('All the rest');
  await expect(dm.card('How it ended')).toContainText('Ilya took 5 bludgeoning damage.');
});

test('the winter challenge runs to its twelfth success, past a failure', async ({ dm, page }) => {
  await start(dm, 'Winter challenge', 'Strand the party', { 'Days a round': 10 });
  await rollAtTheTable(dm);
  await dm.tap('Oskar: Athletics');
  await answer(dm, 'Athletics check, DC 20', 'Fail');
  await answer(dm, 'Hit Dice lost', 1);
  await expect(dm.card('1 failure')).toContainText('drops to half HP');
  await reload(dm);
  await expectAccessible(dm);
  await dm.tap('Spend 1 Hit Die each');
  await expect(dm.card('No failures')).toBeVisible();

  for (let successes = 0; successes < 12; successes++) {
    await expect(dm.card(`${successes} of 12 successes`)).toBeVisible();
    await dm.tap(`${['Brenna', 'Tamsin', 'Ilya', 'Maud', 'Oskar'][successes % 5]}: Nature or Survival`);
    await answer(dm, 'DC 10', 'Pass');
  }
  await expect(dm.card('How it ended')).toContainText('The winter challenge is won after 30 days.');
  await page.keyboard.press('Control+z');
  await expect(dm.card('11 of 12 successes')).toBeVisible();
});

test('Hazard starts a blizzard', async ({ dm }) => {
  await start(dm, 'Blizzard', 'Start it now', { Hours: 2 });
  await expect(dm.card('In the blizzard')).toBeVisible();
});
