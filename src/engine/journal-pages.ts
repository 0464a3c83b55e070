import type { Entry, EntryKind } from '../rules/basics/journal';
import type { Progress } from '../storage/journal';
import { matches } from '../text/search';
import type { Game } from './game';
import { ruleTitle } from '../rules/basics/rule-titles';

const PAGE = 60;
const LARGEST_READ = 4000;

export interface JournalFilter {
  text: string;
  member: string | null;
  kind: EntryKind | null;
  /** Only entries before this index; null starts from the newest. */
  before: number | null;
}

function matcher({ text, member, kind }: JournalFilter): (entry: Entry) => boolean {
  return (entry) => {
    if ((kind && entry.kind !== kind) || (member && !entry.who.some((who) => who.id === member)))
      return false;
    return !text || matches([entry.text, ...entry.details, ruleTitle(entry.rule) ?? ''].join(' '), text);
  };
}

/** A page of matches, newest first, and where the next page starts. It reads no further back than it must. */
export async function journalPage(
  game: Game,
  filter: JournalFilter,
  wanted: () => boolean,
  progress: Progress,
): Promise<{ entries: Entry[]; next: number | null }> {
  const isMatch = matcher(filter);
  const found = filter.before === null ? game.updateNews.filter(isMatch) : [];
  let to = Math.min(filter.before ?? Infinity, game.head.entryCount);
  for (
    let size = PAGE + 1;
    to > 0 && found.length <= PAGE && wanted();
    size = Math.min(size * 4, LARGEST_READ)
  ) {
    if (size === LARGEST_READ) progress(1 - to / game.head.entryCount);
    const from = Math.max(0, to - size);
    found.push(...(await game.saved.entries(from, to)).filter(isMatch).reverse());
    to = from;
  }
  const entries = found.slice(0, PAGE);
  return { entries, next: found.length > PAGE ? (entries.at(-1)?.index ?? null) : null };
}
