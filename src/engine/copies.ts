import { marked, leadOf, type Lead } from '../storage/lineage';
import type { Contents, Shelf } from '../storage/shelf';
import { counted } from '../rules/words';
import type { Game } from './game';
import { contentsOf, summaryOf } from './library';

/** A campaign on this device as the DM was shown it. If it has changed since, it is not replaced. */
export interface Replacing {
  id: string;
  revision: number;
}

export interface Copy extends Replacing {
  name: string;
  summary: string;
  lead: Lead;
}

/** A backup, beside the copies of the same campaign that this device has. */
export interface Comparison {
  summary: string;
  copies: Copy[];
}

function progressOf({ campaign, journal }: Contents): string {
  return `${summaryOf(campaign)}; ${counted(journal.length, 'journal entry', 'journal entries')}`;
}

/** The campaign for a copy or a backup. It keeps a mark of this state, by which the two can later be compared. */
export async function partingFrom(game: Game): Promise<Contents> {
  const contents = await contentsOf(game);
  const lineage = marked(game.head.lineage, contents);
  game.head = { ...game.head, lineage, revision: game.head.revision + 1 };
  game.saved.write({ head: game.head, from: game.head.entryCount, entries: [] });
  return { ...contents, lineage };
}

export async function compare(
  shelf: Shelf,
  file: Contents,
  gameOf: (id: string) => Promise<Game>,
): Promise<Comparison> {
  const kin = (await shelf.list()).flatMap(({ head }) =>
    head && head.lineage.origin === file.lineage?.origin ? [head] : [],
  );
  const copies = kin
    .sort((a, b) => b.playedAt - a.playedAt)
    .map(async ({ id }): Promise<Copy> => {
      const game = await gameOf(id);
      const here = await contentsOf(game);
      const { revision, campaign } = game.head;
      return { id, revision, name: campaign.name, summary: progressOf(here), lead: leadOf(file, here) };
    });
  return { summary: progressOf(file), copies: await Promise.all(copies) };
}
