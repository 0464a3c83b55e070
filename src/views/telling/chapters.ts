import type { Entry } from '../../rules/basics/journal';
import type { Campaign } from '../../rules/state/campaign';
import { dateText } from '../../rules/state/dates';
import { playersKnow } from '../players/entries';
import { factsOf } from './facts';
import { namingGroup } from '../../rules/state/group';

/** A paragraph, or the DM's own words. */
interface Passage {
  text: string;
  isQuoted: boolean;
  /** The name of the group that it is about, while the party is split. */
  about: string | undefined;
}

export interface Chapter {
  date: string;
  passages: Passage[];
}

function addTo(passages: Passage[], { kind, group }: Entry, text: string): void {
  const isQuoted = kind === 'note' || kind === 'evening';
  const last = passages.at(-1);
  const about = group?.name;
  if (isQuoted) passages.push({ text, isQuoted, about });
  else if (last && !last.isQuoted && (!about || about === last.about)) last.text += ` ${text}`;
  else
    passages.push({
      text: about && !text.startsWith(about) ? namingGroup(about, text) : text,
      isQuoted,
      about,
    });
}

/** What the players know and would retell, a chapter to each day on which there was any. */
export function chaptersOf(c: Campaign, entries: readonly Entry[]): Chapter[] {
  const chapters: Chapter[] = [];
  for (const {
    entries: [first],
    text,
  } of factsOf(entries.filter(playersKnow))) {
    const date = dateText(c, first.at);
    if (chapters.at(-1)?.date !== date) chapters.push({ date, passages: [] });
    addTo(chapters.at(-1)?.passages ?? [], first, text ?? first.text);
  }
  return chapters;
}
