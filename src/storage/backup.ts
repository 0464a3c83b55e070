import * as v from 'valibot';
import { Campaign } from '../rules/campaign';
import { refuse } from '../rules/command';
import { brokenLink } from '../rules/integrity';
import { Entry } from '../rules/journal';
import { FORMAT, Lineage, Pending } from './records';
import type { Contents } from './shelf';

const APP = 'coldtrail';
export const MAX_BACKUP_MB = 400;

const Label = v.object({ app: v.literal(APP), format: v.unknown() });
const Backup = v.object({
  format: v.literal(FORMAT),
  lineage: v.optional(Lineage),
  campaign: Campaign,
  pending: v.nullable(Pending),
  journal: v.array(Entry),
});

export function writeBackup(contents: Contents, savedAt: Date): Blob {
  return new Blob([JSON.stringify({ app: APP, format: FORMAT, savedAt, ...contents })], {
    type: 'application/json',
  });
}

/** Letters and digits only, so that no campaign's name can make a path or a hidden file. */
export function backupName(name: string, savedAt: Date): string {
  const words = [...name.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()]
    .slice(0, 50)
    .join('')
    .trim()
    .replaceAll(' ', '-');
  const day = [savedAt.getFullYear(), savedAt.getMonth() + 1, savedAt.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
  return `${words || 'campaign'}-${day}.coldtrail.json`;
}

function parseJson(text: string): unknown {
  if (!text.trim()) refuse('That file is empty.');
  try {
    return JSON.parse(text);
  } catch {
    const ours = /"app"\s*:\s*"coldtrail"/.test(text.slice(0, 200));
    refuse(
      ours
        ? 'That backup is damaged: it is cut short or garbled, and is no longer valid JSON.'
        : 'That is not a Coldtrail backup: it is not JSON text in UTF-8.',
    );
  }
}

/** Refuses, naming the cause, any file that is not a whole backup that this version can read. */
export async function readBackup(file: Blob): Promise<Contents> {
  if (file.size > MAX_BACKUP_MB * 1e6)
    refuse(`That file is larger than the ${MAX_BACKUP_MB} MB that a backup can be.`);
  const data = parseJson(await file.text());
  if (!v.is(Label, data)) refuse('That is not a Coldtrail backup: it is JSON from something else.');
  if (typeof data.format === 'number' && data.format > FORMAT) {
    refuse(
      `That backup is from a newer Coldtrail (format ${data.format}; this one reads up to ${FORMAT}). Update the app, then restore it.`,
    );
  }
  const parsed = v.safeParse(Backup, data, { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    refuse(
      `That backup is damaged: “${v.getDotPath(issue)}” is ${issue.input === undefined ? 'missing' : `not valid (${issue.received.slice(0, 40)})`}.`,
    );
  }
  const { lineage, campaign, pending, journal } = parsed.output;
  const gap = journal.findIndex((entry, index) => entry.index !== index);
  const broken = gap < 0 ? brokenLink(campaign) : `journal entry ${gap} is missing`;
  if (broken) refuse(`That backup is damaged: ${broken}.`);
  return { lineage, campaign, pending, journal };
}
