import { refuse } from '../rules/basics/refusal';
import type { Campaign } from '../rules/state/campaign';
import type { Entry } from '../rules/basics/journal';
import { clockText } from '../rules/basics/calendar';
import { whereText } from '../rules/map/whereabouts';
import { counted } from '../rules/basics/words';
import { renumbered, type Progress } from '../storage/journal';
import type { Head, Contents, State } from '../storage/records';
import type { SavedCampaign } from '../storage/saved-campaign';
import type { Shelf, Shelved } from '../storage/shelf';
import { dateText } from '../rules/state/dates';
import { mainGroup, type Group } from '../rules/state/group';

export interface CampaignCard {
  id: string;
  name: string;
  summary: string;
  playedAt: number | null;
  backedUpAt: number | null;
  /** Some of it is in no backup. */
  isUnbacked: boolean;
  /** Why it cannot be opened. */
  problem: string | null;
}

export function whoAndWhere(c: Campaign, g: Group): string {
  return `${counted(c.members.length, 'member')} ${whereText(c, g)}`;
}

export function summaryOf(c: Campaign, g: Group): string {
  return `${whoAndWhere(c, g)}, ${dateText(c, c.now)} at ${clockText(c.now)}`;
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
      isUnbacked: false,
      problem: shelved.problem,
    };
  const { campaign: c, playedAt, backedUpAt, unbackedSince } = shelved.head;
  return {
    id,
    name: c.name,
    summary: summaryOf(c, mainGroup(c)),
    playedAt,
    backedUpAt,
    isUnbacked: unbackedSince !== null,
    problem: null,
  };
}

export async function campaignCards(shelf: Shelf): Promise<CampaignCard[]> {
  return (await shelf.list()).map(cardOf).sort((a, b) => (b.playedAt ?? 0) - (a.playedAt ?? 0));
}

/** Under a name that no other campaign has, so that the DM can tell copies apart. It may keep that of one that it `replaces`. */
export async function namedApart(shelf: Shelf, contents: Contents, replaces?: string): Promise<Contents> {
  const others = (await campaignCards(shelf)).filter((card) => card.id !== replaces);
  const taken = new Set(others.map((card) => card.name));
  let { name } = contents.campaign;
  for (let copy = 2; taken.has(name); copy++) name = `${contents.campaign.name.slice(0, 9990)} (${copy})`;
  return { ...contents, campaign: { ...contents.campaign, name } };
}

export async function shelve(shelf: Shelf, contents: Contents, progress?: Progress): Promise<string> {
  return shelf.add(await namedApart(shelf, contents), progress);
}

export async function checkNameIsFree(shelf: Shelf, id: string, name: string): Promise<void> {
  const namesakes = (await campaignCards(shelf)).filter((card) => card.name === name.trim());
  if (namesakes.length && !namesakes.some((card) => card.id === id))
    refuse('Another campaign has that name.', 'name');
}

export function stateOf({ lineage, campaign, pending }: Head): State {
  // Changing a roll needs the undo history, which stays behind.
  return { lineage, campaign, pending: pending?.changing ? null : pending };
}

export async function contentsOf(saved: SavedCampaign, progress: Progress): Promise<Contents> {
  const journal: Entry[] = [];
  for await (const batch of saved.batches(progress)) journal.push(...renumbered(batch, journal.length));
  return { ...stateOf(saved.head), journal };
}
