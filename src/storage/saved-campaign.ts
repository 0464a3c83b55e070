import * as v from 'valibot';
import type { Entry } from '../rules/basics/journal';
import { checkpointKeys, keepBeforeUpdate, keepDawn, checkpointsOf } from './checkpoints';
import { rawStore, span, type Database, type Transaction } from './database';
import { putEntries, storedEntries, withGapsNoted, type Progress } from './journal';
import { FORMAT, Step, type Head } from './records';
import { Refusal } from '../rules/basics/refusal';
import { putRows, sweepRows } from './table-rows';

/** One transaction. The journal from `from` on becomes `entries`; a step is number `head.stepsDone`. */
export interface Write {
  head: Head;
  from: number;
  entries: Entry[];
  step?: Step;
}

/** Why writes are not getting through. 'overtaken': what is stored is no longer what this tab last saw. */
export type Trouble = 'full' | 'refused' | 'outdated' | 'overtaken';

export function troubleOf(error: unknown): Trouble {
  if (error instanceof Refusal) return 'overtaken';
  const { name } = error as Error;
  return name === 'QuotaExceededError' ? 'full' : name === 'VersionError' ? 'outdated' : 'refused';
}

/** Saved entries and steps are kept at hand too, so that a run of undos waits for no disk. */
const ENTRIES_AT_HAND = 300;
const STEPS_AT_HAND = 10;
const BATCH = 5000;

type OnFailure = (error: unknown) => void;

const rethrow: OnFailure = (error) => {
  throw error;
};

type Stored = (Partial<Head> & { writer?: string }) | undefined;

/**
 * A campaign in the database. Writes queue up and go through in order, and reads see the queued ones,
 * so play, undo and backups carry on from memory while the disk refuses.
 */
export class SavedCampaign {
  trouble: Trouble | null = null;
  /** Called whenever the queue has been tried. */
  onTried: () => void = () => undefined;
  private readonly queue: Write[] = [];
  private flushing: Promise<void> | null = null;
  /** The journal's end, which takes in all that is not yet stored. */
  private tail: Entry[] = [];
  private readonly steps: Map<number, Step>;
  /** Tells this tab's own write, met again on a retry, from another tab's of the same revision. */
  private readonly writer = String(crypto.getRandomValues(new Uint32Array(2)));

  private readonly opened: Head;

  constructor(
    private readonly database: Database,
    /** As last written, whether or not that has reached the disk. */
    public head: Head,
    /** The steps of a campaign in an older format, which its first write stores in their place. */
    private readonly upgradedSteps: ReadonlyMap<number, Step> = new Map(),
  ) {
    this.opened = head;
    this.steps = new Map(upgradedSteps);
  }

  get isSaved(): boolean {
    return !this.queue.length;
  }

  write(write: Write): void {
    this.head = write.head;
    this.tail = [...this.tail.filter(({ index }) => index < write.from), ...write.entries];
    if (write.step) {
      this.steps.delete(write.head.stepsDone);
      this.steps.set(write.head.stepsDone, write.step);
    }
    this.queue.push(write);
    void this.flush();
  }

  /** Settles when everything queued has been tried. After a failure, calling it is the retry. */
  async flush(): Promise<void> {
    if (this.queue.length) await (this.flushing ??= this.drain());
  }

  /** A step that cannot be read ends the history there. */
  async step(number: number): Promise<Step | undefined> {
    if (this.steps.has(number)) return this.steps.get(number);
    const step = await this.database.use((db) => db.get('steps', [this.head.id, number])).catch(() => null);
    return v.parse(v.fallback(v.optional(Step), undefined), step);
  }

  /** A note stands in for whatever cannot be read. `onFailure` hears if that is the database's fault, and not a record's. */
  async entries(from: number, to: number, onFailure?: OnFailure): Promise<Entry[]> {
    const { head, tail } = this;
    const storedTo = Math.min(to, tail[0]?.index ?? head.entryCount);
    const atHand = tail.filter(({ index }) => index >= from && index < to);
    if (from >= storedTo) return atHand;
    const stored = await this.database
      .use((db) => storedEntries(db, head, from, storedTo))
      .catch((error: unknown) => (onFailure?.(error), []));
    if (this.tail === tail && to >= head.entryCount && stored.length === storedTo - from)
      this.tail = [...stored.slice(-ENTRIES_AT_HAND), ...tail];
    return [...withGapsNoted(stored, from, storedTo, head.campaign.now), ...atHand];
  }

  /** The whole journal, oldest first, without ever holding it all. Unless told otherwise, it fails if the database does. */
  async *batches(progress: Progress, onFailure: OnFailure = rethrow): AsyncGenerator<Entry[]> {
    const { entryCount } = this.head;
    for (let from = 0; from < entryCount; from += BATCH) {
      progress(from / entryCount);
      yield await this.entries(from, Math.min(from + BATCH, entryCount), onFailure);
    }
  }

  private async drain(): Promise<void> {
    // Lets the reply to the page leave before the campaign is copied into the database.
    await new Promise((resolve) => setTimeout(resolve));
    for (let write; (write = this.queue[0]); this.queue.shift()) {
      const next = write;
      this.trouble = await this.database.change((tx) => this.commit(tx, next)).catch(troubleOf);
      if (this.trouble) break;
    }
    if (this.isSaved) {
      this.tail = this.tail.slice(-ENTRIES_AT_HAND);
      for (const number of [...this.steps.keys()].slice(0, -STEPS_AT_HAND)) this.steps.delete(number);
    }
    this.flushing = null;
    this.onTried();
  }

  private async commit(tx: Transaction, { head, from, entries, step }: Write): Promise<Trouble | null> {
    const { id, revision, stepsDone, stepsDropped } = head;
    const [stored, checkpoints] = await Promise.all([
      tx.objectStore('campaigns').get(id) as Promise<Stored>,
      checkpointKeys(tx, id),
    ]);
    if (stored?.revision === revision && stored.writer === this.writer) return null;
    if (stored?.revision !== revision - 1) return 'overtaken';
    if (stored.format && stored.format < FORMAT) {
      await keepBeforeUpdate(tx, stored as Head, this.opened);
      for (const [number, upgraded] of this.upgradedSteps) rawStore(tx, 'steps').put(upgraded, [id, number]);
    }

    const record = putRows(tx, head, stored);
    rawStore(tx, 'campaigns').put({ ...record, writer: this.writer }, id);
    putEntries(tx, head, from, entries);
    keepDawn(tx, checkpoints, record, from);
    if (step) {
      const steps = rawStore(tx, 'steps');
      steps.delete(span(id, stepsDone));
      steps.delete(span(id, 0, stepsDropped + 1));
      steps.put(step, [id, stepsDone]);
    }
    await sweepRows(tx, record, stored, checkpointsOf(id));
    return null;
  }
}
