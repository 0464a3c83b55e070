import { join } from 'node:path';
import { runCommand } from '../../src/engine/run';
import { sampleExpedition } from '../../src/engine/sample';
import { dmAt, restore } from '../browser/dm.js';
import { choosePicture, paint } from '../browser/paint.js';
import { serve } from '../browser/site.js';
import { backupOf } from '../browser/tour/campaigns.js';
import { at, PAUSE_MS, tap } from './stopwatch.js';
import { openSubject } from './subjects.js';
import { open } from './timings.js';

const PLACES = 200;
const PICTURE = { width: 8000, height: 6000, type: 'image/jpeg' };
const PANEL = '[aria-label="Beside the map"] [role=status]';
const DRAG_FRAMES = 120;

/** The sample, with places strewn along its journey. Every second one has a route to the one before. */
function crowdedMap() {
  let c = sampleExpedition().campaign;
  const play = (command) => (c = runCommand(c, command).campaign);
  for (let i = 0; c.places.length < PLACES; i++) {
    const position = { x: 12 + (i % 19) * 3.8 + (i % 3), y: -8 + Math.floor(i / 19) * 4.6 + (i % 4) / 2 };
    const details = { name: `Landmark ${i}`, town: i % 7 === 0, terrain: 'tundra', fishing: false };
    play({ type: 'savePlace', id: null, ...details, position });
    const [from, to] = c.places.slice(-2).map(({ id }) => id);
    if (i % 2 && i % 19)
      play({ type: 'saveRoute', id: null, from, to, legs: [{ miles: 6, terrain: 'road' }] });
  }
  return { c, journal: [] };
}

/** Frames a second while a real pointer drags the map round in a circle, a step to each frame. */
async function pan(page) {
  await page.mouse.move(620, 400);
  await page.mouse.down();
  await page.evaluate(() => {
    const frames = (window.drawnAt = []);
    const count = (time) => frames.push(time) && !frames.isOver && requestAnimationFrame(count);
    requestAnimationFrame(count);
  });
  for (let step = 1; step <= DRAG_FRAMES; step++) {
    const angle = (2 * Math.PI * step) / DRAG_FRAMES;
    await page.mouse.move(420 + 200 * Math.cos(angle), 400 + 200 * Math.sin(angle));
  }
  const frames = await page.evaluate(() => [...Object.assign(window.drawnAt, { isOver: true })]);
  await page.mouse.up();
  return (1000 * (frames.length - 1)) / (frames.at(-1) - frames[0]);
}

/** Each round taps another spot. */
async function take(page, round) {
  const opening = await open(page, 'Map', 'main [role=application] text');
  await page.waitForTimeout(4 * PAUSE_MS);
  const panning = await pan(page);
  const spot = { x: 0.15 + (round % 5) * 0.15, y: 0.25 + (round % 3) * 0.25 };
  const way = await tap(page, page.getByRole('application'), PANEL, { spot });
  await open(page, 'Travel');
  return {
    'Open Map, ms (200 at most)': opening,
    'Pan, frames a second (50 at least)': panning,
    'Show the way to a spot, ms (100 at most)': way,
  };
}

export async function benchMap(folder, samples) {
  const site = await serve();
  const backup = await backupOf(crowdedMap());
  const subject = await openSubject('Map', join(folder, 'map'), site, (page) => restore(page, backup));
  const rows = {};
  async function measure(column) {
    const rounds = [];
    for (let round = 0; round <= samples; round++)
      rounds.push(await subject.slowly((page) => take(page, round)));
    for (const title of Object.keys(rounds[0])) {
      const values = rounds.slice(1).map((figures) => Math.round(figures[title]));
      (rows[title] ??= {})[column] = `${at(0.5, values)} (${Math.min(...values)} to ${Math.max(...values)})`;
    }
  }
  try {
    await measure('Our drawing');
    const dm = dmAt(subject.page);
    await dm.go('Map');
    await choosePicture(dm, await paint(dm.page, PICTURE));
    await dm.page.locator('.map image').first().waitFor();
    await dm.go('Travel');
    await measure('A picture 8,000 px wide');
    console.log(`\nThe map with ${PLACES} places: the median, and the range.`);
    console.table(rows);
  } finally {
    await subject.close();
    site.stop();
  }
}
