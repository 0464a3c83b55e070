import { backupName } from '../../storage/backup';
import type { Progress } from '../../storage/journal';
import { gearCsv, membersCsv } from './csv';
import { entriesOn, journalMarkdown, type JournalExport } from './journal';
import { refuse } from '../../rules/basics/refusal';
import type { Download } from './download';
import type { OpenCampaign } from '../open-campaign';
import { alone } from '../../rules/party/alone';
import { playedGroup, isSplit } from '../../rules/state/group';

export type Export = { what: 'members' | 'gear' } | ({ what: 'journal' } & JournalExport);

/** An action that is waiting at a roll has not happened yet, so it is in none of these. */
export async function exportFile(game: OpenCampaign, wanted: Export, progress: Progress): Promise<Download> {
  const { campaign: c } = game.head;
  const file = (ending: string, type: string, text: string, whose = c.name): Download => ({
    name: backupName(whose, new Date()).replace(/\.coldtrail\.json$/, `-${ending}`),
    blob: new Blob([text], { type: `${type};charset=utf-8` }),
  });
  if (wanted.what === 'journal')
    return file(
      `journal-${wanted.reader}.md`,
      'text/markdown',
      journalMarkdown(c, await entriesOn(game, wanted, progress), wanted),
    );
  const g = playedGroup(c, game.head.shown);
  const own = alone(c, g);
  const whose = isSplit(c) ? `${g.name} ${c.name}` : c.name;
  if (wanted.what === 'gear')
    return file(
      'gear.csv',
      'text/csv',
      own.items.length ? gearCsv(c, own) : refuse('There is no gear to export yet.'),
      whose,
    );
  return file(
    'members.csv',
    'text/csv',
    own.members.length ? membersCsv(own) : refuse('There are no members to export yet.'),
    whose,
  );
}
