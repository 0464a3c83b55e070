import { entryView, type EntryView } from '../entries';
import type { Campaign } from '../../rules/state/campaign';
import { everyoneWith } from '../../rules/party/members';
import { duration, names } from '../../rules/basics/words';
import type { Odds } from '../../forecast/odds';
import { dealt, playTrip, type Fate, partyOn } from '../../forecast/trip';
import { whenText } from './names';
import { sameGroup, type Group } from '../../rules/state/group';
import type { Table } from '../../rules/state/table';
import type { NewEntry } from '../../rules/basics/journal';

const KINDS = {
  typical: { share: 0.5, title: 'A typical trip', rank: 'About half of the trips went worse.' },
  bad: { share: 0.95, title: 'A bad trip', rank: 'About one trip in 20 went this badly or worse.' },
};
export type TripKind = keyof typeof KINDS;

export interface TripJournal {
  title: string;
  summary: string;
  entries: EntryView[];
}

const ENDINGS: Record<Fate, string> = {
  arrived: 'They arrive',
  dead: 'The last of them dies',
  stranded: 'They are given up as stranded',
  overdue: 'They are still on the way',
};

function summaryOf(start: Campaign, g: Group, end: Campaign, fate: Fate): string {
  const dead = everyoneWith(start, g).filter(
    ({ id }) => !everyoneWith(end, sameGroup(end, g)).some((member) => member.id === id),
  );
  const toll =
    fate === 'dead' ? '' : ` ${dead.length ? names(dead) : 'Nobody'} ${dead.length > 1 ? 'die' : 'dies'}.`;
  return `${ENDINGS[fate]} ${whenText(start, end.now)}, after ${duration(end.now - start.now)}.${toll}`;
}

/** A table that keeps the journal, and asks nobody. */
type Recorder = Table & { entries: NewEntry[] };

export function journalOf(
  odds: Odds,
  kind: TripKind,
  recorderFor: (c: Campaign) => Recorder,
): TripJournal | null {
  const { share, title, rank } = KINDS[kind];
  const luck = odds.luckAt(share);
  if (!luck) return null;
  const campaign: Campaign = { ...dealt(odds.trip, luck), diceMode: 'app' };
  const table = recorderFor(campaign);
  const { fate } = playTrip(campaign, partyOn(odds.trip, campaign), table, odds.trip, () => undefined);
  // With no last step, no roll is offered for changing.
  const game = { campaign, lastStep: undefined, waiting: null };
  return {
    title,
    summary: `${summaryOf(odds.trip.start, partyOn(odds.trip), campaign, fate)} ${rank}`,
    entries: table.entries.map((entry, index) => entryView(game, { ...entry, index })),
  };
}
