import * as v from 'valibot';
import type { Campaign } from '../rules/campaign';
import { refuse } from '../rules/command';
import type { Entry } from '../rules/journal';
import { rawStore, span, STORES, whole, type Database } from './database';
import { FORMAT, Head, type Pending } from './records';
import { SavedCampaign } from './saved-campaign';

/** All of a campaign but its undo history. */
export interface Contents {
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
  async add({ campaign, pending, journal }: Contents): Promise<string> {
    // crypto.randomUUID is missing on plain HTTP; getRandomValues is not.
    const id = Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');
    const steps = { stepsDropped: 0, stepsDone: 0, stepsKnown: 0 };
    const head: Head = {
      id,
      format: FORMAT,
      revision: 0,
      playedAt: Date.now(),
      backedUpAt: null,
      campaign,
      pending,
      entryCount: journal.length,
      ...steps,
    };
    await this.database.use((db) => {
      const tx = db.transaction(STORES, 'readwrite', { durability: 'strict' });
      return whole(tx, () => {
        const entries = rawStore(tx, 'entries');
        rawStore(tx, 'campaigns').put(head, id);
        for (const entry of journal) entries.put(entry, [id, entry.index]);
      });
    });
    return id;
  }

  async remove(id: string): Promise<void> {
    await this.database.use((db) => {
      const tx = db.transaction(STORES, 'readwrite', { durability: 'strict' });
      return whole(tx, () => {
        for (const store of STORES) rawStore(tx, store).delete(store === 'campaigns' ? id : span(id));
      });
    });
  }

  /** Whatever is stored, unchecked, for rescuing a campaign that will not open. */
  raw(id: string): Promise<unknown> {
    return this.database.use(async (db) => ({
      record: await db.get('campaigns', id),
      journal: await db.getAll('entries', span(id)),
    }));
  }
}
