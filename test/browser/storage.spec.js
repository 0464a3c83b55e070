import { appendFile, cp } from 'node:fs/promises';
import { launchOptions } from './chromium.js';
import { answer, backUp, dmAt, expect, installed, restore, test } from './dm.js';
import { serve } from './site.js';

const notSaved = (dm) => dm.card('The last changes are not saved');
const namesIn = ({ text }) => JSON.parse(text).campaign.members.map(({ name }) => name);
const rows = (page) => page.getByRole('list', { name: 'Your campaigns' }).getByRole('listitem');

async function withAda(dm) {
  await dm.startCampaign({ Name: 'Tuesdays' });
  await dm.addMember('Ada');
  await dm.saved();
}

/** Sends orders to the browser about this site's storage. */
async function storageOf(page) {
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  return (order, input) => session.send(`Storage.${order}`, { origin, ...input });
}

async function secondTab({ page }) {
  const other = dmAt(await page.context().newPage());
  await other.page.goto(page.url());
  await expect(other.clock).toBeVisible();
  return other;
}

async function expectAfterReload(dm, names) {
  await dm.saved();
  await dm.page.reload();
  const file = await backUp(dm);
  expect(namesIn(file)).toEqual(names);
  expect(file.text.match(/joins the party/g)).toHaveLength(names.length);
}

test('a full disk: play goes on, says so, backs up, and saves once there is room', async ({ dm, page }) => {
  await withAda(dm);
  const toStorage = await storageOf(page);
  await toStorage('overrideQuotaForOrigin', { quotaSize: 1 });
  // Chromium goes by the room that it last found for up to half a minute.
  await expect(async () => {
    await page.getByLabel('Dice mode').selectOption({ label: 'Table rolls' });
    await dm.tap('Undo');
    await expect(notSaved(dm)).toContainText('disk is full', { timeout: 2000 });
  }).toPass({ timeout: 60_000 });
  await dm.addMember('Bram');
  expect(namesIn(await backUp(dm, 'Back up now'))).toEqual(['Ada', 'Bram']);
  await expect(page.getByText('Not saved', { exact: true })).toBeVisible();

  await toStorage('overrideQuotaForOrigin');
  await dm.addMember('Cora');
  await expectAfterReload(dm, ['Ada', 'Bram', 'Cora']);
});

test('a dropped connection is reopened unnoticed, and one that stays down is retried', async ({
  dm,
  page,
}) => {
  await withAda(dm);
  const [worker] = page.workers();
  await worker.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    self.drops = 1;
    IDBDatabase.prototype.transaction = function (...input) {
      if (self.drops-- > 0) this.close();
      return transaction.apply(this, input);
    };
  });
  await dm.addMember('Bram');
  await dm.saved();
  expect(await worker.evaluate(() => self.drops)).toBeLessThan(0);

  await worker.evaluate(() => (self.drops = Infinity));
  await dm.addMember('Cora');
  await expect(notSaved(dm)).toContainText('not answering');
  expect(namesIn(await backUp(dm, 'Back up now'))).toEqual(['Ada', 'Bram', 'Cora']);
  await dm.go('Campaigns');
  await expect(notSaved(dm)).toBeVisible();
  const asksFirst = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));
  expect(await page.evaluate(asksFirst)).toBe(true);
  await page.goBack();
  await dm.isOn('Party');
  await worker.evaluate(() => (self.drops = 0));
  await dm.tap('Retry');
  await expectAfterReload(dm, ['Ada', 'Bram', 'Cora']);
});

test('a site cleared in mid-game leaves the campaign on the screen, to be backed up', async ({
  dm,
  page,
}) => {
  await withAda(dm);
  await (
    await storageOf(page)
  )('clearDataForOrigin', { storageTypes: 'indexeddb' });
  await dm.addMember('Bram');
  await expect(notSaved(dm)).toContainText('deleted');
  const { text } = await backUp(dm, 'Back up now');
  await dm.go('Campaigns');
  await restore(page, text);
  await expect(dm.clock).toBeVisible();
  await expectAfterReload(dm, ['Ada', 'Bram']);
});

test.describe('a tab that slept through a takeover', () => {
  /** Neither the tab nor its worker runs meanwhile, and, as in Safari, it never hears the news. */
  async function sleepThroughBram(dm) {
    await withAda(dm);
    const other = await secondTab(dm);
    await other.page.workers()[0].evaluate(() => (BroadcastChannel.prototype.postMessage = () => undefined));
    const session = await dm.page.context().newCDPSession(dm.page);
    await session.send('Page.setWebLifecycleState', { state: 'frozen' });
    await other.addMember('Bram');
    await other.saved();
    await other.page.close();
    await session.send('Page.setWebLifecycleState', { state: 'active' });
  }

  test('catches up as it is shown', async ({ dm, page }) => {
    await sleepThroughBram(dm);
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(dm.card('Bram')).toBeVisible();
  });

  test('overwrites nothing if it is tapped first, and says so', async ({ dm, page }) => {
    await page.evaluate(() => addEventListener('visibilitychange', (event) => event.stopPropagation(), true));
    await sleepThroughBram(dm);
    await dm.addMember('Stale');
    await expect(page.getByRole('alert')).toContainText('not kept');
    await dm.addMember('Cora');
    await expectAfterReload(dm, ['Ada', 'Bram', 'Cora']);
  });

  test('shows the kept entry in its journal, and not the dropped one', async ({ dm, page }) => {
    await page.evaluate(() => addEventListener('visibilitychange', (event) => event.stopPropagation(), true));
    await sleepThroughBram(dm);
    await dm.go('Journal');
    await dm.tap('Add a note');
    await dm.submit('Save the note', { Note: 'Stale' });
    await expect(page.getByRole('main')).toContainText('Bram join');
    await expect(page.getByRole('main')).not.toContainText('Stale');
  });
});

test('a new build reloads nobody unasked, and an open roll outlasts it', async ({ page }, info) => {
  const folder = info.outputPath('site');
  await cp('dist', folder, { recursive: true });
  const site = await serve(folder);
  const dm = dmAt(page);
  const SAVES = 'Constitution save';
  const isSamePage = () => page.evaluate(() => window.isFirstLoad);
  try {
    await page.goto(site.url);
    await withAda(dm);
    await installed(page);
    await page.getByLabel('Dice mode').selectOption({ label: 'Table rolls' });
    await dm.go('Travel');
    await dm.setWeather('Calm', 8);
    await dm.tap('Set out');
    await dm.tap('Somewhere else…');
    await dm.submit('Set the course', { Destination: 'Yonder', 'Leg 1, mi': 9 });
    await dm.tap('Travel 1 hour');
    const panel = page.getByRole('dialog', { name: SAVES });
    await panel.getByRole('spinbutton').fill('17');
    await page.evaluate(() => (window.isFirstLoad = true));

    await appendFile(`${folder}/sw.js`, '\n// A later build.');
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(page.getByText('A new version is ready.')).toBeVisible();
    await expect(panel.getByRole('spinbutton')).toHaveValue('17');

    const other = dmAt(await page.context().newPage());
    await other.page.goto(`${site.url}#/campaigns`);
    await other.updateNow();
    await other.tap('Open Tuesdays');
    await expect(other.page.getByRole('dialog', { name: SAVES })).toBeVisible();
    await expect(other.page.getByText('A new version is ready.')).toBeHidden();
    await other.page.close();

    expect(await isSamePage()).toBe(true);
    await answer(dm, SAVES, 17);
    await dm.updateNow();
    expect(await isSamePage()).toBeUndefined();
    await expect(dm.clock).toHaveText('09:00');
  } finally {
    site.stop();
  }
});

test('a damaged record is listed, kept, and rescued from its last checkpoint', async ({ dm, page }) => {
  await withAda(dm);
  await dm.go('Travel');
  await dm.setWeather('Calm', 48);
  await dm.tap('Halt');
  await dm.submit('Pass the time', { Hours: 22 });
  await dm.saved();
  await page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await done(indexedDB.open('coldtrail'));
    const store = db.transaction('campaigns', 'readwrite').objectStore('campaigns');
    const [record] = await done(store.getAll());
    record.campaign.members[0].hp = 'plenty';
    store.put(record, record.id);
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
  });
  await page.reload();
  await expect(rows(page)).toHaveText([/^TuesdaysIts stored record is damaged/]);
  expect((await backUp(dm, 'Save the raw data')).text).toContain('"plenty"');

  await dm.tap('Checkpoints');
  await dm.submit('Go back to this one');
  await expect(dm.clock).toHaveText('06:00');
  expect(namesIn(await backUp(dm))).toEqual(['Ada']);
  await dm.go('Campaigns');
  await expect(rows(page)).toHaveText([/^Tuesdays, from 2 Hammer 1489/, /damaged/]);
});

for (const [what, spoil] of Object.entries({
  screen: 'snapshot.views.travel.members = null',
  frame: 'snapshot.shell.weather = null',
}))
  test(`a crash in the ${what} leaves Undo and “Back up” working`, async ({ dm, page }) => {
    await dm.trySample();
    await page.workers()[0].evaluate(`{
      const send = postMessage;
      self.postMessage = (message, ...rest) => {
        const snapshot = message.value?.value;
        if (snapshot?.shell?.time === '12:00') ${spoil};
        send(message, ...rest);
      };
    }`);
    await dm.tap('Travel 1 hour');
    await expect(page.getByRole('heading', { name: 'This screen could not be shown' })).toBeVisible();
    await dm.tap(what === 'screen' ? 'Undo' : 'Undo the last action');
    await expect(dm.clock).toHaveText('11:00');
    await expect(dm.card('Party')).toBeVisible();
    await dm.tap('Redo');
    await expect(dm.card('Party')).toBeHidden();
    expect(namesIn(await backUp(dm, what === 'screen' ? undefined : 'Back up now'))).toContain('Brenna');
  });

test('after an evening’s play the DM is reminded to back up, and sees how old the backup is', async ({
  dm,
  page,
}) => {
  const later = async (hours) => {
    await page.clock.setFixedTime(Date.now() + hours * 3_600_000);
    await page.reload();
    await expect(dm.clock).toBeVisible();
  };
  const reminder = dm.card('Time for a backup');
  await withAda(dm);
  await expect(reminder).toBeHidden();
  await later(4);
  await dm.tap('Later', reminder);
  await later(5);
  await expect(reminder).toBeHidden();
  await later(7.5);
  await expect(reminder).toContainText('Never backed up');
  await backUp(dm, 'Back up now');
  await expect(reminder).toBeHidden();

  await dm.addMember('Bram');
  await dm.saved();
  await dm.go('Campaigns');
  await page.clock.setFixedTime(Date.now() + 9 * 24 * 3_600_000);
  await page.reload();
  await expect(rows(page)).toContainText(['Backed up 9 days ago, and played since']);
});

test('the browser is asked to keep the site', async ({ dm, page }) => {
  await page.evaluate(() => (navigator.storage.persist = async () => (window.wasAsked = true)));
  await dm.trySample();
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
});

test.describe('on an iPad', () => {
  test.use({ hasTouch: true });

  test('a Safari tab suggests installing first, and the installed app does not', async ({ dm, page }) => {
    for (const standalone of [false, true]) {
      await page.addInitScript((value) => (navigator.standalone = value), standalone);
      await page.reload();
      await expect(page.getByRole('button', { name: 'New campaign' })).toBeVisible();
      await expect(dm.card('Install Coldtrail before you start')).toBeVisible({ visible: !standalone });
    }
  });
});

test('at a plain-HTTP network address it runs when asked to, and says what is missing', async ({
  playwright,
  site,
}) => {
  const { args, ...options } = launchOptions();
  const toLoopback = '--host-resolver-rules=MAP laptop.test 127.0.0.1';
  const browser = await playwright.chromium.launch({
    ...options,
    args: [...args, toLoopback, '--no-proxy-server'],
  });
  try {
    const dm = dmAt(await browser.newPage());
    await dm.page.goto(site.url.replace('127.0.0.1', 'laptop.test'));
    expect(await dm.page.evaluate(() => isSecureContext)).toBe(false);
    await dm.tap('Play here anyway');
    await expect(dm.page.getByText('will not keep the app for offline use')).toBeVisible();
    await withAda(dm);
    await expectAfterReload(dm, ['Ada']);
  } finally {
    await browser.close();
  }
});
