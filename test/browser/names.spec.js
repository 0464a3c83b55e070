import { expect, sidewaysOverflow, test } from './dm.js';
import { PHONE, TABLET, tour } from './tour/guide.js';

const HEBREW = 'שרה';
const OVERRIDE = '\u202e';

/** Right-to-left, markup, an emoji, a stray override, one endless word and then many, in 10,000 characters. */
function awkward(word) {
  const start = `${HEBREW} ${word} <img src=x onerror="throw 1">🐺${OVERRIDE}`;
  return `${start.padEnd(5000, 'W').padEnd(9999, ' snow')}s`;
}

/** Controls that a name has pushed out of reach, words squeezed into a column, and names that fill half the screen. */
function crowding(page) {
  return page.evaluate(() => {
    const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    const around = (element) =>
      element && element !== root.parentElement ? [element, ...around(element.parentElement)] : [];
    const scrolls = (element, axis) =>
      around(element).some((box) => getComputedStyle(box)[axis] === 'auto' && box !== root);
    const shown = (selector) =>
      [...root.querySelectorAll(selector)].filter((one) => one.checkVisibility() && !one.closest('.sr-only'));
    const tell = (fault) => (element) =>
      `${fault}: ${element.tagName} “${element.className}” in “${element.parentElement.className}”`;

    const outOfReach = shown('button, a, select, input').filter((control) => {
      const { left, right, bottom, width } = control.getBoundingClientRect();
      if (getComputedStyle(control).clipPath !== 'none') return false;
      const pinned = !scrolls(control, 'overflowY') && document.documentElement.scrollHeight <= innerHeight;
      const beside = (left < -1 || right > innerWidth + 1) && !control.closest('nav, [aria-label=Places]');
      return width < 8 || beside || (pinned && bottom > innerHeight + 1);
    });
    const heightOf = (element) =>
      Math.min(
        ...around(element).map((box) =>
          box === element || getComputedStyle(box).overflowY === 'hidden'
            ? box.getBoundingClientRect().height
            : Infinity,
        ),
      );
    const sprawling = shown(':not(textarea, option)').filter(
      (element) =>
        [...element.childNodes].some((node) => node instanceof Text && node.length > 5000) &&
        heightOf(element) > innerHeight / 2,
    );
    const squeezed = shown('span, p, b').filter((element) => {
      const { width, height } = element.getBoundingClientRect();
      return element.textContent.length > 3 && width < 20 && height > 60;
    });
    return [
      ...new Set([
        ...outOfReach.map(tell('Out of reach')),
        ...sprawling.map(tell('Sprawls')),
        ...squeezed.map(tell('Squeezed')),
      ]),
    ];
  });
}

/** The journal and the handout are where long text is read in full. */
const IN_FULL = ['journal', 'the handout'];

test.describe('awkward names stay text and break no layout', () => {
  tour(awkward, async (page, stop) => {
    await expect(page.locator('img[src=x]')).toHaveCount(0);
    for (const size of [TABLET, PHONE]) {
      await page.setViewportSize(size);
      const faults = [...(await sidewaysOverflow(page)), ...(await crowding(page))];
      const unwanted = faults.filter((fault) => !(IN_FULL.includes(stop) && fault.startsWith('Sprawls')));
      expect.soft(unwanted, `${stop}, ${size.width} px`).toEqual([]);
    }
  });
});

/** The characters of an element's first line as the eye meets them from the left, without spaces or unseen marks. */
function leftToRight(locator) {
  return locator.evaluate((element) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    const drawn = [];
    while (walker.nextNode())
      for (const { 0: character, index } of walker.currentNode.data.matchAll(/[^\s\p{Cf}]/gu)) {
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + character.length);
        drawn.push({ character, left: range.getBoundingClientRect().left });
      }
    return drawn
      .sort((a, b) => a.left - b.left)
      .map(({ character }) => character)
      .join('');
  });
}

test('a right-to-left name reorders nothing beside it, and is kept as typed', async ({ dm, page }) => {
  const [sarah, stray] = [[...HEBREW].reverse().join(''), `Ada${OVERRIDE}`];
  const lineWith = (text) => page.getByRole('main').getByRole('listitem').filter({ hasText: text });
  await dm.startCampaign();
  await dm.addMember(HEBREW);
  await dm.addMember(stray);
  await dm.tap(`Edit ${stray}`);
  await expect(dm.field('Name')).toHaveValue(stray);
  await dm.tap('Close');
  await dm.go('Gear');
  await dm.tap(new RegExp(`^${HEBREW}’s coins`));
  await expect(dm.dialog()).toBeVisible();
  expect(await leftToRight(dm.dialog().getByRole('heading'))).toBe(`${sarah}’scoins`);
  await dm.tap('Close');
  await dm.go('Journal');
  await dm.tap('Add a note');
  await dm.submit('Save the note', { Note: `${HEBREW}, 12!` });
  expect(await leftToRight(lineWith('12!').locator('[dir=auto]')), 'a note is the DM’s own sentence').toBe(
    `!12,${sarah}`,
  );
  await dm.tap(/join the party/);
  expect(await leftToRight(lineWith('joins').last())).toBe(`08:00${sarah}joinstheparty.`);
  expect(await leftToRight(lineWith('joins').nth(1))).toBe('08:00Adajoinstheparty.');
  await dm.go('Travel');
  await dm.tap('After a fight');
  await dm.submit('Record the fight', { Minutes: 0, Against: `${HEBREW} 12/20` });
  await dm.go('Journal');
  expect(await leftToRight(lineWith('12/20'))).toBe(`08:00Afightwith${sarah}12/20.`);
});
