import type { Campaign } from '../rules/state/campaign';
import type { NewEntry } from '../rules/basics/journal';
import { newCampaign, type Beginning } from '../rules/play/new-campaign';
import type { Contents } from '../storage/records';
import type { Command } from '../rules/play/command-list';
import { runCommand } from './run';

/** A command, or a way to make one from the campaign as it then stands. */
export type Move = Command | ((c: Campaign) => Command);

/** A new campaign with some commands already played, by the app's dice. */
export function begin(beginning: Beginning, moves: Iterable<Move>): Contents {
  let campaign = newCampaign(beginning);
  const entries: NewEntry[] = [];
  for (const move of moves) {
    const run = runCommand(campaign, typeof move === 'function' ? move(campaign) : move);
    campaign = run.campaign;
    entries.push(...run.entries);
  }
  return { campaign, pending: null, journal: entries.map((entry, index) => ({ ...entry, index })) };
}
