import { openDB, unwrap, type DBSchema, type IDBPDatabase, type IDBPTransaction, type StoreNames } from 'idb';

type Place = [owner: string, number: number];

/** `mark` is the day of a dawn, or what else the checkpoint was kept for. */
export type CheckpointKey = [
  owner: string,
  journal: number,
  entryCount: number,
  mark: number | 'restore' | 'update',
];

/** Every value is unknown until checked: a record may be damaged, or from another version. */
interface Stores extends DBSchema {
  campaigns: { key: string; value: unknown };
  entries: { key: Place; value: unknown };
  /** Undo steps, and checkpoints too: a new store would shut out tabs that still run an older version, in mid-game. */
  steps: { key: Place | CheckpointKey; value: unknown };
}

interface PictureStores extends DBSchema {
  labels: { key: string; value: unknown };
  tiles: { key: [hash: string, name: string]; value: unknown };
}
const PICTURE_STORES = ['labels', 'tiles'] as const;

export type Connection = IDBPDatabase<Stores>;
export const STORES = ['campaigns', 'entries', 'steps'] as const;

/** An owner's records numbered from `from` up to but not including `to`. */
export function span(owner: string, from = 0, to = Infinity): IDBKeyRange {
  return IDBKeyRange.bound([owner, from], [owner, to], false, true);
}

export type Transaction = IDBPTransaction<Stores, typeof STORES, 'readwrite'>;

/** For writes, which need no promise each: the transaction answers for all of them. */
export function rawStore(tx: Transaction, name: (typeof STORES)[number]): IDBObjectStore {
  return (unwrap(tx) as IDBTransaction).objectStore(name);
}

/** One IndexedDB database, which is opened when first used. */
class Stored<Schema extends DBSchema, Names extends readonly StoreNames<Schema>[]> {
  private connection: Promise<IDBPDatabase<Schema>> | null = null;

  constructor(
    private readonly name: string,
    private readonly stores: Names,
  ) {}

  /** Safari drops idle connections, so work that fails gets one more try on a fresh one. It must be safe to repeat. */
  async use<T>(work: (db: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
    try {
      return await work(await this.connect());
    } catch {
      this.close();
      return work(await this.connect());
    }
  }

  /** All of `work` or none, and on the disk by the time that it settles. */
  change<T>(work: (tx: IDBPTransaction<Schema, Names, 'readwrite'>) => T | Promise<T>): Promise<T> {
    return this.use(async (db) => {
      const tx = db.transaction(this.stores, 'readwrite', { durability: 'strict' });
      tx.done.catch(() => undefined);
      try {
        const result = await work(tx);
        await tx.done;
        return result;
      } catch (error) {
        // A request that throws while being made would otherwise let the earlier ones commit.
        try {
          tx.abort();
        } catch {
          // It has aborted already.
        }
        throw tx.error ?? error;
      }
    });
  }

  private close(): void {
    this.connection?.then(
      (db) => db.close(),
      () => undefined,
    );
    this.connection = null;
  }

  private connect(): Promise<IDBPDatabase<Schema>> {
    return (this.connection ??= openDB<Schema>(this.name, 1, {
      upgrade: (db) => {
        for (const store of this.stores) db.createObjectStore(store);
      },
      blocking: () => this.close(),
    }));
  }
}

export class Database extends Stored<Stores, typeof STORES> {
  /** A database apart, so that the campaigns' needs no upgrade, and no tap waits while a picture is written. */
  readonly pictures: Stored<PictureStores, typeof PICTURE_STORES>;

  constructor(name = 'coldtrail') {
    super(name, STORES);
    this.pictures = new Stored(`${name} pictures`, PICTURE_STORES);
  }
}
