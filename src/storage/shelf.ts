import {
  checkpointKeys,
  checkpointsOf,
  keepBeforeRestore,
  keepBeforeUpdate,
  keepDawn,
  readCheckpoints,
  type Checkpoint,
  checkpointIn,
} from './checkpoints';
import { rawStore, span, type CheckpointKey, type Database, type Transaction } from './database';
import { entriesIn, everyJournal, putEntries, type Progress } from './journal';
import { examine, type Examined } from './migrations';
import { FORMAT, type Head, type Contents } from './records';
import { SavedCampaign } from './saved-campaign';
import { refuse } from '../rules/basics/refusal';

import { putRows, readWithRows, withKeysOf, sweepRows, rowsOf } from './table-rows';

export type Shelved = Examined & { id: string };

/** Its journal is numbered by `revision`, which no earlier journal of the campaign's can have. Gives the stored record. */
function put(tx: Transaction, id: string, revision: number, contents: Contents, progress?: Progress): Head {
  const { lineage = { origin: id, marks: [] }, campaign, pending, journal } = contents;
  const head: Head = {
    id,
    format: FORMAT,
    revision,
    playedAt: Date.now(),
    backedUpAt: null,
    unbackedSince: null,
    lineage,
    campaign,
    pending,
    journal: revision,
    entryCount: journal.length,
    stepsDropped: 0,
    stepsDone: 0,
    stepsKnown: 0,
  };
  const record = putRows(tx, head);
  rawStore(tx, 'campaigns').put(record, id);
  putEntries(tx, head, 0, journal, progress);
  return record;
}

/** The campaigns on this device. */
export class Shelf {
  constructor(private readonly database: Database) {}

  /** Their encounter tables come without rows. */
  async list(): Promise<Shelved[]> {
    const [ids, records] = await this.database.use((db) => {
      const { store } = db.transaction('campaigns');
      return Promise.all([store.getAllKeys(), store.getAll()]);
    });
    return Promise.all(ids.map(async (id, index) => ({ id, ...(await examine(records[index])) })));
  }

  async open(id: string): Promise<SavedCampaign> {
    const { record, withRows } = await this.database.use((db) => readWithRows(db, 'campaigns', id));
    if (record === undefined) refuse('That campaign is no longer on this device.');
    const examined = await examine(record);
    if (!examined.head) refuse(`“${examined.name}” cannot be opened. ${examined.problem}`);
    const head = withRows(examined.head);
    const { format, campaign } = record as Head;
    if (format === FORMAT) return new SavedCampaign(this.database, head);
    const steps = await (await import('./upgrade-steps')).upgradedSteps(this.database, head, campaign);
    const stepsDropped = Math.min(head.stepsDone + 1, ...steps.keys()) - 1;
    const stepsKnown = Math.max(head.stepsDone, ...steps.keys());
    return new SavedCampaign(this.database, { ...head, stepsDropped, stepsKnown }, steps);
  }

  /** Always a new campaign, so nothing is ever overwritten. Gives its id. */
  async add(contents: Contents, progress?: Progress): Promise<string> {
    // crypto.randomUUID is missing on plain HTTP; getRandomValues is not.
    const id = Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');
    await this.database.change((tx) => keepDawn(tx, [], put(tx, id, 0, contents, progress), 0));
    return id;
  }

  /** Only a campaign that is still at `revision`. It keeps its name, by which the DM tells it from other copies. */
  async replace(id: string, revision: number, contents: Contents, progress?: Progress): Promise<void> {
    const { head } = await examine(await this.database.use((db) => db.get('campaigns', id)));
    const isDone = await this.database.change(async (tx) => {
      const record = (await tx.objectStore('campaigns').get(id)) as Head | undefined;
      if (head?.revision !== revision || record?.revision !== revision) return false;
      const keys = await checkpointKeys(tx, id);
      if (record.format < FORMAT) await keepBeforeUpdate(tx, record, head);
      keepBeforeRestore(tx, keys, withKeysOf(record, head));
      rawStore(tx, 'steps').delete(span(id));
      const campaign = { ...contents.campaign, name: head.campaign.name };
      const restored = put(tx, id, revision + 1, { ...contents, campaign }, progress);
      keepDawn(tx, keys, restored, 0);
      await sweepRows(tx, restored, record, checkpointsOf(id));
      return true;
    });
    if (!isDone) refuse('That campaign has changed since the two were compared. Choose the backup again.');
  }

  remove(id: string): Promise<void> {
    return this.database.change((tx) => {
      rawStore(tx, 'campaigns').delete(id);
      rawStore(tx, 'steps').delete(span(id));
      rawStore(tx, 'steps').delete(checkpointsOf(id));
      rawStore(tx, 'steps').delete(rowsOf(id));
      for (const journal of everyJournal(id)) rawStore(tx, 'entries').delete(journal);
    });
  }

  checkpoints(id: string): Promise<Checkpoint[]> {
    return this.database.use((db) => readCheckpoints(db, checkpointsOf(id)));
  }

  /** For reading only. */
  async openCheckpoint(key: CheckpointKey): Promise<SavedCampaign> {
    const { record, withRows } = await this.database.use((db) => readWithRows(db, 'steps', key));
    const checkpoint = await checkpointIn(record, key);
    if (!checkpoint) refuse('That checkpoint is no longer on this device.');
    return new SavedCampaign(this.database, withRows(checkpoint.head));
  }

  /** Whatever is stored, unchecked, for rescuing a campaign that will not open. */
  raw(id: string): Promise<unknown> {
    return this.database.use(async (db) => {
      const records = await Promise.all(everyJournal(id).map((journal) => db.getAll('entries', journal)));
      const journal = records.flat().flatMap((record): unknown[] => {
        const entries = entriesIn(record);
        return entries.length ? entries : [record];
      });
      return {
        record: await db.get('campaigns', id),
        journal,
        tableRows: await db.getAll('steps', rowsOf(id)),
      };
    });
  }
}
