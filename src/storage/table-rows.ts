import * as v from 'valibot';
import { rawStore, span, type CheckpointKey, type Connection, type Transaction } from './database';
import type { Head } from './records';
import { EncounterTable, type Row } from '../rules/state/encounter-tables';

/**
 * The rows of encounter tables can outweigh the rest of a campaign a thousand times, and seldom change. So each list
 * is a record of its own, written once, which the campaign's record and its checkpoints name by a number.
 */
type RowKeys = Record<string, number>;

const keys = new WeakMap<readonly Row[], number>();

const LOST: Row = {
  id: 1,
  from: 1,
  to: 1,
  words: 'This table could not be read from this device’s storage. Import it again.',
};

const ownerOf = (id: string): string => `tables of ${id}`;

export const rowsOf = (id: string): IDBKeyRange => span(ownerOf(id));

function keyOf(rows: readonly Row[]): number {
  const key = keys.get(rows) ?? Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
  keys.set(rows, key);
  return key;
}

function keysIn(record: unknown): RowKeys {
  return (record as { rowKeys?: RowKeys } | undefined)?.rowKeys ?? {};
}

function withEach(head: Head, rowsFor: (table: EncounterTable) => readonly Row[]): Head {
  const tables = Object.values(head.campaign.tables).map(
    (table) => [table.id, { ...table, rows: rowsFor(table) }] as const,
  );
  return { ...head, campaign: { ...head.campaign, tables: Object.fromEntries(tables) } };
}

/** A head without its rows, ready to store: it names the lists that `record` does. */
export function withKeysOf(record: unknown, head: Head): Head {
  return Object.assign({ ...head }, { rowKeys: keysIn(record) });
}

/** Stores the lists that `stored`, the campaign's record so far, does not name. Gives the record to put in its place. */
export function putRows(tx: Transaction, head: Head, stored?: unknown): Head {
  const known = new Set(Object.values(keysIn(stored)));
  const rowKeys: RowKeys = {};
  for (const { id, rows } of Object.values(head.campaign.tables)) {
    const key = (rowKeys[id] = keyOf(rows));
    if (!known.has(key)) rawStore(tx, 'steps').put(JSON.stringify(rows), [ownerOf(head.id), key]);
  }
  return withKeysOf(
    { rowKeys },
    withEach(head, () => []),
  );
}

/** After a write that has dropped a list, deletes all that neither the campaign nor a checkpoint names. */
export async function sweepRows(
  tx: Transaction,
  record: Head,
  stored: unknown,
  checkpoints: IDBKeyRange,
): Promise<void> {
  const wanted = new Set(Object.values(keysIn(record)));
  if (Object.values(keysIn(stored)).every((key) => wanted.has(key))) return;
  const [others, held] = await Promise.all([
    tx.objectStore('steps').getAll(checkpoints),
    tx.objectStore('steps').getAllKeys(rowsOf(record.id)),
  ]);
  for (const other of others) for (const key of Object.values(keysIn(other))) wanted.add(key);
  for (const key of held) if (!wanted.has(key[1])) rawStore(tx, 'steps').delete(key);
}

function rowsIn(text: unknown): readonly Row[] {
  try {
    return v.parse(EncounterTable.entries.rows, JSON.parse(String(text)), { abortEarly: true });
  } catch {
    return [LOST];
  }
}

/** Reads a campaign's record or a checkpoint. `withRows` puts the rows back into the head that is made of it. */
export async function readWithRows(
  db: Connection,
  store: 'campaigns' | 'steps',
  key: string | CheckpointKey,
): Promise<{ record: unknown; withRows: (head: Head) => Head }> {
  // In one transaction, so that no other tab can sweep a list away in between.
  const tx = db.transaction(['campaigns', 'steps']);
  const record = await tx.objectStore(store).get(key);
  const owner = ownerOf(String((Object(record) as Partial<Head>).id));
  const lists = new Map<string, readonly Row[]>();
  for (const [table, rowKey] of Object.entries(keysIn(record))) {
    const rows = rowsIn(await tx.objectStore('steps').get([owner, Number(rowKey) || 0]));
    lists.set(table, rows);
    keys.set(rows, rowKey);
  }
  return { record, withRows: (head) => withEach(head, ({ id, rows }) => lists.get(id) ?? rows) };
}
