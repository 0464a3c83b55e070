import { counted } from '../rules/basics/words';
import { backupName, MAX_BACKUP_MB, writeBackup } from '../storage/backup';
import type { Progress } from '../storage/journal';
import { leadOf, marked, type Lead } from '../storage/lineage';
import type { Shelf } from '../storage/shelf';
import type { Pictures } from '../storage/pictures';
import type { Game } from './game';
import { contentsOf, stateOf, summaryOf } from './library';
import { mainGroup } from '../rules/state/group';
import type { Contents } from '../storage/records';
import type { Download } from '../views/exports/download';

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
  return `${summaryOf(campaign, mainGroup(campaign))}; ${counted(journal.length, 'journal entry', 'journal entries')}`;
}

/** Before a copy or a backup. Both sides keep a mark of this state, by which they can later be compared. */
function markParting(game: Game): void {
  game.note({ lineage: marked(game.head.lineage, stateOf(game.head), game.head.entryCount) });
}

export function copyOf(game: Game, progress: Progress): Promise<Contents> {
  markParting(game);
  return contentsOf(game.saved, progress);
}

export async function backupOf(game: Game, pictures: Pictures, progress: Progress): Promise<Download> {
  markParting(game);
  const now = new Date();
  let isPartial = false;
  const journal = game.saved.batches(progress, () => (isPartial = true));
  const { name, picture } = game.head.campaign;
  const { blob: plain, hasGaps } = await writeBackup(stateOf(game.head), journal, now);
  const archive = picture && (await (await import('./backups')).withPicture(plain, picture, pictures));
  const blob = archive ?? plain;
  const warnings = [
    hasGaps &&
      'The backup holds the campaign as it stands, but part of the journal could not be read. Keep your earlier backups too.',
    picture && !archive && 'The map’s picture could not be read on this device, so the backup is without it.',
    blob.size > MAX_BACKUP_MB * 1e6 &&
      `That backup is larger than the ${MAX_BACKUP_MB} MB that can be restored.`,
  ];
  const warning = warnings.filter(Boolean).join(' ') || undefined;
  return { name: backupName(name, now, archive ? 'zip' : 'json'), blob, warning, isPartial };
}

export async function compare(
  shelf: Shelf,
  file: Contents,
  gameOf: (id: string) => Promise<Game>,
  progress: Progress,
): Promise<Comparison> {
  const kin = (await shelf.list())
    .flatMap(({ head }) => (head && head.lineage.origin === file.lineage?.origin ? [head] : []))
    .sort((a, b) => b.playedAt - a.playedAt);
  const copies: Copy[] = [];
  for (const { id } of kin) {
    const { saved, head } = await gameOf(id);
    const here = await contentsOf(saved, (share) => progress((copies.length + share) / kin.length));
    const { revision, campaign } = head;
    copies.push({ id, revision, name: campaign.name, summary: progressOf(here), lead: leadOf(file, here) });
  }
  return { summary: progressOf(file), copies };
}
