import { extractText } from 'unpdf';
import { fiveWithDogs } from '../screens/parties.js';
import { expect, restore, test } from './dm.js';
import { backupOf } from './tour/campaigns.js';

const PAPERS = ['A4', 'Letter'];

/** The lines of each printed page. The PDF is left among the test's results, to be looked at. */
async function printed(page, format) {
  const pdf = await page.pdf({ format, path: test.info().outputPath(`${format}.pdf`) });
  const { text } = await extractText(new Uint8Array(pdf));
  return text.map((sheet) => sheet.split('\n'));
}

/** Paper breaks lines where the screen does not, and the font draws two apostrophes with one glyph. */
const letters = (text) => text.replace(/[\s’ʼ]/g, '');

/** The texts among `parts` that are not on the pages. */
async function missingFrom(pages, parts) {
  const all = letters(pages.flat().join(''));
  const texts = await parts.allTextContents();
  expect(texts.length).toBeGreaterThan(20);
  return texts.filter((text) => !all.includes(letters(text)));
}

test('the handout prints every rule and nothing of the app, with no heading at the foot of a page', async ({
  dm,
  page,
}) => {
  await dm.trySample();
  await dm.go('Rules');
  await dm.tap('Handout');
  const handout = dm.card('The handout');
  await expect(handout).toContainText('the rules of the trail');
  const headings = (await handout.getByRole('heading').allTextContents()).map(letters);
  for (const paper of PAPERS) {
    const numbered = await printed(page, paper);
    const numberOf = (index) => `${index + 1} of ${numbered.length}`;
    expect(
      numbered.filter((lines, index) => !lines.includes(numberOf(index))),
      'Pages with no number',
    ).toEqual([]);
    const pages = numbered.map((lines, index) => lines.filter((line) => line !== numberOf(index)));
    expect(await missingFrom(pages, handout.locator('h2, h3, h4, p, li, th, td'))).toEqual([]);
    const lengths = pages.slice(0, -1).map((lines) => lines.length);
    expect(Math.min(...lengths), 'Lines on the emptiest page').toBeGreaterThan(0.7 * Math.max(...lengths));
    expect(pages[0][0]).toBe('The sample expedition: the rules of the trail');
    expect(pages.flat().join(' ')).not.toMatch(/Untick what|Saved/);
    expect(
      pages.map((lines) => lines.at(-1)).filter((last) => !last || headings.includes(letters(last))),
    ).toEqual([]);
  }
});

function twelveInBothUnits() {
  const party = fiveWithDogs({ preset: 'merciless' });
  for (let n = 6; n <= 12; n++) party.add(`Porter ${n}`);
  return party.headFor(90, 'tundra').do({ type: 'setUnits', dm: 'both' });
}

const PARTIES = {
  'five with dogs': () => fiveWithDogs().headFor(90, 'tundra'),
  'twelve, under Merciless and in both units': twelveInBothUnits,
};

for (const [who, party] of Object.entries(PARTIES))
  test(`the expedition sheet is whole on one page, for ${who}`, async ({ dm, page }) => {
    await restore(page, await backupOf(party()));
    await dm.go('Party');
    await dm.tap('Export');
    await dm.tap('Expedition sheet');
    const sheet = dm.card('The page');
    await expect(sheet).toContainText('Coming weather');
    for (const paper of PAPERS) {
      const pages = await printed(page, paper);
      expect(pages).toHaveLength(1);
      expect(await missingFrom(pages, sheet.locator('h3, p, caption, th, td'))).toEqual([]);
      expect(pages.flat().join(' ')).not.toContain('behind your screen');
    }
  });
