import AxeBuilder from '@axe-core/playwright';
import { readFile } from 'node:fs/promises';
import { MEMBERS_CSV } from '../import/files.js';
import { startSite } from '../server/table.js';
import { answer, dmAt, screensOf, sidewaysOverflow, click } from './dm.js';
import { codesOf, expect, test } from './linked.js';

const DOWN = 'The link to the laptop is down';
const NOT_APPLIED = 'so this tap was not applied';

async function expectClocks(time, ...devices) {
  for (const { clock } of devices) await expect(clock).toHaveText(time);
}

async function addNote(dm, Note) {
  await dm.go('Journal');
  await dm.tap('Add a note');
  await dm.submit('Save the note', { Note });
}

async function expectAccessible({ page }) {
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
}

test('an encounter is called and skipped on the remote, and the players are sent nothing', async ({
  laptop,
  codes,
  scan,
}) => {
  const [remote, players] = [await scan(codes.remote), await scan(codes.players)];
  await expect(players.page.getByRole('main')).toContainText('08:00');
  const sent = [...players.messages];
  await remote.tap('Encounters');
  await remote.submit('Call one now');
  await answer(remote, /./, 12);
  for (const dm of [laptop, remote]) await expect(dm.card('Encounter')).toContainText('08:00, at a halt');
  await remote.tap('Skip');
  await expect(laptop.card('Encounter')).toBeHidden();
  const newcomer = await scan(codes.players);
  await expect.poll(() => newcomer.messages).toEqual(sent.slice(-1));
  expect(players.messages).toEqual(sent);
});

test('a laptop, a remote and the players go through a blizzard and an avalanche, and no secret reaches the players', async ({
  laptop,
  codes,
  scan,
}) => {
  const [remote, players] = [await scan(codes.remote), await scan(codes.players)];
  const board = players.page.getByRole('main');
  await expect(board).toContainText('08:00');

  /** The laptop has worked out the players' view once a newcomer has been given it. */
  async function expectUnseen(secretly) {
    const before = players.messages.length;
    await secretly();
    const newcomer = await scan(codes.players);
    await expect.poll(() => newcomer.messages).toEqual([players.messages[before - 1]]);
    expect(players.messages).toHaveLength(before);
    await newcomer.page.close();
  }

  await test.step('notes and the coming weather send the players nothing at all', () =>
    expectUnseen(async () => {
      await addNote(remote, 'The guide is a werewolf.');
      await laptop.setWeather('Ice storm', 2, 5);
      await laptop.setWeather('Blizzard', 3, 1);
    }));

  await test.step('off course in the blizzard, the players see the miles that they believe in', async () => {
    await remote.go('Travel');
    await remote.tap('Travel 1 hour');
    await expect(board).toContainText('Blizzard');
    const milesOn = async (page) => Number(/([\d.]+) of 15.75 mi/.exec(await page.innerText('main'))[1]);
    const before = await milesOn(laptop.page);
    expect(await milesOn(players.page)).toBe(before);

    await remote.tap('Travel 1 hour');
    await expect(laptop.dialog()).toContainText('roll it in secret');
    await answer(remote, 'Survival', 14);
    await expectClocks('10:00', laptop, remote);
    await expect.poll(() => milesOn(players.page)).toBeGreaterThan(before);
    expect([await milesOn(laptop.page), await milesOn(remote.page)]).toEqual([before, before]);
  });

  await test.step('an avalanche buries the party, and only the DM knows where', async () => {
    await remote.tap('Hazard');
    await remote.tap('Avalanche');
    await remote.submit('Draw the slope', {
      'Its centre': 'Right above the party',
      'Upslope, ft': 100,
      'Width, ft': 300,
      Rounds: 1,
    });
    await remote.tap('Move Ada');
    await remote.submit('Move', { 'Along the line, ft': 200 });
    await remote.tap('Set it off');
    await expect(board).toContainText('Initiative');
    await answer(laptop, 'Initiative', 12);
    await remote.tap('Run the round');
    await answer(remote, 'DC 15', 'Fail');
    await answer(laptop, 'Avalanche damage', 4);
    await answer(remote, 'DC 19', 'Fail');
    await expect(board).toContainText('Avalanche rescue');

    await remote.tap('Look under the snow');
    const sector = remote.page.getByRole('button', { name: /^Sector/ }).filter({ hasText: 'Bram' });
    await expect(sector).toBeVisible();
    const scenes = players.messages.map((message) => JSON.parse(message).view.scene);
    const rescues = scenes.filter((scene) => scene?.title === 'Avalanche rescue');
    // Ada starts in the first sector, wherever Bram lies.
    expect(
      new Set(rescues.flatMap(({ tiles }) => tiles.map(({ text, tone }) => `${text}, ${tone}`))),
    ).toEqual(new Set(['Ada digging, warn', 'Not searched, warn']));
    await click(sector);
    await remote.tap('Dig');
    await expect(remote.card('How it ended')).toContainText('was dug out');
    await expect(board).not.toContainText('Avalanche rescue');
  });

  expect(new Set(players.messages.map((message) => Object.keys(JSON.parse(message)).join()))).toEqual(
    new Set(['type,view']),
  );
  for (const secret of ['werewolf', 'Ice storm', 'in secret', 'off course', 'revision']) {
    expect(remote.messages.join(), 'the DM is sent it').toMatch(new RegExp(secret, 'i'));
    expect(players.messages.join()).not.toMatch(new RegExp(secret, 'i'));
  }
  for (const { page } of [remote, players]) {
    expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
    expect(page.workers()).toEqual([]);
  }
});

test('no token, a wrong one and a revoked one get nothing', async ({ laptop, codes, scan }) => {
  const [base, token] = codes.remote.split('#');
  const stranger = await scan(new URL('/', base).href);
  await stranger.says('Scan a code on the laptop');
  await expectAccessible(stranger);
  for (const wrong of ['0'.repeat(32), codes.players.split('#')[1]]) {
    await stranger.page.goto('about:blank');
    await stranger.open(`${base}#${wrong}`);
    await stranger.says('This code does not work');
  }
  expect(stranger.messages).toEqual([]);
  expect(await stranger.page.evaluate(() => indexedDB.databases())).toEqual([]);

  const [remote, players] = [await scan(codes.remote), await scan(codes.players)];
  await expectClocks('08:00', remote);
  expect(remote.page.url()).not.toContain(token);
  await laptop.more('Players’ screens');
  for (const [card, code, device] of [
    ['DM’s remote', 'the remote’s code', remote],
    ['Players’ view', 'the players’ code', players],
  ]) {
    await expect(laptop.card(card).getByRole('listitem')).toContainText('at 127.0.0.1');
    await expectAccessible(laptop);
    await laptop.tap(`Revoke ${code}`);
    await device.says('This code does not work');
    await expect(laptop.card(card)).toContainText('Nobody is connected');
    device.messages.length = 0;
  }
  await laptop.tap('Close');
  await laptop.tap('Travel 1 hour');
  await expectClocks('09:00', laptop);
  await laptop.saved();
  await laptop.page.reload();
  const fresh = await codesOf(laptop);
  for (const device of [remote, players]) {
    await device.page.reload();
    await device.says('This code does not work');
    expect(device.messages).toEqual([]);
  }

  await remote.open(fresh.remote);
  await expectClocks('09:00', remote);
  await players.open(fresh.players);
  await expect(players.page.getByRole('main')).toContainText('09:00');

  await test.step('a tab that is handed to the players is a remote no more', async () => {
    await remote.open(fresh.players);
    await expect(remote.page.getByRole('heading', { name: 'Players’ view' })).toBeAttached();
    await remote.open(base);
    await remote.says('Scan a code on the laptop');
  });
});

test('a cut and restored link loses and repeats nothing', async ({ laptop, codes, scan, site }) => {
  const [remote, players] = [await scan(codes.remote), await scan(codes.players)];
  await expectClocks('08:00', remote);
  async function restore(time) {
    remote.wifi.restore();
    await expect(remote.page.getByText(DOWN)).toBeHidden();
    await expectClocks(time, remote, laptop);
    await expect(remote.page.getByRole('alert')).toHaveCount(0);
  }

  await test.step('a tap that never arrived is sent again, once silence has shown the link dead', async () => {
    remote.wifi.loses = 'taps';
    await remote.tap('Travel 1 hour');
    await remote.says('Your tap is waiting');
    await remote.says(DOWN);
    await expectAccessible(remote);
    await expectClocks('08:00', laptop);
    await restore('09:00');
  });

  await test.step('a tap whose answer was lost is not applied again, even by a reloaded laptop', async () => {
    remote.wifi.loses = 'answers';
    await remote.tap('Travel 1 hour');
    await expectClocks('10:00', laptop);
    // A laptop that is reloaded before it has noted the tap as done rightly says that it is unsure.
    await expect.poll(() => laptop.page.evaluate(() => JSON.stringify(localStorage))).not.toContain(' begun');
    remote.wifi.cut();
    await remote.says(DOWN);
    await laptop.page.reload();
    await restore('10:00');
  });

  await test.step('the players catch up on what they missed', async () => {
    players.wifi.cut();
    await players.says(DOWN);
    await remote.tap('Travel 1 hour');
    await expectClocks('11:00', laptop);
    players.wifi.restore();
    await expect(players.page.getByRole('main')).toContainText('11:00');
  });

  await test.step('the codes outlive the server, and an impatient second tap is not kept', async () => {
    await site.stop();
    await remote.says(DOWN);
    await remote.tap('Undo');
    await remote.tap('Undo');
    await remote.says('this one was not kept');
    Object.assign(site, await startSite({ folder: 'dist', port: site.port }));
    await expectClocks('10:00', remote, laptop);
    await expect(players.page.getByRole('main')).toContainText('10:00');
  });

  await test.step('a tap that the DM has since made on the laptop is not made twice', async () => {
    remote.wifi.cut();
    await remote.tap('Travel 1 hour');
    await laptop.tap('Travel 1 hour');
    await expectClocks('11:00', laptop);
    remote.wifi.restore();
    await remote.says(NOT_APPLIED);
    await expectClocks('11:00', remote, laptop);
  });
});

test('of two taps at once one is applied, and quick taps from one device all are', async ({
  laptop,
  codes,
  scan,
}) => {
  const remotes = [await scan(codes.remote), await scan(codes.remote)];
  await expectClocks('08:00', ...remotes);
  for (const remote of remotes) {
    remote.wifi.cut();
    await remote.tap('Travel 1 hour');
  }
  for (const { wifi } of remotes) wifi.restore();
  const told = async () =>
    (await Promise.all(remotes.map(({ page }) => page.getByText(NOT_APPLIED).count()))).sort();
  await expect.poll(told).toEqual([0, 1]);
  await expectClocks('09:00', laptop, ...remotes);

  const button = remotes[0].page.getByRole('button', { name: 'Travel 1 hour' });
  await button.evaluate((element) => [1, 2, 3].forEach(() => element.click()));
  await expectClocks('12:00', laptop, ...remotes);
});

test('a remote is the whole app, with its own screen, on whichever campaign the laptop has open', async ({
  laptop,
  codes,
  scan,
}) => {
  const remote = await scan(codes.remote);
  for (const screen of await screensOf(remote.page)) await remote.go(screen);
  await remote.go('Plan');
  await expect(remote.card('The answer')).toContainText('1,000 trips', { timeout: 30_000 });
  await remote.go('Party');
  await remote.page.reload();

  await test.step('files go both ways', async () => {
    const chooser = remote.page.waitForEvent('filechooser');
    await remote.tap('Import');
    await remote.tap('Choose files');
    await (
      await chooser
    ).setFiles({ name: 'party.csv', mimeType: 'text/csv', buffer: Buffer.from(MEMBERS_CSV) });
    await expect(remote.card('Éowa')).toBeVisible();
    await remote.submit('Import');
    await expect(laptop.page.getByRole('main')).toContainText('Éowa');
    await expect(laptop.page.getByRole('button', { name: 'Travel 1 hour' })).toBeVisible();

    const download = remote.page.waitForEvent('download');
    await remote.more('Back up');
    const { campaign } = JSON.parse(await readFile(await (await download).path(), 'utf8'));
    expect(campaign.members.map(({ name }) => name)).toContain('Éowa');
    await laptop.tap('Undo');
    await expect(remote.card('Éowa')).toBeHidden();
    await remote.saved();
  });

  await test.step('campaigns are the laptop’s to choose', async () => {
    await laptop.go('Campaigns');
    await laptop.startCampaign({ Name: 'Another road' });
    await laptop.addMember('Cora');
    await expect(remote.card('Cora')).toBeVisible();
    await remote.go('Campaigns');
    await remote.says('This device is a remote');
    await remote.tap('Back to the game');
    await expectClocks('08:00', remote);
  });

  await test.step('a second tab waits, and takes over when asked', async () => {
    const tab = dmAt(await laptop.page.context().newPage());
    await tab.page.goto(laptop.page.url());
    await tab.more('Players’ screens');
    await tab.tap('Run it from this tab');
    await expect(tab.card('DM’s remote')).toContainText('at 127.0.0.1');
    await tab.page.setViewportSize({ width: 390, height: 844 });
    expect(await sidewaysOverflow(tab.page)).toEqual([]);
    await tab.page.close();
    await laptop.page.close();
    await remote.says('Coldtrail is not open on the laptop');
  });
});

test('without --table the laptop says how to start the link, and finds it once it is on', async ({
  laptop,
  site,
}) => {
  await site.stop();
  Object.assign(site, await startSite({ folder: 'dist', port: site.port, table: false }));
  await laptop.saved();
  await laptop.page.reload();
  await laptop.more('Players’ screens');
  await expect(laptop.card('The table link is off')).toContainText('npm run table');
  await site.stop();
  Object.assign(site, await startSite({ folder: 'dist', port: site.port }));
  await expect(laptop.page.getByRole('img', { name: 'QR code: Players’ view' })).toBeVisible();
});
