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
import { chaptersOf } from '../telling/chapters';
import { inUnits } from '../../rules/basics/amounts';
import { unitsOf } from '../../rules/state/units';
import { retold } from '../../rules/basics/retold';

export type JournalDay = Option<number>;

export interface JournalExport {
  reader: 'dm' | 'players';
  /** Days, both included. */
  from: number;
  to: number;
  /** The DM's version can show each entry's dice and reasons. */
  workings: boolean;
  /** The players' version can be a log of all that they know, in place of a story. */
  routine?: boolean;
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

function tagOf(entry: Entry): string | undefined {
  if (entry.kind === 'note') return playersKnow(entry) ? 'Public note' : 'Note';
  return playersKnow(entry) ? undefined : 'DM only';
}

function linesFor(entries: readonly Entry[], { reader, workings }: JournalExport): Line[] {
  if (reader === 'players') return entries.filter(playersKnow).map(({ at, text }) => ({ at, text }));
  return entries.map((entry) => ({
    at: entry.at,
    text: entry.text,
    tag: tagOf(entry),
    under: workings ? [...entry.rolls.map(rollText), ...entry.details] : [],
  }));
}

function logOf(c: Campaign, lines: readonly Line[]): string[] {
  return lines.flatMap(({ at, text, tag, under = [] }, index) => [
    ...(dayOf(at) === dayOf(lines[index - 1]?.at ?? NaN) ? [] : ['', `## ${dateText(c, at)}`, '']),
    `- **${clockText(at)}** ${tag ? `_${tag}:_ ` : ''}${escaped(text, '  ')}`,
    ...under.map((line) => `  - ${escaped(line, '    ')}`),
  ]);
}

function taleOf(c: Campaign, entries: readonly Entry[]): string[] {
  return chaptersOf(c, entries).flatMap(({ date, passages }) => [
    '',
    `## ${date}`,
    ...passages.flatMap(({ text, isQuoted }) => [
      '',
      isQuoted ? `> ${escaped(text, '> ')}` : escaped(text, ''),
    ]),
  ]);
}

export function journalMarkdown(c: Campaign, entries: readonly Entry[], wanted: JournalExport): string {
  const { reader, routine, from, to } = wanted;
  if (to < from) refuse('The last day is before the first.', 'to');
  const body = inUnits(unitsOf(c, reader), () => {
    const told = entries.map(retold);
    return reader === 'players' && !routine ? taleOf(c, told) : logOf(c, linesFor(told, wanted));
  });
  if (!body.length)
    refuse(`The journal has nothing${reader === 'players' ? ' for the players' : ''} on those days.`);
  const note = reader === 'dm' ? ['', 'The DM’s journal, secrets included.'] : [];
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
