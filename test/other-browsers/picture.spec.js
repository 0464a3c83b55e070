import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { painted } from '../browser/paint.js';
import { expect, test } from './dm.js';

/** Runs in the page. The colour at the north-west of the map's top tile, which is made from all the others. */
async function cornerColour() {
  const tile = document.querySelector('.map image');
  if (!tile) return null;
  const pen = new OffscreenCanvas(1, 1).getContext('2d');
  pen.drawImage(await createImageBitmap(await (await fetch(tile.href.baseVal)).blob()), -20, -20);
  const [red, green, blue] = pen.getImageData(0, 0, 1, 1).data;
  return red > 165 && green < 165 && blue < 165 ? 'red' : [red, green, blue].join();
}

test('a picture is cut into tiles, and is there after a reload and in a backup', async ({
  dm,
  driver,
  site,
}, { outputDir }) => {
  const file = join(outputDir, 'map.png');
  const size = { width: 5000, height: 4000, type: 'image/png' };
  await writeFile(file, Buffer.from(await driver.run(painted, size), 'base64'));
  await dm.tap('Try the sample expedition');
  await dm.clock().toBe('11:00');
  await dm.go('Map');
  await driver.chooseFile(file);
  await expect.poll(() => driver.run(cornerColour), { timeout: 90_000 }).toBe('red');
  await dm.saved();
  await driver.reload();
  await expect.poll(() => driver.run(cornerColour)).toBe('red');

  const backups = async () => (await readdir(outputDir)).filter((name) => name.endsWith('.coldtrail.zip'));
  await dm.go('Campaigns');
  await dm.tap('Back up');
  await expect.poll(backups).toHaveLength(1);
  // Another host name is another origin, which has neither the campaign nor its tiles.
  await driver.open(site.url.replace('127.0.0.1', 'localhost'));
  await dm.main().toContain('Try the sample expedition');
  await driver.chooseFile(join(outputDir, ...(await backups())));
  await dm.clock().toBe('11:00');
  await dm.go('Map');
  await expect.poll(() => driver.run(cornerColour)).toBe('red');
  await dm.look('picture');
});
