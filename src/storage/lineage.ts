import type { Entry } from '../rules/basics/journal';
import type { Lineage, Contents, State } from './records';

/** Which of two copies of a campaign holds all that the other does, and more. */
export type Lead = 'same' | 'file' | 'device' | 'both';

/** The order of keys depends on whether a campaign was played, undone or read back, so it must not count. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

/**
 * Names a state by what it holds, so undoing back to it gives the same mark. The campaign's name is left out,
 * as every copy gets its own. It is no SHA because crypto.subtle is missing on plain HTTP.
 */
function markOf({ campaign, pending }: State, entryCount: number): string {
  const text = canonical([{ ...campaign, name: '' }, pending]);
  let [a, b] = [0x811c9dc5, 1];
  for (let i = 0; i < text.length; i++) {
    a = Math.imul(a ^ text.charCodeAt(i), 0x01000193);
    b = Math.imul(b ^ (b >>> 15) ^ a, 0x85ebca6b);
  }
  return [entryCount, a >>> 0, b >>> 0].map((part) => part.toString(36)).join('-');
}

/** For the moment that a campaign is copied or backed up: both sides remember where they parted. */
export function marked(lineage: Lineage, state: State, entryCount: number): Lineage {
  return { ...lineage, marks: [...new Set([...lineage.marks, markOf(state, entryCount)])] };
}

/** For a campaign made from a checkpoint. Backups made before it was cannot know of it, so it remembers for both. */
export function rewound(contents: Contents): Lineage | undefined {
  return contents.lineage && { ...contents.lineage, rewoundTo: markOf(contents, contents.journal.length) };
}

/** An upgrade changes a state's mark, and copies that parted from it before then know only the old one. */
export function acrossUpgrade(lineage: Lineage, stored: unknown, state: State, entryCount: number): Lineage {
  return {
    ...lineage,
    upgrade: { from: markOf(stored as State, entryCount), to: markOf(state, entryCount) },
  };
}

function goesOnFrom(later: Contents, earlier: Contents): boolean {
  const told = (entry?: Entry): string => JSON.stringify([entry?.at, entry?.text, entry?.details]);
  return earlier.journal.every((entry, i) => told(entry) === told(later.journal[i]));
}

/** A copy is further on if it once stood exactly where the other stands, and has undone none of that since. */
function leads(one: Contents, other: Contents, otherMark: string): boolean {
  const isItsPast = other.lineage?.rewoundTo === otherMark && one.journal.length > other.journal.length;
  const upgrade = other.lineage?.upgrade;
  const known = upgrade?.to === otherMark ? [otherMark, upgrade.from] : [otherMark];
  return (isItsPast || known.some((mark) => one.lineage?.marks.includes(mark))) && goesOnFrom(one, other);
}

export function leadOf(file: Contents, device: Contents): Lead {
  const [fileMark, deviceMark] = [markOf(file, file.journal.length), markOf(device, device.journal.length)];
  if (fileMark === deviceMark) return goesOnFrom(file, device) ? 'same' : 'both';
  const [fileLeads, deviceLeads] = [leads(file, device, deviceMark), leads(device, file, fileMark)];
  return fileLeads === deviceLeads ? 'both' : fileLeads ? 'file' : 'device';
}
