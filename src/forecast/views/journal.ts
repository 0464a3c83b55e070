import type { Game } from '../../engine/game';
import { PlayTable } from '../../engine/play-table';
import { sensibly } from '../../engine/rehearsal';
import { entryView, type EntryView } from '../../engine/views/entries';
import type { Campaign } from '../../rules/campaign';
import type { Decision, Rolled } from '../../rules/dice/table';
import { travellers } from '../../rules/party/members';
import { duration, names } from '../../rules/words';
import type { Odds } from '../odds';
import { dealt, playTrip, type Fate } from '../trip';
import { whenText } from './names';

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

/** The table of real play, with nobody at it to ask. */
class StoryTable extends PlayTable {
  override decide<T extends Decision>(decisions: readonly T[]): Rolled<T, { choice: string }>[] {
    return sensibly(decisions);
  }
}

const ENDINGS: Record<Fate, string> = {
  arrived: 'They arrive',
  dead: 'The last of them dies',
  stranded: 'They are given up as stranded',
  overdue: 'They are still on the way',
};

function summaryOf(start: Campaign, end: Campaign, fate: Fate): string {
  const dead = travellers(start).filter(({ id }) => !travellers(end).some((member) => member.id === id));
  const toll =
    fate === 'dead' ? '' : ` ${dead.length ? names(dead) : 'Nobody'} ${dead.length > 1 ? 'die' : 'dies'}.`;
  return `${ENDINGS[fate]} ${whenText(start, end.now)}, after ${duration(end.now - start.now)}.${toll}`;
}

export function journalOf(odds: Odds, kind: TripKind): TripJournal | null {
  const { share, title, rank } = KINDS[kind];
  const luck = odds.luckAt(share);
  if (!luck) return null;
  const campaign: Campaign = { ...dealt(odds.trip, luck), diceMode: 'app' };
  const table = new StoryTable(campaign, {});
  const { fate } = playTrip(campaign, table, odds.trip, () => undefined);
  // With no last step, no roll is offered for changing.
  const game = { campaign } as Game;
  return {
    title,
    summary: `${summaryOf(odds.trip.start, campaign, fate)} ${rank}`,
    entries: table.entries.map((entry, index) => entryView(game, { ...entry, index })),
  };
}
