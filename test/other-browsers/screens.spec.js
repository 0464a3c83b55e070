import { resolve } from 'node:path';
import { expect, test } from './dm.js';

/** Runs in the page. The middle of a name on the map. */
function whereIs(name) {
  const label = [...document.querySelectorAll('.map text')].find((text) => text.textContent === name);
  if (!label) return null;
  const { left, top, width, height } = label.getBoundingClientRect();
  return { x: Math.round(left + width / 2), y: Math.round(top + height / 2) };
}

test('the map is dragged, and a spot on it is set out for', async ({ dm, driver }) => {
  await dm.tap('Try the sample expedition');
  await dm.clock().toBe('11:00');
  await dm.look('travel');
  await dm.go('Map');
  await dm.tap('Show the whole map');
  const town = () => driver.run(whereIs, 'Termalaine');
  await expect.poll(town).not.toBeNull();
  await dm.look('map');
  const { x, y } = await town();
  await driver.drag({ x, y }, { x: x + 60, y: y + 40 });
  await expect.poll(town).toEqual({ x: expect.closeTo(x + 60, -0.5), y: expect.closeTo(y + 40, -0.5) });
  await driver.click({ x: 200, y: 600 });
  await dm.main().toMatch(/mi of tundra.*Arriving/);
  await dm.look('way');
  await dm.tap('Set out');
  await dm.main().toContain('To a spot');
});

test('an event is put on the calendar, and stops the clock', async ({ dm }) => {
  await dm.tap('Try the sample expedition');
  await dm.go('Calendar');
  await dm.tap('Add an event');
  await dm.fill('Name', 'Ransom due');
  await dm.fill('Days from now', 0);
  await dm.fill('And hours', 0.5);
  await dm.look('event');
  await dm.submit('Add');
  await dm.main().toContain('Ransom due');
  await dm.look('calendar');
  await dm.go('Travel');
  await dm.tap('Travel 1 hour');
  await dm.clock().toBe('11:30');
});

test('a party is split in metric, and the players are shown the scene', async ({ dm, driver, site }) => {
  await dm.tap('Try the sample expedition');
  await dm.go('Rules');
  await dm.choose('Your units', 'Metric');
  await dm.go('Travel');
  await dm.main().toMatch(/\d km/);
  await dm.main().not.toMatch(/\d (mi|lb|ft)\b/);
  await dm.tap('Split the party');
  await dm.toggle('Ilya');
  await dm.card('Going').toContain('kg');
  await dm.look('split');
  await dm.submit('Split');
  await dm.card('Groups').toContain('Scouts');
  await dm.card('Scouts').toContain('Ilya');
  await dm.tap('Show The party');
  await dm.card('Party').not.toContain('Ilya');
  await dm.tap('Read aloud');
  await dm.tap('Show the players');
  await dm.card('Words to read aloud').toContain('Take it down');
  await dm.look('groups');
  const words = await driver.run(
    () => document.querySelector('[aria-label="Words to read aloud"] p').innerText,
  );

  await driver.toTab(1);
  await driver.open(`${site.url}#/players`);
  await dm.clock().toBe('11:00');
  await dm.main().toContain(words);
  await dm.main().toMatch(/\d km/);
  await expect.poll(() => driver.run(whereIs, 'Reghed Glacier')).not.toBeNull();
  await dm.look('players');

  await driver.toTab(0);
  await dm.tap('Join Scouts');
  await dm.card('Party').toContain('Ilya');
});

test('a backup from 0.1.0 opens at its roll, and plays on', async ({ dm, driver }) => {
  await dm.main().toContain('Try the sample expedition');
  await driver.chooseFile(resolve('test/storage/format-1.challenge.coldtrail.json'));
  await dm.fill('Bram’s total', 25);
  await dm.look('roll');
  await dm.submit('Continue');
  await dm.saved();
  await dm.go('Party');
  await dm.tap('Export');
  await dm.tap('Expedition sheet');
  await dm.card('The page').toContain('Coming weather');
  await dm.look('sheet');
});
