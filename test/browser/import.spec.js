import AxeBuilder from '@axe-core/playwright';
import { readFile } from 'node:fs/promises';
import { beyondCharacter, beyondItem, foundryActor, GEAR_CSV, MEMBERS_CSV } from '../import/files.js';
import { workbook } from '../import/workbook.js';
import { backUp, expect, test, click } from './dm.js';

function file(name, content) {
  return {
    name,
    mimeType: 'text/plain',
    buffer: Buffer.from(typeof content === 'string' ? content : JSON.stringify(content)),
  };
}

async function choose(dm, button, ...files) {
  const chooser = dm.page.waitForEvent('filechooser');
  await dm.tap(button);
  await (await chooser).setFiles(files);
}

async function downloaded(dm, button) {
  const download = dm.page.waitForEvent('download');
  await dm.tap(button);
  return readFile(await (await download).path(), 'utf8');
}

async function expectAccessible({ page }) {
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
}

test('three files are checked, corrected and imported, and the party sets out', async ({ dm, page }) => {
  await dm.startCampaign();
  await dm.tap('Import');
  await choose(
    dm,
    'Choose files',
    file('sigrun.json', foundryActor()),
    file('halvard.json', { data: beyondCharacter() }),
    file('party.csv', MEMBERS_CSV),
  );
  const field = (name, label) => dm.card(name).getByLabel(label, { exact: true });
  await expect(field('Sigrun', 'Maximum HP')).toHaveValue('26');
  await expect(field('Halvard', 'Constitution')).toHaveValue('14');
  await expect(dm.card('Éowa')).toContainText('Not known, so assumed: no cold protection');
  await field('Éowa', 'Cold protection').selectOption({ label: 'Resistance' });
  await field('Bjørn', 'Level').fill('0');
  await choose(dm, 'Add files', file('gear.csv', GEAR_CSV));
  await expect(dm.card('Gear: Bjørn')).toContainText('2 items, 17 lb');
  await expectAccessible(dm);
  await dm.tap('Import', dm.dialog());
  await expect(dm.card('Bjørn').getByRole('alert')).toHaveText('Enter a whole number from 1 to 30.');
  await field('Bjørn', 'Level').fill('6');
  await dm.submit('Import');

  await expect(dm.card('Bjørn')).toContainText('Level 6');
  await expect(dm.card('Éowa')).toContainText('Cold resistance');
  await dm.tap('Undo');
  await expect(page.getByText('Who is going?')).toBeVisible();
  await dm.tap('Redo');
  await dm.tap('Outfit for winter');
  await click(dm.dialog().locator('[type=submit]'));
  await dm.go('Travel');
  await dm.tap('Set out');
  await dm.tap('Somewhere else…');
  await dm.submit('Set the course', { Destination: 'The cairn', 'Leg 1, mi': 5 });
  await dm.tap('Travel 1 hour');
  await expect(dm.clock).toHaveText('09:00');
});

test('pasted cells can be mended, and a dropped export updates the party', async ({ dm, page }) => {
  await dm.startCampaign();
  await dm.tap('Import');
  await dm.dialog().getByRole('textbox').fill('Name\tCon\nAda\thardy');
  await dm.tap('Preview');
  await expect(dm.dialog().getByRole('alert')).toContainText(
    'Row 2, column B (Con): “hardy” is not a number.',
  );
  await dm.dialog().getByRole('textbox').fill('Name\tCon\nAda\t16 (+3)');
  await dm.tap('Preview');
  await dm.submit('Import', { Level: 2 });

  await dm.tap('Export');
  const csv = await downloaded(dm, 'Members as CSV');
  await dm.tap('Close');
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'members.csv'));
      return transfer;
    },
    csv.replace('Ada,2', 'Ada,3'),
  );
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await expect(dm.dialog()).toContainText('Changes: Level 2 to 3');
  await dm.submit('Import');
  await expect(dm.card('Ada')).toContainText('Level 3');
});

test('a workbook’s tables are read as the DM says, and a list in Windows-1252 updates the gear', async ({
  dm,
  page,
}) => {
  const sheets = workbook({
    Party: [
      ['Name', 'Level'],
      ['Zoë', 3],
    ],
    Kit: [
      ['Name', 'Weight', 'Notes'],
      ['Thieves’ tools', 1, 'Zoë’s'],
    ],
    Foes: [
      ['Name', 'Weight'],
      ['Yeti', 300],
    ],
    // So long that the library unpacks it in a worker of its own.
    Log: Array.from({ length: 9000 }, (_, day) => [day, 'Snow all day']),
  });
  await dm.startCampaign();
  await dm.tap('Import');
  await choose(dm, 'Choose files', { ...file('trip.xlsx', ''), buffer: Buffer.from(sheets) });
  await dm.card('Zoë').getByLabel('Level', { exact: true }).fill('4');
  await page.getByLabel('Sheet “Foes”').selectOption({ label: 'As members' });
  await expect(dm.card('Yeti')).toBeVisible();
  await page.getByLabel('Sheet “Foes”').selectOption({ label: 'Leave out' });
  await expect(dm.card('Yeti')).toHaveCount(0);
  await expectAccessible(dm);
  await dm.submit('Import');
  await expect(dm.card('Zoë')).toContainText('Level 4');

  const csv = Buffer.from(
    'Name,Current HP,Gold\nZoë,5,9\n\nItem,Qty,Weight,Owner\nThieves\x92 tools,2,1,Zoë',
    'latin1',
  );
  await dm.tap('Import');
  await choose(dm, 'Choose files', { ...file('gear.csv', ''), buffer: csv });
  await expect(dm.card('Gear: Zoë')).toContainText('Changes: Thieves’ tools 1 to 2.');
  await expect(page.getByLabel('Take the file’s condition: 5 HP in place of 23')).not.toBeChecked();
});

test('the journal is saved for the players, and the expedition sheet is accessible', async ({ dm }) => {
  await dm.trySample();
  await dm.go('Journal');
  await dm.tap('Export the journal');
  await dm.tap('For the players');
  const journal = await downloaded(dm, 'Save as Markdown');
  expect(journal).toContain('They fight two crag cats.');
  expect(journal).not.toContain('The DM');

  await dm.go('Party');
  await dm.tap('Export');
  await dm.tap('Expedition sheet');
  await expect(dm.dialog()).toContainText('Coming weather');
  await expectAccessible(dm);
});

test('“Previously…” opens after a break, once', async ({ dm, page }) => {
  await dm.trySample();
  await dm.saved();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.clock.setFixedTime(Date.now() + 14 * 24 * 60 * 60 * 1000);
  await page.reload();
  await expect(dm.card('Last time')).toContainText('Tamsin');
  await expectAccessible(dm);
  await dm.submit('Play on');
  await page.reload();
  await dm.go('Party');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a sled, a mule, doubtful food and a group’s stores are each settled in the preview', async ({ dm }) => {
  const food = (name, quantity) => ({
    name,
    type: 'consumable',
    system: { type: { value: 'food' }, quantity, weight: 10 },
  });
  const inventory = [
    beyondItem(1, 'Sled', { weight: 300, gearTypeId: 12 }),
    beyondItem(2, 'Mule', { weight: 0, gearTypeId: 4 }),
    beyondItem(3, 'Rations', { weight: 2 }, { quantity: 40, containerEntityId: 1002 }),
  ];
  const group = {
    name: 'The Outriders',
    type: 'group',
    system: { currency: { gp: 75 } },
    items: [food('Pirozhki', 15), food('Kvass', 1)],
  };
  await dm.startCampaign();
  await dm.tap('Import');
  await choose(
    dm,
    'Choose files',
    file('halvard.json', beyondCharacter({ inventory })),
    file('group.json', group),
  );
  await expect(dm.dialog()).toContainText('Halvard will carry 160 of 150 lb');
  await dm.field('What to do').selectOption({ label: 'Leave out' });
  await expect(dm.card('Halvard’s Sled').getByLabel('Comes as')).toHaveValue('null');
  await dm.field('What to do').selectOption({ label: 'Add as a new member' });
  await dm.card('Halvard’s Mule').getByLabel('Comes as').selectOption({ label: 'Axebeak' });
  await expect(dm.dialog()).toContainText('Nothing pulls Cargo sledge 1');
  await dm.card('Halvard’s Mule').getByLabel('Comes as').selectOption({ label: 'Draft horse' });
  await expect(dm.dialog()).not.toContainText('Nothing pulls');
  await expectAccessible(dm);
  await dm.submit('Import', { Kvass: false });

  await dm.go('Campaigns');
  const { items, groups, animals, vehicles } = JSON.parse((await backUp(dm, 'Back up')).text).campaign;
  expect(items.map(({ name, countsAs }) => `${name}: ${countsAs}`).sort()).toEqual([
    'Kvass: ',
    'Pirozhki: dried-food',
    'Rations: dried-food',
  ]);
  expect([groups[0].purse.gp, animals[0].hitchedTo]).toEqual([75, vehicles[0].id]);
});
