import type { Entry, EntryKind } from '../rules/basics/journal';
import type { Progress } from '../storage/journal';
import type { Campaign } from '../rules/state/campaign';
import type { Game } from './game';
import { entryViews, type EntryView } from '../views/entries';
import { seeker } from '../views/telling/search';
import { mainGroup } from '../rules/state/group';
import { unitsOf } from '../rules/state/units';
import { asRead } from '../rules/basics/retold';

const MATCHES_A_PAGE = 60;
/** About a week, once its routine is folded. */
const ENTRIES_A_PAGE = 240;
const LARGEST_READ = 4000;

export interface JournalFilter {
  text: string;
  member: string | null;
  kind: EntryKind | null;
  /** What is no one group's is the first one's, and that of any other that was there to share it. */
  group?: string | null;
  /** Only entries before this index; null starts from the newest. */
  before: number | null;
}

export interface JournalPage {
  entries: EntryView[];
  next: number | null;
  /** Whatever was searched for is shown, routine or not. */
  isSearch: boolean;
}

function matcher(c: Campaign, { text, member, kind, group }: JournalFilter): (entry: Entry) => boolean {
  const isSought = text && seeker(c, text);
  return (entry) =>
    (!group || (entry.group ?? mainGroup(c)).id === group || !!entry.sharedBy?.includes(group)) &&
    (!kind || entry.kind === kind) &&
    (!member || entry.who.some((who) => who.id === member)) &&
    (!isSought || isSought(asRead(unitsOf(c), entry)));
}

/** A page of matches, newest first, and where the next page starts. It reads no further back than it must. */
export async function journalPage(
  game: Game,
  filter: JournalFilter,
  wanted: () => boolean,
  progress: Progress,
): Promise<JournalPage> {
  const isMatch = matcher(game.campaign, filter);
  const isSearch = !!(filter.text || filter.member || filter.kind);
  const most = isSearch ? MATCHES_A_PAGE : ENTRIES_A_PAGE;
  const found = filter.before === null ? game.updateNews.filter(isMatch) : [];
  let to = Math.min(filter.before ?? Infinity, game.head.entryCount);
  for (
    let size = most + 1;
    to > 0 && found.length <= most && wanted();
    size = Math.min(size * 4, LARGEST_READ)
  ) {
    if (size === LARGEST_READ) progress(1 - to / game.head.entryCount);
    const from = Math.max(0, to - size);
    found.push(...(await game.saved.entries(from, to)).filter(isMatch).reverse());
    to = from;
  }
  const entries = found.slice(0, most);
  return {
    entries: entryViews(game, entries.toReversed()),
    next: found.length > most ? (entries.at(-1)?.index ?? null) : null,
    isSearch,
  };
}
