import type { Entry } from '../rules/journal';
import { rawStore, span, STORES, whole, type Connection, type Database } from './database';
import type { Head, Step } from './records';

/** One transaction. The journal from `from` on becomes `entries`; a step is number `head.stepsDone`. */
export interface Write {
  head: Head;
  from: number;
  entries: Entry[];
  step?: Step;
}

/** 'overtaken' means that another tab wrote first, or deleted the campaign. */
export type SaveState = 'saved' | 'saving' | 'failed' | 'overtaken';

type Stored = (Partial<Head> & { writer?: string }) | undefined;

/**
 * A campaign in the database. Writes queue up and go through in order, and reads see the queued ones,
 * so play, undo and backups carry on from memory while the disk refuses.
 */
export class SavedCampaign {
  state: SaveState = 'saved';
  onChange: () => void = () => undefined;
  private readonly queue: Write[] = [];
  private flushing: Promise<void> | null = null;
  /** Tells this tab's own write, met again on a retry, from another tab's of the same revision. */
  private readonly writer = String(crypto.getRandomValues(new Uint32Array(2)));

  constructor(
    private readonly database: Database,
    /** As it was when opened. */
    readonly head: Head,
  ) {}

  write(write: Write): void {
    this.queue.push(write);
    if (this.state === 'saved') this.state = 'saving';
    void this.flush();
  }

  /** Settles when everything queued has been tried. After a failure, calling it is the retry. */
  flush(): Promise<void> {
    return (this.flushing ??= this.drain());
  }

  async step(number: number): Promise<Step | undefined> {
    const queued = this.queue.findLast((write) => write.step && write.head.stepsDone === number);
    return queued?.step ?? this.database.use((db) => db.get('steps', [this.head.id, number]));
  }

  async entries(from: number, to: number): Promise<Entry[]> {
    if (from >= to) return [];
    const queued = [...this.queue];
    const stored = await this.database.use((db) => db.getAll('entries', span(this.head.id, from, to)));
    const all = queued.reduce(
      (entries, write) => [...entries.filter((entry) => entry.index < write.from), ...write.entries],
      stored,
    );
    return all.filter((entry) => entry.index >= from && entry.index < to);
  }

  private async drain(): Promise<void> {
    // Lets the reply to the page leave before the campaign is copied into the database.
    await new Promise((resolve) => setTimeout(resolve));
    let state: SaveState = 'saved';
    for (let write = this.queue[0]; write && state === 'saved'; write = this.queue[0]) {
      state = await this.database.use((db) => this.commit(db, write)).catch(() => 'failed' as const);
      if (state === 'saved') this.queue.shift();
    }
    this.state = state;
    this.flushing = null;
    this.onChange();
  }

  private async commit(db: Connection, { head, from, entries, step }: Write): Promise<SaveState> {
    const { id, revision, stepsDone, stepsDropped } = head;
    const tx = db.transaction(STORES, 'readwrite', { durability: 'strict' });
    const work = async (): Promise<SaveState> => {
      const stored = (await tx.objectStore('campaigns').get(id)) as Stored;
      if (stored?.revision === revision && stored.writer === this.writer) return 'saved';
      if (stored?.revision !== revision - 1) return 'overtaken';
      const [campaigns, journal, steps] = [
        rawStore(tx, 'campaigns'),
        rawStore(tx, 'entries'),
        rawStore(tx, 'steps'),
      ];
      campaigns.put({ ...head, writer: this.writer }, id);
      journal.delete(span(id, from));
      for (const entry of entries) journal.put(entry, [id, entry.index]);
      if (step) {
        steps.delete(span(id, stepsDone));
        steps.delete(span(id, 0, stepsDropped + 1));
        steps.put(step, [id, stepsDone]);
      }
      return 'saved';
    };
    return whole(tx, work);
  }
}
