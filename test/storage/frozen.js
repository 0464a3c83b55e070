import { openDB } from 'idb';
import { readFileSync } from 'node:fs';
import { Group } from '../../src/rules/state/group';
import { Desk, valueOf } from '../desk';

/** Each file was written by a released version, and is never edited. If a change stops one opening, the change needs a migration. */
export const frozen = (name) => JSON.parse(readFileSync(`test/storage/${name}.json`, 'utf8'));

export const blobOf = (data) => new Blob([JSON.stringify(data)]);

export async function restored(backup) {
  const desk = new Desk();
  return desk.open(valueOf(await desk.engine.restore(blobOf(backup))));
}

export async function deskOn(stores) {
  const desk = new Desk();
  const db = await openDB(desk.name, 1, {
    upgrade(db) {
      for (const [name, records] of Object.entries(stores)) {
        const store = db.createObjectStore(name);
        for (const [key, value] of records) store.put(value, key);
      }
    },
  });
  db.close();
  return desk.open(stores.campaigns[0][0]);
}

/** All that a released campaign held, which opening it must keep: everything but the values that are corrected. */
export function kept(campaign) {
  const copy = structuredClone(campaign);
  copy.house.hazards.challenge.eatingTheDead = 'open';
  if (copy.camp.fire.plan === 'night') copy.camp.fire.plan = 'needed';
  for (const place of copy.places) delete place.square;
  const moved = Object.keys(copy).filter((key) => key in Group.entries && key !== 'name');
  const party = Object.fromEntries(moved.map((key) => [key, copy[key]]));
  for (const key of moved) delete copy[key];
  return { ...copy, groups: [party] };
}

/** The same words, dice and details, and the players read only what they could. */
export function keptEntries(journal) {
  return journal.map(({ secret, ...entry }) => ({
    ...entry,
    to: secret || ['ruling', 'note'].includes(entry.kind) ? 'dm' : 'all',
  }));
}
