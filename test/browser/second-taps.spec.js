import { backupFile } from '../desk.js';
import { fiveOnFoot } from '../screens/parties.js';
import { dmAt, expect, restore, test } from './dm.js';
import { test as linked } from './linked.js';

const button = (page, name) => page.getByRole('button', { name, exact: true }).first();

/** Each gives a way to press a control at a stated time, so that a busy machine cannot draw two presses apart. */
const INPUTS = {
  async mouse(session, _, { x, y }) {
    const click = { x, y, button: 'left', clickCount: 1 };
    return async (timestamp) => {
      for (const type of ['mousePressed', 'mouseReleased'])
        await session.send('Input.dispatchMouseEvent', { type, timestamp, ...click });
    };
  },
  async touch(session, _, { x, y }) {
    return async (timestamp) => {
      const touchPoints = [{ x: x++, y: y++ }];
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', timestamp, touchPoints });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', timestamp, touchPoints: [] });
    };
  },
  async key(session, control) {
    await control.focus();
    const enter = { key: 'Enter', text: '\r', windowsVirtualKeyCode: 13 };
    return async (timestamp) => {
      for (const type of ['keyDown', 'keyUp'])
        await session.send('Input.dispatchKeyEvent', { type, timestamp, ...enter });
    };
  },
};

/** Two presses 150 ms apart. `between` is awaited after the first, so that the second meets a screen that is redrawn. */
async function twice(input, control, between) {
  const page = control.page();
  await control.hover();
  // So that the first is no second to whatever the test did last.
  await page.keyboard.press('Shift');
  const { x, y, width, height } = await control.boundingBox();
  const session = await page.context().newCDPSession(page);
  const press = await INPUTS[input](session, control, { x: x + width / 2, y: y + height / 2 });
  const start = Date.now() / 1000;
  await press(start);
  await between?.();
  await press(start + 0.15);
}

/** Keeps the page's calls back from its worker while `window.held` is a list. */
function holdCalls() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...call) {
    const send = () => postMessage.apply(this, call);
    if (window.held) window.held.push(send);
    else send();
  };
}

function sendHeld() {
  for (const send of window.held.splice(0)) send();
  window.held = null;
}

/** Both presses fall on the old screen. */
async function twiceUnanswered(input, control) {
  await control.hover();
  await control.page().evaluate(() => (window.held = []));
  await twice(input, control);
  await control.page().evaluate(sendHeld);
}

/** The engine takes calls in order, so once another screen has opened, every press has had its effect. */
async function expectSteps(dm, count) {
  await expect(dm.page.getByRole('dialog')).toHaveCount(0);
  await dm.go('Party');
  const undo = button(dm.page, 'Undo');
  await expect(undo).toBeEnabled();
  for (let step = 0; step < count; step++) await dm.tap('Undo');
  await dm.go('Gear');
  await expect(undo).toBeDisabled();
}

const calmly = () => null;
const onTheTrail = () => fiveOnFoot().headFor(60, 'road').do({ type: 'travel', minutes: 120 });
const inCamp = () => fiveOnFoot().intoTheWild().do({ type: 'makeCamp' });
const stranded = () => fiveOnFoot().intoTheWild().do({ type: 'startChallenge', daysARound: 7 });

function withJobs() {
  const party = inCamp();
  return party.do({ type: 'setJob', member: party.c.members[0].id, job: 'wood' });
}

function withLoans() {
  const party = fiveOnFoot();
  const stock = party.c.house.catalogue.slice(0, 2).map((ware) => ({ ware, count: 5 }));
  return party
    .do({ type: 'saveQuartermaster', place: party.g.at, name: 'Keeper', stock })
    .do({ type: 'requisition', counts: [1, 1], asker: null }, calmly);
}

/** A party, its screen, and the buttons to tap. The last is pressed twice. */
const CASES = [
  [onTheTrail, 'travel', 'Make camp'],
  [onTheTrail, 'travel', 'Change the route', 'Turn back'],
  [onTheTrail, 'travel', 'Halt', '30 minutes'],
  [inCamp, 'camp', 'Pass the evening'],
  [withJobs, 'camp', 'Do the jobs'],
  [inCamp, 'rest', 'Wait for bedtime'],
  [() => inCamp().do({ type: 'passEvening' }, calmly), 'rest', 'Take a long rest'],
  [withLoans, 'town', 'Bryn Shander', /^Write off/],
  [stranded, 'hazard', /^Ada.*Athletics/],
  [stranded, 'hazard', 'End the round'],
];

async function open(dm, { c: campaign }, screen) {
  await restore(dm.page, await (await backupFile({ campaign })).text());
  await dm.isOn('Travel');
  await dm.page.evaluate((hash) => (location.hash = hash), `#/${screen}`);
  if (screen !== 'travel') await expect(dm.page).not.toHaveTitle(/^Travel/);
}

test.use({ hasTouch: true });
test.beforeEach(({ page }) => page.addInitScript(holdCalls));

for (const [party, screen, ...taps] of CASES)
  test(`“${taps.at(-1)}” acts once when it is pressed twice`, async ({ dm, page }) => {
    await open(dm, party(), screen);
    async function reach() {
      await page.evaluate((hash) => (location.hash = hash), `#/${screen}`);
      for (const name of taps.slice(0, -1)) await button(page, name).click();
      return button(page, taps.at(-1));
    }
    for (const input of Object.keys(INPUTS)) {
      await test.step(`by ${input}, on the redrawn screen`, async () => {
        await twice(input, await reach(), () => expect(button(page, 'Undo')).toBeEnabled());
        if (taps.at(-1) === 'Take a long rest') await expect(button(page, 'Rest again')).toBeVisible();
        await expectSteps(dm, 1);
      });
      await test.step(`by ${input}, on the old screen`, async () => {
        await twiceUnanswered(input, await reach());
        await expectSteps(dm, 1);
      });
    }
  });

test('“Travel 1 hour” and a stepper take every press, however quick', async ({ dm, page }) => {
  await open(dm, onTheTrail(), 'travel');
  for (const [index, input] of Object.keys(INPUTS).entries()) {
    await twiceUnanswered(input, button(page, 'Travel 1 hour'));
    await expect(dm.clock).toHaveText(`${12 + 2 * index}:00`);
  }
  await dm.go('Campaigns');
  await open(dm, withLoans(), 'town');
  await dm.tap('Bryn Shander');
  await twiceUnanswered('touch', button(page, /^Standing with .*: less$/));
  await expect(page.getByRole('group', { name: /^Standing with/ }).first()).toContainText('−2');
});

test('M takes one step when it is pressed twice or held, and the next once that has been seen', async ({
  dm,
  page,
}) => {
  await open(dm, inCamp(), 'rest');
  await page.keyboard.down('m');
  await expect(button(page, 'Wait for bedtime')).toBeHidden();
  await page.keyboard.down('m');
  await page.keyboard.up('m');
  await expectSteps(dm, 1);

  await dm.go('Rest');
  await page.evaluate(() => (window.held = []));
  for (const key of 'mm') await page.keyboard.press(key);
  await page.evaluate(sendHeld);
  await expect(button(page, 'Wait for bedtime')).toBeHidden();
  await expect(button(page, 'Take a long rest')).toBeVisible();
  await page.waitForTimeout(400);
  await page.keyboard.press('m');
  await expect(button(page, 'Rest again')).toBeVisible();
});

test('a step that is answered late leaves the DM on the screen that they have gone to', async ({
  dm,
  page,
}) => {
  await open(dm, onTheTrail(), 'travel');
  await page.evaluate(() => (window.held = []));
  await dm.tap('Make camp');
  await page.keyboard.press('g');
  await page.evaluate(sendHeld);
  await expect(button(page, 'Undo')).toBeEnabled();
  await dm.isOn('Gear');
});

test('Copy makes one campaign when it is pressed twice', async ({ dm, page }) => {
  await dm.trySample();
  await dm.go('Campaigns');
  const campaigns = page.getByRole('list', { name: 'Your campaigns' }).getByRole('listitem');
  await twice('mouse', button(page, 'Copy'), () => expect(campaigns).toHaveCount(2));
  await dm.tap(/^Open /, campaigns.last());
  await dm.go('Campaigns');
  await expect(campaigns).toHaveCount(2);
});

linked('on a remote too, two presses act once', async ({ laptop, codes, scan }) => {
  const remote = dmAt((await scan(codes.remote)).page);
  await remote.tap('Halt');
  await twice('mouse', button(remote.page, '30 minutes'));
  await remote.go('Party');
  await expect(laptop.clock).toHaveText('08:30');
  await remote.go('Rest');
  await twice('mouse', button(remote.page, 'Wait for bedtime'), () =>
    expect(remote.clock).not.toHaveText('08:30'),
  );
  await remote.go('Party');
  await expect(laptop.clock).toHaveText('22:00');
});
