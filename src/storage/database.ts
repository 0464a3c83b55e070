import { openDB, unwrap, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { Entry } from '../rules/journal';
import type { Step } from './records';

type Place = [campaign: string, index: number];

interface Stores extends DBSchema {
  /** Unknown until checked: a record may be damaged, or from a newer version. */
  campaigns: { key: string; value: unknown };
  entries: { key: Place; value: Entry };
  steps: { key: Place; value: Step };
}

export type Connection = IDBPDatabase<Stores>;
export const STORES = ['campaigns', 'entries', 'steps'] as const;

/** A campaign's records numbered from `from` up to but not including `to`. */
export function span(id: string, from = 0, to = Infinity): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, to], false, true);
}

export type Transaction = IDBPTransaction<Stores, typeof STORES, 'readwrite'>;

/** For writes, which need no promise each: the transaction answers for all of them. */
export function rawStore(tx: Transaction, name: (typeof STORES)[number]): IDBObjectStore {
  return (unwrap(tx) as IDBTransaction).objectStore(name);
}

/** All of `work` or none. A request that throws while being made would otherwise let the earlier ones commit. */
export async function whole<T>(tx: Transaction, work: () => T | Promise<T>): Promise<T> {
  const done = tx.done;
  done.catch(() => undefined);
  try {
    const result = await work();
    await done;
    return result;
  } catch (error) {
    try {
      tx.abort();
    } catch {
      // It has aborted already.
    }
    throw error;
  }
}

export class Database {
  private connection: Promise<Connection> | null = null;

  constructor(private readonly name = 'coldtrail') {}

  /** Safari drops idle connections, so work that fails gets one more try on a fresh one. It must be safe to repeat. */
  async use<T>(work: (db: Connection) => Promise<T>): Promise<T> {
    try {
      return await work(await this.connect());
    } catch {
      this.close();
      return work(await this.connect());
    }
  }

  private close(): void {
    this.connection?.then(
      (db) => db.close(),
      () => undefined,
    );
    this.connection = null;
  }

  private connect(): Promise<Connection> {
    return (this.connection ??= openDB<Stores>(this.name, 1, {
      upgrade(db) {
        for (const store of STORES) db.createObjectStore(store);
      },
      blocking: () => this.close(),
    }));
  }
}
