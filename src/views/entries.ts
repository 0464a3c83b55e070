import { ENTRY_KINDS, type Entry } from '../rules/basics/journal';
import { clockText } from '../rules/basics/calendar';
import { dateText } from '../rules/state/dates';
import { ruleTitle } from '../rules/basics/rule-titles';
import type { OpenCampaign } from './open-campaign';
import { unitsOf } from '../rules/state/units';
import type { Campaign } from '../rules/state/campaign';
import { isSameNote, type PinnedNote } from '../rules/state/story';
import { factsOf, matters } from './telling/facts';
import { asRead } from '../rules/basics/retold';

export interface EntryView extends Omit<Entry, 'at' | 'who' | 'marks' | 'group'> {
  time: string;
  date: string;
  /** The member's name that the text opens with, to be set in bold. */
  lead: string;
  ruleTitle: string | null;
  /** Its rolls belong to the last step, and so can still be changed. */
  changeable: boolean;
  /** The last action wrote it. */
  isFresh: boolean;
  matters: boolean;
  /** Its kind in a word, for the line that a day's routine is folded into. */
  topic: string;
  groupName?: string;
  /** Where several entries tell one thing: the index of the first, and a sentence for them all. */
  fact?: { first: number; text: string };
  note?: { at: number; isPinned: boolean };
}

export interface PinnedView extends PinnedNote {
  date: string;
}

type Reading = Pick<OpenCampaign, 'campaign' | 'lastStep' | 'waiting'>;

export function entryView(game: Reading, stored: Entry): EntryView {
  const { lastStep, waiting, campaign } = game;
  const { at, who, marks = [], group, ...entry } = asRead(unitsOf(campaign), stored);
  const opening = marks[0]?.[0] === 0 ? entry.text.slice(0, marks[0][1]) : '';
  const isFresh = !!lastStep && entry.index >= lastStep.from;
  return {
    ...entry,
    time: clockText(at),
    date: dateText(campaign, at),
    lead: who.some(({ name }) => name === opening) ? opening : '',
    ruleTitle: ruleTitle(entry.rule),
    changeable: entry.rolls.length > 0 && !waiting && !!lastStep?.replay && isFresh,
    isFresh,
    matters: matters(entry),
    topic: ENTRY_KINDS[entry.kind].toLowerCase().replace(/ .*/, ''),
    ...(group && { groupName: group.name }),
    ...(entry.kind === 'note' && {
      note: { at, isPinned: campaign.pinned.some((pinned) => isSameNote(pinned, stored)) },
    }),
  };
}

/** Takes entries oldest first, and gives them newest first. */
export function entryViews(game: Reading, entries: readonly Entry[]): EntryView[] {
  const facts = new Map(factsOf(entries).flatMap((fact) => fact.entries.map((entry) => [entry, fact])));
  return entries.toReversed().map((entry) => {
    const fact = facts.get(entry);
    const view = { ...entryView(game, entry), matters: !!fact };
    return fact?.text ? { ...view, fact: { first: fact.entries[0].index, text: fact.text } } : view;
  });
}

export function pinnedViews(c: Campaign): PinnedView[] {
  return c.pinned.map((note) => ({ ...note, date: dateText(c, note.at) })).reverse();
}
