import * as v from 'valibot';
import type { Campaign } from '../rules/campaign';
import { refuse } from '../rules/command';
import type { Entry } from '../rules/journal';
import { rawStore, span, STORES, whole, type Database, type Transaction } from './database';
import { FORMAT, Head, type Lineage, type Pending } from './records';
import { SavedCampaign } from './saved-campaign';

/** All of a campaign but its undo history. */
export interface Contents {
  /** Without one, it is a campaign of its own. */
  lineage?: Lineage;
  campaign: Campaign;
  pending: Pending | null;
  journal: Entry[];
}

export type Shelved = { id: string; head: Head } | { id: string; head: null; name: string; problem: string };

const Glimpse = v.object({
  format: v.fallback(v.number(), 0),
  campaign: v.fallback(v.object({ name: v.string() }), { name: 'A campaign' }),
});

function examine(id: string, record: unknown): Shelved {
  const parsed = v.safeParse(Head, record, { abortEarly: true });
  if (parsed.success) return { id, head: parsed.output };
  const { format, campaign } = v.parse(Glimpse, { ...(record as object) });
  const problem =
    format > FORMAT
      ? 'It was saved by a newer Coldtrail. Update the app to open it.'
      : `Its stored record is damaged at “${v.getDotPath(parsed.issues[0]) ?? 'the start'}”, and has been left as it is.`;
  return { id, head: null, name: campaign.name, problem };
}

function put(tx: Transaction, id: string, revision: number, contents: Contents): void {
  const { lineage = { origin: id, marks: [] }, campaign, pending, journal } = contents;
  const steps = { stepsDropped: 0, stepsDone: 0, stepsKnown: 0 };
  const head: Head = {
    id,
    format: FORMAT,
    revision,
    playedAt: Date.now(),
    backedUpAt: null,
    lineage,
    campaign,
    pending,
    entryCount: journal.length,
    ...steps,
  };
  const entries = rawStore(tx, 'entries');
  rawStore(tx, 'campaigns').put(head, id);
  for (const entry of journal) entries.put(entry, [id, entry.index]);
}

function clear(tx: Transaction, id: string): void {
  for (const store of STORES) rawStore(tx, store).delete(store === 'campaigns' ? id : span(id));
}

/** The campaigns on this device. */
export class Shelf {
  constructor(private readonly database: Database) {}

  async list(): Promise<Shelved[]> {
    const [ids, records] = await this.database.use((db) => {
      const { store } = db.transaction('campaigns');
      return Promise.all([store.getAllKeys(), store.getAll()]);
    });
    return ids.map((id, index) => examine(id, records[index]));
  }

  async open(id: string): Promise<SavedCampaign> {
    const record = await this.database.use((db) => db.get('campaigns', id));
    if (record === undefined) refuse('That campaign is no longer on this device.');
    const shelved = examine(id, record);
    if (!shelved.head) refuse(`“${shelved.name}” cannot be opened. ${shelved.problem}`);
    return new SavedCampaign(this.database, shelved.head);
  }

  /** Always a new campaign, so nothing is ever overwritten. Gives its id. */
  async add(contents: Contents): Promise<string> {
    // crypto.randomUUID is missing on plain HTTP; getRandomValues is not.
    const id = Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');
    await this.transact((tx) => put(tx, id, 0, contents));
    return id;
  }

  /** Only a campaign that is still at `revision`. It keeps its name, by which the DM tells it from other copies. */
  async replace(id: string, revision: number, contents: Contents): Promise<void> {
    const isDone = await this.transact(async (tx) => {
      const { head } = examine(id, await tx.objectStore('campaigns').get(id));
      if (head?.revision !== revision) return false;
      clear(tx, id);
      put(tx, id, revision + 1, {
        ...contents,
        campaign: { ...contents.campaign, name: head.campaign.name },
      });
      return true;
    });
    if (!isDone) refuse('That campaign has changed since the two were compared. Choose the backup again.');
  }

  remove(id: string): Promise<void> {
    return this.transact((tx) => clear(tx, id));
  }

  /** Whatever is stored, unchecked, for rescuing a campaign that will not open. */
  raw(id: string): Promise<unknown> {
    return this.database.use(async (db) => ({
      record: await db.get('campaigns', id),
      journal: await db.getAll('entries', span(id)),
    }));
  }

  private transact<T>(work: (tx: Transaction) => T | Promise<T>): Promise<T> {
    return this.database.use((db) => {
      const tx = db.transaction(STORES, 'readwrite', { durability: 'strict' });
      return whole(tx, () => work(tx));
    });
  }
}
