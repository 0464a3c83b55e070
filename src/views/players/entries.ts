import { clockText } from '../../rules/basics/calendar';
import type { PlayersView } from './view';
import type { NewEntry } from '../../rules/basics/journal';
import type { OpenCampaign } from '../open-campaign';
import { isSplit, playedGroup } from '../../rules/state/group';
import { isSameNote } from '../../rules/state/story';
import { unitsOf } from '../../rules/state/units';
import { Campaign } from '../../rules/state/campaign';
import { asRead } from '../../rules/basics/retold';

const LATELY = 3;
/** A public note stays on show for this many of the players' sentences, about a day's worth. */
const NOTE_LASTS = 20;
const PAGE = 100;

/** Of such an entry they get the time and the sentence, and nothing else: dice and reasons can tell of a DC or a secret roll. */
export function playersKnow(entry: Pick<NewEntry, 'to'>): boolean {
  return entry.to === 'all';
}

/** While the party is split, the players hear nothing of the groups that their screen does not show. */
export function isOfTheirGroup(
  c: Campaign,
  theirs: string | undefined,
  { group }: Pick<NewEntry, 'group'>,
): boolean {
  return !group || !isSplit(c) || group.id === playedGroup(c, theirs).id;
}

/** It reads as far back as it is asked to, so that no run of secret entries can push a public one out of sight. */
async function* newestFirst(game: OpenCampaign, soFar: readonly NewEntry[] = []): AsyncGenerator<NewEntry> {
  const { campaign, entryCount, shownToPlayers } = game.head;
  const theirs = (entries: readonly NewEntry[]): NewEntry[] =>
    entries.filter((entry) => isOfTheirGroup(campaign, shownToPlayers, entry)).reverse();
  yield* theirs(soFar);
  for (let to = entryCount; to > 0; to -= PAGE)
    yield* theirs(await game.saved.entries(Math.max(0, to - PAGE), to));
}

/** The latest pinned note and the latest note lead. `soFar` is what an action that is waiting at a roll has told. */
export async function latelyOf(
  game: OpenCampaign,
  soFar: readonly NewEntry[],
): Promise<PlayersView['lately']> {
  const units = unitsOf(game.campaign, 'players');
  const told: NewEntry[] = [];
  for await (const entry of newestFirst(game, soFar)) {
    if (playersKnow(entry) && entry.kind !== 'evening') told.push(asRead(units, entry));
    if (told.length === NOTE_LASTS) break;
  }
  const pinned = game.head.campaign.pinned.filter(playersKnow).slice(-1);
  const others = told.filter((entry) => !pinned.some((note) => isSameNote(note, entry)));
  const note = others.filter(({ kind }) => kind === 'note').slice(0, 1);
  return [...new Set([...pinned, ...note, ...others])]
    .slice(0, LATELY)
    .map(({ at, text }) => ({ time: clockText(at), text }));
}

/**
 * Whether the party has changed course since a secret check of this blizzard, passed or failed, and has not been told
 * where it is. A new course is measured from where the party really is, so its length would tell how the checks went.
 */
export async function turnedBlind(game: OpenCampaign): Promise<boolean> {
  let turned = false;
  for await (const { bearings } of newestFirst(game)) {
    if (bearings === 'sure') return false;
    if (bearings === 'blind' && turned) return true;
    if (bearings === 'turned') turned = true;
  }
  return false;
}
