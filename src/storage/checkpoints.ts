import { dayOf, HOUR } from '../rules/basics/calendar';
import { rawStore, type CheckpointKey, type Connection, type Transaction } from './database';
import { putEntries, renumbered, storedEntries, withGapsNoted } from './journal';
import { examine } from './migrations';
import type { Head } from './records';

/** The sun never rises here, so dawn is when the day's weather begins. */
const DAWN = 6 * HOUR;
const DAWNS_KEPT = 30;
const RESTORES_KEPT = 3;

/** An earlier state of a campaign. Its journal is the first `entryCount` entries of the one that `head` names. */
export interface Checkpoint {
  key: CheckpointKey;
  reason: 'dawn' | 'restore' | 'update';
  head: Head;
}

const ownerOf = (id: string): string => `checkpoints of ${id}`;

/** An array sorts after every number and string. */
export function checkpointsOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([ownerOf(id)], [ownerOf(id), []]);
}

export function checkpointKeys(tx: Transaction, id: string): Promise<CheckpointKey[]> {
  return tx.objectStore('steps').getAllKeys(checkpointsOf(id)) as Promise<CheckpointKey[]>;
}

const isDawn = ([, , , mark]: CheckpointKey): boolean => typeof mark === 'number';

/**
 * For every write, which keeps the journal up to `from`. A dawn shares the campaign's journal, so one that has
 * been undone goes. The first state of each day is kept, which gives a new campaign a checkpoint at once.
 */
export function keepDawn(tx: Transaction, keys: CheckpointKey[], head: Head, from: number): void {
  const store = rawStore(tx, 'steps');
  const dawns = keys.filter(isDawn);
  const standing = dawns.filter(([, journal, entryCount]) => journal !== head.journal || entryCount <= from);
  const day = dayOf(head.campaign.now - DAWN);
  const [, lastJournal, , lastDay] = standing.at(-1) ?? [];
  const isNewDay = lastJournal !== head.journal || lastDay !== day;
  const kept = standing.slice(isNewDay ? 1 - DAWNS_KEPT : -DAWNS_KEPT);
  for (const key of dawns) if (!kept.includes(key)) store.delete(key);
  if (isNewDay) store.put(head, [ownerOf(head.id), head.journal, head.entryCount, day]);
}

/** `head` is about to be replaced by a campaign with a new journal, and its checkpoints keep the old one. */
export function keepBeforeRestore(tx: Transaction, keys: CheckpointKey[], head: Head): void {
  const store = rawStore(tx, 'steps');
  for (const [, journal] of keys.filter(([, , , mark]) => mark === 'restore').slice(0, 1 - RESTORES_KEPT)) {
    for (const key of keys) if (key[1] === journal) store.delete(key);
    putEntries(tx, { id: head.id, journal }, 0, []);
  }
  store.put(head, [ownerOf(head.id), head.journal, head.entryCount, 'restore']);
}

/** Keeps a record of an older format as it is, with a copy of its journal under minus that format's number. `head` is its upgrade. */
export async function keepBeforeUpdate(
  tx: Transaction,
  record: { format: number },
  head: Head,
): Promise<void> {
  const stored = await storedEntries(tx, head, 0, head.entryCount);
  const entries = renumbered(withGapsNoted(stored, 0, head.entryCount, head.campaign.now));
  const journal = -record.format;
  putEntries(tx, { id: head.id, journal }, 0, entries);
  rawStore(tx, 'steps').put(record, [ownerOf(head.id), journal, entries.length, 'update']);
}

export async function checkpointIn(record: unknown, key: CheckpointKey): Promise<Checkpoint | null> {
  const { head } = await examine(record);
  const [, journal, entryCount, mark] = key;
  return (
    head && { key, reason: typeof mark === 'number' ? 'dawn' : mark, head: { ...head, journal, entryCount } }
  );
}

/** Those that can be read, newest first. Their encounter tables come without rows. */
export async function readCheckpoints(db: Connection, range: IDBKeyRange): Promise<Checkpoint[]> {
  const { store } = db.transaction('steps');
  const [keys, records] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  const read = await Promise.all(
    (keys as CheckpointKey[]).map((key, index) => checkpointIn(records[index], key)),
  );
  return read.filter((one) => one !== null).sort((a, b) => b.head.revision - a.head.revision);
}
