import type { Campaign } from '../../rules/state/campaign';
import type { Entry, RollRecord } from '../../rules/basics/journal';
import { clockText, DAY, dayOf } from '../../rules/basics/calendar';
import { signed } from '../../rules/basics/words';
import type { Progress } from '../../storage/journal';
import { playersKnow } from '../players/entries';
import type { Option } from '../parts';
import { refuse } from '../../rules/basics/refusal';
import { dateText } from '../../rules/state/dates';
import type { OpenCampaign } from '../open-campaign';

export type JournalDay = Option<number>;

export interface JournalExport {
  reader: 'dm' | 'players';
  /** Days, both included. */
  from: number;
  to: number;
  /** The DM's version can show each entry's dice and reasons. */
  workings: boolean;
}

interface Line {
  at: number;
  text: string;
  tag?: string;
  under?: string[];
}

/** Users' text stays text: no markup, and no line of it starts a list or a heading. */
function escaped(text: string, indent: string): string {
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
  return lines
    .map((line) => line.replace(/[\\`*_[\]<>#|~&$]|^[-+=]/g, '\\$&').replace(/^(\d+)([.)])(?= |$)/, '$1\\$2'))
    .join(`\\\n${indent}`);
}

function rollText({ title, dice, faces, kept, parts, edge, total, dc, passed }: RollRecord): string {
  const fell = faces.length
    ? `${dice} (${faces.join(', ')}${faces.length > 1 && kept !== null ? `; kept ${kept}` : ''})`
    : '';
  const sum = [fell, ...(fell ? parts.map(({ label, value }) => `${signed(value)} ${label}`) : [])].join(' ');
  const result = total === null ? 'rolled at the table' : sum ? `${sum} = ${total}` : total;
  const outcome = passed === null ? '' : passed ? ', passed' : ', failed';
  return `${title}: ${result}${dc === null ? '' : ` against DC ${dc}`}${outcome}.${edge ? ` ${edge}.` : ''}`;
}

function linesFor(entries: readonly Entry[], { reader, workings }: JournalExport): Line[] {
  if (reader === 'players') return entries.filter(playersKnow).map(({ at, text }) => ({ at, text }));
  return entries.map((entry) => ({
    at: entry.at,
    text: entry.text,
    tag: entry.kind === 'note' ? 'Note' : playersKnow(entry) ? undefined : 'DM only',
    under: workings ? [...entry.rolls.map(rollText), ...entry.details] : [],
  }));
}

export function journalMarkdown(c: Campaign, entries: readonly Entry[], wanted: JournalExport): string {
  if (wanted.to < wanted.from) refuse('The last day is before the first.', 'to');
  const lines = linesFor(entries, wanted);
  if (!lines.length)
    refuse(`The journal has nothing${wanted.reader === 'players' ? ' for the players' : ''} on those days.`);
  const body = lines.flatMap(({ at, text, tag, under = [] }, index) => [
    ...(dayOf(at) === dayOf(lines[index - 1]?.at ?? NaN) ? [] : ['', `## ${dateText(c, at)}`, '']),
    `- **${clockText(at)}** ${tag ? `_${tag}:_ ` : ''}${escaped(text, '  ')}`,
    ...under.map((line) => `  - ${escaped(line, '    ')}`),
  ]);
  const note = wanted.reader === 'dm' ? ['', 'The DM’s journal, secrets included.'] : [];
  return [`# ${escaped(c.name.replace(/\s+/g, ' '), '')}`, ...note, ...body, ''].join('\n');
}

export async function entriesOn(
  game: OpenCampaign,
  days: JournalExport,
  progress: Progress,
): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const batch of game.saved.batches(progress))
    entries.push(...batch.filter(({ at }) => dayOf(at) >= days.from && dayOf(at) <= days.to));
  return entries;
}

/** The days on which anything happened, earliest first. */
export async function journalDays(game: OpenCampaign, progress: Progress): Promise<JournalDay[]> {
  const days = new Set<number>();
  for await (const batch of game.saved.batches(progress)) for (const { at } of batch) days.add(dayOf(at));
  return [...days]
    .sort((a, b) => a - b)
    .map((day) => ({ value: day, label: dateText(game.head.campaign, day * DAY) }));
}
