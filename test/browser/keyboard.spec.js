import { expect, mainAction, screensOf, test } from './dm.js';

const heading = (page, name) => page.getByRole('heading', { level: 1, name });
const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Gives a function for what screen readers were told since it was last called: the lines of a log that is not inert. */
async function listen(page) {
  await page.evaluate(() => {
    window.heard = [];
    new MutationObserver((changes) => {
      for (const { target, addedNodes } of changes)
        if (target.role === 'log' && target.closest('dialog') === document.querySelector('dialog[open]'))
          window.heard.push(...[...addedNodes].map((line) => line.textContent));
    }).observe(document.body, { subtree: true, childList: true });
  });
  return async () => {
    await page.waitForFunction(() => window.heard.length);
    return page.evaluate(() => window.heard.splice(0));
  };
}

test.describe('shortcuts', () => {
  test.beforeEach(({ dm }) => dm.trySample());

  test('? lists a key for every screen, which opens it, names it and starts at its heading', async ({
    dm,
    page,
  }) => {
    const screens = [...(await screensOf(page)).reverse(), 'Hazard'];
    await page.keyboard.press('?');
    const list = dm.card('Go to');
    await expect(list).toBeVisible();
    const [names, keys] = [
      await list.locator('dt').allInnerTexts(),
      await list.locator('dd').allInnerTexts(),
    ];
    await page.keyboard.press('Escape');
    for (const screen of screens) {
      expect(names).toContain(screen);
      await page.keyboard.press(keys[names.indexOf(screen)].toLowerCase());
      await expect(heading(page, screen)).toBeFocused();
      await expect(page).toHaveTitle(`${screen} · Coldtrail`);
    }
    await dm.go('Campaigns');
    await expect(page).toHaveTitle(/Coldtrail$/);
    await expect(heading(page, 'Coldtrail')).toBeFocused();
  });

  test('M is the main action, but no key acts in a field, a menu or a dialog', async ({ dm, page }) => {
    await expect(dm.clock).toHaveText('11:00');
    await dm.switchOffEncounters();
    await page.getByLabel('Dice mode').press('j');
    await dm.tap('Halt');
    await dm.dialog().press('j');
    await dm.tap('Close');
    await page.keyboard.press('m');
    await expect(dm.clock).not.toHaveText('11:00');
    await expect(heading(page, 'Travel')).toBeAttached();
    await dm.go('Journal');
    await page.getByRole('searchbox').pressSequentially('camp?');
    await expect(page.getByRole('searchbox')).toHaveValue('camp?');
    await page.getByRole('searchbox').blur();
    await page.keyboard.press('m');
    await expect(page.getByRole('dialog')).toHaveAccessibleName('Add a note');
  });

  test('M gets someone out of the water, and does not make camp over them', async ({ dm, page }) => {
    await dm.tap('Hazard');
    await dm.tap('Frigid water');
    await dm
      .dialog()
      .getByLabel(/^Oskar/)
      .check();
    await dm.submit('Into the water');
    await dm.isOn('Travel');
    await expect(mainAction(page)).toHaveAccessibleName('Out of the water');
    await page.keyboard.press('m');
    await expect(dm.card('Oskar must warm up')).toBeVisible();
    await expect(dm.clock).toHaveText('11:00');
    await expect(heading(page, 'Travel')).toBeAttached();
  });

  test('single keys can be switched off for good, and Undo still works', async ({ dm, page }) => {
    await dm.more('Shortcuts');
    await dm.submit('Close', { 'Use the shortcuts that are a single key': false });
    await dm.tap('Halt');
    await dm.submit('30 minutes');
    await dm.saved();
    await page.reload();
    await dm.isOn('Travel');
    await expect(dm.clock).toHaveText('11:30');
    for (const key of ['m', 'j', '?', 'Control+z']) await page.keyboard.press(key);
    await expect(dm.clock).toHaveText('11:00');
    await expect(heading(page, 'Travel')).toBeAttached();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });
});

test.describe('screen readers', () => {
  test('hear each result once, on any screen, and nothing of a change of screen', async ({ dm, page }) => {
    await dm.startCampaign();
    const heard = await listen(page);
    await dm.addMember('Ada');
    expect(await heard()).toEqual(['Ada joins the party.']);
    await dm.go('Travel');
    await dm.go('Gear');
    await dm.tap('Undo');
    expect(await heard()).toEqual(['Undone: Add Ada.']);
    await page.keyboard.press('Control+y');
    expect(await heard()).toEqual(['Redone: Add Ada.']);
    await page.getByLabel('Dice mode').selectOption('table');
    expect(await heard()).toEqual(['Done: Switch to “Table rolls”.']);
    await dm.more('Back up');
    expect(await heard()).toEqual(['Backed up.']);
  });

  test('hear the new time and why the clock stopped, also in a dialog that stays open', async ({
    dm,
    page,
  }) => {
    await dm.trySample();
    const heard = await listen(page);
    await dm.tap('Set the weather');
    await dm.field('The aurora is out, and gives dim light').click();
    expect(await heard()).toEqual([expect.stringContaining('aurora')]);
    await dm.tap('Close');
    await dm.setWeather('Blizzard', 2, 0.5);
    await heard();
    await dm.tap('Halt');
    await dm.tap('2 hours');
    expect(await heard()).toEqual([expect.stringMatching(/^It is 11:30\..* Stopped: A blizzard/)]);
  });

  test('hear nothing at a roll, and then its result or that it was cancelled', async ({ dm, page }) => {
    await dm.trySample();
    const heard = await listen(page);
    await page.getByLabel('Dice mode').selectOption('table');
    await heard();
    await dm.tap('Hazard');
    await dm.tap('Winter challenge');
    await dm.submit('Strand the party');
    await heard();
    await dm.tap('Oskar: Athletics');
    await dm.tap('Cancel');
    expect(await heard()).toEqual(['Cancelled: Oskar’s check.']);
    await dm.tap('Oskar: Athletics');
    await dm.tap('Pass');
    await dm.submit('Continue');
    expect(await heard()).toEqual([expect.stringMatching(/^Oskar/)]);
  });
});

test.describe('the focus', () => {
  test('goes from the heading to the main action in two keys', async ({ dm, page }) => {
    await dm.trySample();
    await expect(heading(page, 'Travel')).toBeFocused();
    await page.keyboard.press('Tab');
    await expect(button(page, 'Skip to the actions')).toBeInViewport({ ratio: 1 });
    await page.keyboard.press('Enter');
    await expect(button(page, 'Run the day')).toBeFocused();
  });

  test('stays near a control that goes or is disabled', async ({ dm, page }) => {
    await dm.trySample();
    await dm.go('Party');
    await button(page, 'End Boots of the Winterlands').press('Enter');
    await expect(dm.card('Oskar')).toBeFocused();
    await dm.tap('Undo');
    await button(page, 'Redo').and(page.locator(':enabled')).press('Enter');
    await expect(page.getByRole('banner')).toBeFocused();
    await dm.tap('Edit Maud');
    await dm.submit('Close');
    await expect(button(page, 'Edit Maud')).toBeFocused();
    await dm.tap('Edit Maud');
    await dm.tap('Remove from the campaign');
    await dm.tap('Hand it over as listed');
    await dm.submit('Continue');
    await expect(heading(page, 'Party')).toBeFocused();
  });

  test('goes from card to card by N and B, and back to the top by the screen’s own key', async ({
    dm,
    page,
  }) => {
    await dm.trySample();
    await dm.go('Camp');
    await expect(heading(page, 'Camp')).toBeFocused();
    for (const key of 'nn') await page.keyboard.press(key);
    await expect(dm.card('Jobs')).toBeFocused();
    for (const key of 'bb') await page.keyboard.press(key);
    await expect(page.getByRole('group', { name: 'Actions' })).toBeFocused();
    await page.keyboard.press('c');
    await expect(heading(page, 'Camp')).toBeFocused();
  });

  test('stays on a tab of Town', async ({ dm, page }) => {
    await dm.startCampaign();
    await dm.go('Town');
    await button(page, 'Bryn Shander').press('Enter');
    await expect(dm.card('Bryn Shander')).toBeVisible();
    await expect(button(page, 'Bryn Shander')).toBeFocused();
  });
});

test('the reason for a stop comes into view, however far the journal was scrolled', async ({ dm, page }) => {
  await dm.trySample();
  await dm.setWeather('Blizzard', 2, 0.5);
  await dm.card('Latest in the journal').getByRole('listitem').last().scrollIntoViewIfNeeded();
  await dm.tap('Travel 1 hour');
  await expect(page.getByRole('main').getByText('A blizzard begins.').first()).toBeInViewport();
});

test('nothing moves for those who ask for less motion', async ({ dm, page }) => {
  const moving = () =>
    page
      .locator('*')
      .evaluateAll(
        (all) =>
          all
            .map((element) => getComputedStyle(element))
            .filter((style) => parseFloat(style.transitionDuration) || style.animationName !== 'none').length,
      );
  await dm.trySample();
  await dm.tap('Hazard');
  await dm.tap('Avalanche');
  await dm.submit('Draw the slope');
  await expect.poll(moving, 'the snow slides').toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await moving()).toBe(0);
});
