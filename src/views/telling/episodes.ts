import { HOUR } from '../../rules/basics/calendar';
import type { Entry } from '../../rules/basics/journal';
import { best } from '../../rules/basics/sums';
import { deedOf, plightOf } from './facts';
import { subjectOf, type Subject } from './happenings';

/** About as many as one message has room for. */
const MOST_EPISODES = 24;
/** Lesser news fills up the turning points to this many sentences. */
const NEWS_SENTENCES = 4;

/** What befell one group, on one subject, with nothing else in between. */
export interface Episode {
  subject: Subject;
  group: string;
  entries: [Entry, ...Entry[]];
}

/** Of what has no part of its own, every turning point and the latest of the rest. */
function withoutOldNews(entries: readonly Entry[]): Entry[] {
  const news = entries.filter((entry) => subjectOf(entry) === 'news');
  const lesser = news.filter(({ weight }) => weight !== 'turning');
  const old = new Set(lesser.slice(0, Math.max(0, news.length - NEWS_SENTENCES)));
  return entries.filter((entry) => !old.has(entry));
}

/** A hardship is told when it first comes to someone, and other news when it is first heard. */
function withoutRepeats(entries: readonly Entry[]): Entry[] {
  const heard = new Set<string>();
  return entries.filter((entry) => {
    const subject = subjectOf(entry);
    if (subject !== 'hardships' && subject !== 'news') return true;
    const whom = entry.who.map(({ id }) => id).join() || entry.group?.id;
    const gist = subject === 'news' ? `${entry.group?.id} ${entry.text}` : `${plightOf(entry)} ${whom}`;
    return !heard.has(gist) && !!heard.add(gist);
  });
}

/** The journal has a fight's loot before its wounds and deaths. A story has it after them. */
function spoilsLast(entries: readonly Entry[]): Entry[] {
  const ordered: Entry[] = [];
  for (const entry of entries) {
    const isToll = entry.kind === 'health' && !deedOf(entry);
    const isSpoils = (other: Entry): boolean =>
      isToll && subjectOf(other) === 'haul' && entry.at - other.at <= HOUR;
    ordered.splice(ordered.findLastIndex((other) => !isSpoils(other)) + 1, 0, entry);
  }
  return ordered;
}

/** In a long evening the nearest episodes of a kind are told as one, where the first of them fell. */
function shortened(episodes: readonly Episode[]): Episode[] {
  const kept = [...episodes];
  while (kept.length > MOST_EPISODES) {
    const lastOfKind = new Map<string, number>();
    const pairs = kept.flatMap(({ subject, group }, later) => {
      const earlier = lastOfKind.get(subject + group);
      lastOfKind.set(subject + group, later);
      return earlier === undefined ? [] : [{ earlier, later }];
    });
    const nearest = best(pairs, ({ earlier, later }) => earlier - later);
    if (!nearest) break;
    const [joining] = kept.splice(nearest.later, 1);
    kept[nearest.earlier]?.entries.push(...(joining?.entries ?? []));
  }
  return kept;
}

/** In the order that they happened. What befalls everyone is part of the story of the `main` group. */
export function episodesOf(entries: readonly Entry[], main: string): Episode[] {
  const episodes: Episode[] = [];
  for (const entry of spoilsLast(withoutOldNews(withoutRepeats(entries)))) {
    const [subject, group] = [subjectOf(entry), entry.group?.id ?? main];
    const last = episodes.findLast((episode) => episode.group === group);
    if (last?.subject === subject) last.entries.push(entry);
    else episodes.push({ subject, group, entries: [entry] });
  }
  return shortened(episodes);
}
