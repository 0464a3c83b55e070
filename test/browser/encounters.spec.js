import { Party } from '../party.js';
import { addIn, fightWith, HOUR, wanderers, withRows } from '../rules/encounters/wilds.js';
import { answer, expect, restore, test } from './dm.js';
import { backupOf } from './tour/campaigns.js';

async function open(dm, party, screen) {
  await restore(dm.page, await backupOf(party));
  await expect(dm.clock).toBeVisible();
  await dm.go(screen);
}

test('the sample meets an encounter on its first day, which outlasts a reload and is skipped in one tap', async ({
  dm,
  page,
}) => {
  const card = dm.card('Encounter');
  await dm.trySample();
  await dm.tap('Run the day');
  await expect(card).toContainText('13:20, ');
  await expect(dm.clock).toHaveText('13:20');
  const shown = await card.innerText();
  await dm.saved();
  await page.reload();
  await dm.go('Party');
  await expect(card).toHaveText(shown, { useInnerText: true });
  await dm.tap('Skip', card);
  await expect(card).toBeHidden();
  await dm.tap('Undo');
  await expect(card).toHaveText(shown, { useInnerText: true });
});

test('wolves in the night are rolled at the table and fought, and the rest goes on', async ({ dm }) => {
  const party = withRows(wanderers({ diceMode: 'table' }), [{}, {}, {}, {}, {}, fightWith('2 wolves')]);
  party.do({ type: 'setRota', rota: [party.id('Oskar')] });
  await open(dm, addIn(party, 3 * HOUR), 'Rest');
  await dm.tap('Take a long rest');
  await answer(dm, /./, 6);
  await expect(dm.card('Encounter')).toContainText('11:00, Oskar’s watch, dim, calm: 2 wolves, 60 ft away');
  await dm.tap('Play it');
  await expect(dm.field('Against')).toHaveValue('2 wolves');
  await dm.submit('Record the fight', { Minutes: 10 });
  await expect(dm.clock).toHaveText('11:10');
  await expect(dm.card('Encounter')).toBeHidden();
  await expect(dm.page.getByRole('button', { name: 'Go on resting' })).toBeVisible();
});

test('from the ribbon one is added, moved and dropped, and one called now leads to its scene', async ({
  dm,
}) => {
  await open(dm, withRows(wanderers(), [{ scene: { kind: 'hail', size: 'small', rounds: 2 } }]), 'Travel');
  await dm.tap('Encounters');
  await dm.tap('Add an encounter');
  await dm.submit('Add', { Time: '15:00' });
  await dm.tap('Move: 15:00 today');
  await dm.submit('Move', { Day: 'Tomorrow', Time: '01:10' });
  await dm.tap('Drop: 01:10 tomorrow');
  await expect(dm.dialog()).toContainText('None today or tomorrow.');
  await dm.submit('Call one now');
  await dm.tap('Play it');
  await expect(dm.page.getByRole('heading', { level: 1, name: 'Hailstorm' })).toBeAttached();
  await expect(dm.page.getByRole('button', { name: 'Call off' })).toBeVisible();
});

test('a stored campaign is offered them once', async ({ dm, page }) => {
  const offer = dm.card('Coldtrail can now roll encounters');
  await open(dm, new Party().add('Ada'), 'Travel');
  await dm.tap('No thanks', offer);
  await expect(offer).toBeHidden();
  await dm.saved();
  await page.reload();
  await expect(page.getByRole('button', { name: 'Encounters' })).toHaveText('Encounters are off');
  await expect(offer).toBeHidden();
});

test('a fight that ends in talk is named for the players', async ({ dm, page }) => {
  await open(
    dm,
    withRows(wanderers(), [fightWith('2 ogres')])
      .do({ type: 'callEncounter' })
      .do({ type: 'playEncounter' }),
    'Journal',
  );
  await dm.tap('Halt for talk');
  await expect(dm.field('Who they meet, for the players’ recap')).toHaveValue('2 ogres');
  await dm.field('Who they meet, for the players’ recap').fill('two shy ogres');
  await dm.tap('10 minutes');
  await expect(page.getByText('The party comes across two shy ogres.').first()).toBeVisible();
});
