import { readFileSync } from 'node:fs';
import { cp, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dmAt, expect, installed, test } from './dm.js';
import { serve } from './site.js';

const { version } = JSON.parse(await readFile('package.json', 'utf8'));
const about = (page) => page.getByRole('dialog', { name: 'About Coldtrail' });

test('the app says when it is ready offline, and then has its notices with no server', async ({
  dm,
  page,
  site,
}) => {
  await expect(page.getByText('Coldtrail is ready to work offline.')).toBeVisible();
  site.stop();
  await page.reload();
  await expect(page.getByText('Coldtrail now needs no network')).toBeVisible();
  await dm.tap('About');
  for (const text of [
    `Version ${version}`,
    '“SRD 5.1”',
    '“SRD 5.2”',
    'SIL OPEN FONT LICENSE',
    'Lucide',
    'react-dom',
    'pure-rand',
    'papaparse',
  ])
    await expect(about(page)).toContainText(text);
});

test('after one tab has updated, another still loads the parts of its own version', async ({
  page,
}, info) => {
  const folder = info.outputPath('site');
  await cp('dist', folder, { recursive: true });
  const site = await serve(folder);
  try {
    await page.goto(site.url);
    await installed(page);

    // A later build, in which that dialog's file has another name.
    const was = (await readdir(`${folder}/assets`)).find((name) =>
      readFileSync(`${folder}/assets/${name}`, 'utf8').includes('Typeface, icons and libraries'),
    );
    await rename(`${folder}/assets/${was}`, `${folder}/assets/later.js`);
    await writeFile(`${folder}/sw.js`, (await readFile(`${folder}/sw.js`, 'utf8')).replace(was, 'later.js'));
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    const other = dmAt(await page.context().newPage());
    await other.page.goto(site.url);
    await other.updateNow();
    await installed(other.page);

    await dmAt(page).tap('About');
    await expect(about(page)).toBeVisible();
  } finally {
    site.stop();
  }
});
