import type { Entry } from '../../rules/basics/journal';
import type { Campaign } from '../../rules/state/campaign';
import { dateText } from '../../rules/state/dates';
import { mainGroup, playedGroups, namingGroup, partyWord } from '../../rules/state/group';
import { roomLeft } from '../../text/discord';
import type { OpenCampaign } from '../open-campaign';
import { present } from '../parts';
import { comingOf } from '../players/coming';
import { playersKnow } from '../players/entries';
import { matters } from './facts';
import { episodesOf } from './episodes';
import { tell } from './happenings';
import { standingOf } from './standing';
import { dayOf } from '../../rules/basics/calendar';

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

/** One group's doings on one day, an episode to a part. */
interface Paragraph {
  group: string;
  day: number;
  parts: string[];
}

function paragraphsOf(c: Campaign, entries: readonly Entry[]): string[][] {
  const main = mainGroup(c);
  const known = toldOnce(entries.filter((entry) => playersKnow(entry) && matters(entry)));
  const names = new Map(known.map(({ group = main }) => [group.id, group.name])).set(main.id, main.name);
  const paragraphs: Paragraph[] = [];
  for (const { subject, group, entries: told } of episodesOf(known, main.id)) {
    const [last, day, name] = [paragraphs.at(-1), dayOf(told[0].at), names.get(group) ?? ''];
    const isTheParty = group === main.id && partyWord(c, main) === 'party';
    const text = tell(subject, told, isTheParty ? name : 'The group');
    if (!text) continue;
    const needsName = !isTheParty || (last?.group ?? group) !== group;
    if (last?.group === group && last.day === day) last.parts.push(text);
    else paragraphs.push({ group, day, parts: [needsName ? namingGroup(name, text) : text] });
  }
  return paragraphs.map(({ parts }) => parts);
}

/** What the players would retell of some entries, in the order that it happened. */
export function storyOf(c: Campaign, entries: readonly Entry[]): string[] {
  return paragraphsOf(c, entries).map((parts) => parts.join(' '));
}

function clipped(line: string, most: number): string {
  const characters = [...line];
  return characters.length > most ? `${characters.slice(0, most).join('').trimEnd()}…` : line;
}

/** The longest parts give way, so that every episode is still there. */
function inOneMessage(lines: readonly string[][]): string {
  const flat = lines.map((parts) => parts.map((part) => part.replace(/\s+/g, ' ')));
  for (let most = 2000; ; most = Math.floor(most * 0.9)) {
    const text = flat.map((parts) => parts.map((part) => clipped(part, most)).join(' ')).join('\n');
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
  const closing = present([
    ...playedGroups(c).map((g) => standingOf(c, g)),
    next !== undefined && `Ahead: ${next.what}, ${next.when}.`,
  ]);
  const title = `${c.name}, ${datesText(c, from)}`;
  return inOneMessage([[title], ...paragraphsOf(c, entries), ...closing.map((line) => [line])]);
}
