import * as v from 'valibot';
import { Entry } from '../rules/basics/journal';
import { counted } from '../rules/basics/words';
import { rawStore, span, type Connection, type Transaction } from './database';
import type { Head } from './records';
import { upgradedEntry } from './upgrade-entries';

/**
 * A record is a run of entries as JSON text, under the index of its last. An action starts a run of its own,
 * so neither play nor undo ever rewrites one. Format 1 kept each entry as an object: a run of one.
 */
const LONGEST_RUN = 100;
const GAP = 'unreadable';

/** A campaign has more than one journal while a checkpoint holds on to an earlier one. */
export type JournalName = Pick<Head, 'id' | 'journal'>;

/** Told how much of a long job is done, from 0 to 1. */
export type Progress = (share: number) => void;

function ownerOf({ id, journal }: JournalName): string {
  return journal ? `${id}/${journal}` : id;
}

/** '0' is the character after '/'. */
export function everyJournal(id: string): IDBKeyRange[] {
  return [span(id), IDBKeyRange.bound([`${id}/`], [`${id}0`])];
}

/** The journal from `from` on becomes `entries`. */
export function putEntries(
  tx: Transaction,
  name: JournalName,
  from: number,
  entries: readonly Entry[],
  progress?: Progress,
): void {
  const store = rawStore(tx, 'entries');
  store.delete(span(ownerOf(name), from));
  for (let start = 0; start < entries.length; start += LONGEST_RUN) {
    const run = entries.slice(start, start + LONGEST_RUN);
    store.put(JSON.stringify(run), [ownerOf(name), from + start + run.length - 1]);
    progress?.(start / entries.length);
  }
}

const Run = v.array(v.custom<Entry>((entry) => typeof (entry as Partial<Entry> | null)?.text === 'string'));

/** A damaged record holds no entries. */
export function entriesIn(record: unknown): Entry[] {
  if (typeof record !== 'string') return [upgradedEntry(record)].filter((one) => v.is(Entry, one));
  try {
    return v.parse(Run, JSON.parse(record)).map(upgradedEntry);
  } catch {
    return [];
  }
}

export async function storedEntries(
  source: Connection | Transaction,
  name: JournalName,
  from: number,
  to: number,
): Promise<Entry[]> {
  const range = span(ownerOf(name), from, to + LONGEST_RUN - 1);
  const records = await ('db' in source
    ? source.objectStore('entries').getAll(range)
    : source.getAll('entries', range));
  return records.flatMap(entriesIn).filter(({ index }) => index >= from && index < to);
}

/** Puts one note in the place of each stretch from `from` to `to` that `entries` lack, so that a loss shows. */
export function withGapsNoted(entries: Entry[], from: number, to: number, now: number): Entry[] {
  if (entries.length === to - from) return entries;
  const gap = (index: number, end: number, at: number): Entry[] => {
    const text = `${counted(end - index, 'entry', 'entries')} here could not be read from this device’s storage.`;
    const note = { at, text, who: [], rule: GAP, rolls: [], details: [], to: 'dm' as const };
    return end > index ? [{ index, kind: 'note', ...note }] : [];
  };
  const after = (entry?: Entry): number => (entry ? entry.index + 1 : from);
  return [
    ...entries.flatMap((entry, i) => [...gap(after(entries[i - 1]), entry.index, entry.at), entry]),
    ...gap(after(entries.at(-1)), to, entries.at(-1)?.at ?? now),
  ];
}

export function isGap(entry: Entry): boolean {
  return entry.rule === GAP;
}

/** For a journal of their own, from `first` on: a gap becomes an ordinary note, and the numbers close up. */
export function renumbered(entries: readonly Entry[], first = 0): Entry[] {
  return entries.map((entry, i) =>
    entry.index === first + i && !isGap(entry)
      ? entry
      : { ...entry, index: first + i, rule: isGap(entry) ? null : entry.rule },
  );
}
