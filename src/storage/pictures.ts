import * as v from 'valibot';
import type { Connection, Database } from './database';

/** Each a JPEG, by its name. */
export type Tiles = Map<string, Uint8Array<ArrayBuffer>>;

/** A picture is stored before any campaign names it, so it is left alone until one has, or for this long. */
const RESERVED_MS = 24 * 60 * 60 * 1000;

const Label = v.object({ storedAt: v.number(), wasNamed: v.boolean() });
type Label = v.InferOutput<typeof Label>;

function labelIn(record: unknown): Label {
  return v.is(Label, record) ? record : { storedAt: 0, wasNamed: true };
}

/** Searches records as text, so that one which is damaged, or from a newer version, keeps its picture too. */
async function namedByNothing(db: Connection, hashes: string[]): Promise<string[]> {
  const tx = db.transaction(['campaigns', 'steps']);
  let left = hashes;
  for (const store of ['campaigns', 'steps'] as const) {
    let cursor = left.length ? await tx.objectStore(store).openCursor() : null;
    for (; cursor && left.length; cursor = await cursor.continue()) {
      const text = JSON.stringify([cursor.value]);
      left = left.filter((hash) => !text.includes(hash));
    }
  }
  return left;
}

/** The pictures on this device. Every campaign, checkpoint and undo step that names one shares the one copy. */
export class Pictures {
  constructor(private readonly database: Database) {}

  keep(hash: string, tiles: Tiles): Promise<void> {
    return this.database.pictures.change(async (tx) => {
      const label: Label = { storedAt: Date.now(), wasNamed: false };
      await Promise.all([
        tx.objectStore('labels').put(label, hash),
        ...[...tiles].map(([name, bytes]) => tx.objectStore('tiles').put(bytes, [hash, name])),
      ]);
    });
  }

  /** Those of them that are here. */
  async tiles(hash: string, names: readonly string[]): Promise<Tiles> {
    const found = await this.database.pictures.use((db) => {
      const { store } = db.transaction('tiles');
      return Promise.all(names.map(async (name) => [name, await store.get([hash, name])] as const));
    });
    return new Map(found.filter(([, bytes]) => bytes instanceof Uint8Array)) as Tiles;
  }

  async files(hash: string, names: readonly string[]): Promise<Record<string, Blob | null>> {
    const tiles = await this.tiles(hash, names);
    const fileOf = (bytes?: BlobPart): Blob | null =>
      bytes ? new Blob([bytes], { type: 'image/jpeg' }) : null;
    return Object.fromEntries(names.map((name) => [name, fileOf(tiles.get(name))]));
  }

  /** Deletes every picture that no campaign, checkpoint or undo step names. If it fails, they wait for the next time. */
  tidy(): Promise<void> {
    return this.sweep().catch(() => undefined);
  }

  private async sweep(): Promise<void> {
    const seen = await this.labels();
    if (!seen.size) return;
    const unnamed = await this.database.use((db) => namedByNothing(db, [...seen.keys()]));
    await this.database.pictures.change(async (tx) => {
      const [labels, tiles] = [tx.objectStore('labels'), tx.objectStore('tiles')];
      for (const [hash, { storedAt, wasNamed }] of seen) {
        // Another tab has stored it again since the search began.
        if (labelIn(await labels.get(hash)).storedAt !== storedAt) continue;
        if (!unnamed.includes(hash)) {
          if (!wasNamed) await labels.put({ storedAt, wasNamed: true }, hash);
        } else if (wasNamed || Date.now() > storedAt + RESERVED_MS)
          await Promise.all([labels.delete(hash), tiles.delete(IDBKeyRange.bound([hash], [hash, []]))]);
      }
    });
  }

  private labels(): Promise<Map<string, Label>> {
    return this.database.pictures.use(async (db) => {
      const { store } = db.transaction('labels');
      const [hashes, records] = await Promise.all([store.getAllKeys(), store.getAll()]);
      return new Map(hashes.map((hash, index) => [hash, labelIn(records[index])]));
    });
  }
}
