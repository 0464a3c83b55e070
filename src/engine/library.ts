import type { Campaign } from '../rules/campaign';
import { newCampaign, type Beginning } from '../rules/new-campaign';
import { clockText, dateText } from '../rules/time/calendar';
import { whereText } from '../rules/travel/whereabouts';
import { counted } from '../rules/words';
import type { Contents, Shelf, Shelved } from '../storage/shelf';
import type { Command } from './commands';
import type { Game } from './game';
import type { NewEntry } from './play-table';
import { runCommand } from './run';

export interface CampaignCard {
  id: string;
  name: string;
  summary: string;
  playedAt: number | null;
  backedUpAt: number | null;
  /** Why it cannot be opened. */
  problem: string | null;
}

export function summaryOf(c: Campaign): string {
  return `${counted(c.members.length, 'member')} ${whereText(c)}, ${dateText(c, c.now)} at ${clockText(c.now)}`;
}

function cardOf(shelved: Shelved): CampaignCard {
  const { id } = shelved;
  if (!shelved.head)
    return {
      id,
      name: shelved.name,
      summary: '',
      playedAt: null,
      backedUpAt: null,
      problem: shelved.problem,
    };
  const { campaign: c, playedAt, backedUpAt } = shelved.head;
  return { id, name: c.name, summary: summaryOf(c), playedAt, backedUpAt, problem: null };
}

export async function campaignCards(shelf: Shelf): Promise<CampaignCard[]> {
  return (await shelf.list()).map(cardOf).sort((a, b) => (b.playedAt ?? 0) - (a.playedAt ?? 0));
}

/** Shelves a campaign under a name that no other has, so that the DM can tell copies apart. */
export async function shelve(shelf: Shelf, contents: Contents): Promise<string> {
  const taken = new Set((await campaignCards(shelf)).map((card) => card.name));
  let { name } = contents.campaign;
  for (let copy = 2; taken.has(name); copy++) name = `${contents.campaign.name.slice(0, 9990)} (${copy})`;
  return shelf.add({ ...contents, campaign: { ...contents.campaign, name } });
}

export async function contentsOf(game: Game): Promise<Contents> {
  const { lineage, campaign, pending, entryCount } = game.head;
  // Changing a roll needs the undo history, which stays behind.
  return {
    lineage,
    campaign,
    pending: pending?.changing ? null : pending,
    journal: await game.saved.entries(0, entryCount),
  };
}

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
