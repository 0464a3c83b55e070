import type { Entry } from '../../rules/basics/journal';
import type { Campaign } from '../../rules/state/campaign';
import { dateText } from '../../rules/state/dates';
import { mainGroup, playedGroups, namingGroup } from '../../rules/state/group';
import { roomLeft } from '../../text/discord';
import type { OpenCampaign } from '../open-campaign';
import { present } from '../parts';
import { comingOf } from '../players/coming';
import { playersKnow } from '../players/entries';
import { matters } from './facts';
import { adventuresOf, notesOf } from './happenings';
import { standingOf } from './standing';

const PAGE = 300;
/** More than any one evening writes, for a DM who has played for years and never ended one. */
const LONGEST_EVENING = 10 * PAGE;

/** The entries since the last evening's end, oldest first. */
export async function sinceLastEvening({ head, saved }: OpenCampaign): Promise<Entry[]> {
  const earliest = Math.max(0, head.entryCount - LONGEST_EVENING);
  let since: Entry[] = [];
  for (let to = head.entryCount; to > earliest; to -= PAGE) {
    const page = await saved.entries(Math.max(earliest, to - PAGE), to);
    const end = page.findLastIndex(({ kind }) => kind === 'evening');
    since = [...page.slice(end + 1), ...since];
    if (end >= 0) break;
  }
  return since;
}

/** A meeting of two groups is in the journal of each. */
function toldOnce(entries: readonly Entry[]): Entry[] {
  return entries.filter(({ at, text, group }, place) => {
    const last = entries[place - 1];
    return last?.at !== at || last.text !== text || last.group?.id === group?.id;
  });
}

/** Those lost in a blizzard, and what befalls everyone, are part of the first group's story. */
function adventuresByGroup(c: Campaign, entries: readonly Entry[]): string[] {
  const main = mainGroup(c);
  const names = new Map(entries.map(({ group = main }) => [group.id, group.name]));
  return [...names].flatMap(([id, name], place) => {
    const isMain = id === main.id;
    const own = entries.filter(({ group = main }) => group.id === id);
    const [first, ...rest] = adventuresOf(isMain ? main.name : 'The group', own);
    if (!first) return [];
    const needsName = !isMain || (place > 0 && !first.startsWith(main.name));
    return [needsName ? namingGroup(isMain ? main.name : name, first) : first, ...rest];
  });
}

/** What the players would retell of some entries, a line to a subject. */
export function storyOf(c: Campaign, entries: readonly Entry[]): string[] {
  const known = entries.filter((entry) => playersKnow(entry) && matters(entry));
  return [...adventuresByGroup(c, toldOnce(known)), ...notesOf(known)];
}

function clipped(line: string, most: number): string {
  const characters = [...line];
  return characters.length > most ? `${characters.slice(0, most).join('').trimEnd()}…` : line;
}

/** The longest lines give way, so that every subject is still there. */
function inOneMessage(lines: readonly string[]): string {
  const flat = lines.map((line) => line.replace(/\s+/g, ' '));
  for (let most = 2000; ; most = Math.floor(most * 0.9)) {
    const text = flat.map((line) => clipped(line, most)).join('\n');
    if (roomLeft(text) >= 0) return text;
  }
}

/** "1 to 7 Hammer 1489" */
function datesText(c: Campaign, from: number): string {
  const today = dateText(c, c.now);
  const [first, last] = [dateText(c, from).split(' '), today.split(' ')];
  while (first.length && first.at(-1) === last.pop()) first.pop();
  return first.length ? `${first.join(' ')} to ${today}` : today;
}

/** A recap for the DM to edit. It is made only of what the players know. */
export function recapDraft(c: Campaign, entries: readonly Entry[]): string {
  const from = c.evening?.at ?? entries.find(playersKnow)?.at ?? c.now;
  const [next] = comingOf(c);
  return inOneMessage(
    present([
      `${c.name}, ${datesText(c, from)}`,
      ...storyOf(c, entries),
      ...playedGroups(c).map((g) => standingOf(c, g)),
      next !== undefined && `Ahead: ${next.what}, ${next.when}.`,
    ]),
  );
}
