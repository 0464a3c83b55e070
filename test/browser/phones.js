import { expect } from '@playwright/test';
import { Party } from '../party.js';
import { dmAt, restore } from './dm.js';
import { backupOf } from './tour/campaigns.js';

export const NAMES = ['Ada', 'Bram', 'Cora', 'Dain', 'Edda'];
export const PHONE = { viewport: { width: 390, height: 844 } };

/** Five with no warm clothing, on the road at 08:00, so that each hour asks them all for a save. */
export async function startInTheCold(page, site) {
  const party = new Party({ diceMode: 'players' });
  for (const name of NAMES) party.add(name, { gear: {} });
  await page.goto(`http://localhost:${site.port}/`);
  await restore(page, await backupOf(party.intoTheWild().headFor(20, 'road')));
  await expect(dmAt(page).clock).toBeVisible();
  return dmAt(page);
}

export async function claim(laptop, phone, name) {
  await phone.tap(name);
  const number = (await phone.page.getByRole('heading', { level: 2 }).innerText()).toLowerCase();
  await laptop.tap(`Confirm ${number} as ${name}`);
  await expect(phone.page.getByRole('heading', { level: 1 })).toHaveText(name);
}

export async function askForSaves(laptop) {
  await laptop.tap('Travel 1 hour');
  await expect(laptop.dialog().getByRole('group')).toHaveCount(NAMES.length);
}

export async function typeRoll(phone, total) {
  await phone.page.getByLabel('Your total').fill(String(total));
  await phone.tap('Send');
}
