import * as v from 'valibot';
import { Campaign } from '../rules/state/campaign';
import { brokenLink } from '../rules/play/integrity';
import { Entry } from '../rules/basics/journal';
import { textIn } from '../text/decode';
import { whereGarbled } from '../text/json';
import { DAY } from '../rules/basics/calendar';
import { isGap, renumbered, type Progress } from './journal';
import { acrossUpgrade } from './lineage';
import { Lineage, Pending, type Contents, type State } from './records';
import { upgraded } from './upgrade';
import { refuse } from '../rules/basics/refusal';
import { StoredEntry } from './upgrade-entries';
import { faultText } from './faults';
import { OnSquares } from './upgrade-map';

const APP = 'coldtrail';
/** The version of the file. It is apart from that of storage, so that a device with an older app can read it for as long as possible. */
const FORMAT = 2;
export const MAX_BACKUP_MB = 400;

const Label = v.looseObject({ app: v.literal(APP), format: v.unknown() });
const Backup = v.object({
  format: v.picklist([1, FORMAT]),
  lineage: v.optional(Lineage),
  campaign: Campaign,
  pending: v.nullable(Pending),
  journal: v.custom<unknown[]>(Array.isArray),
});

/** Written a batch of the journal at a time, so that it takes little memory at any size. */
export async function writeBackup(
  state: State,
  journal: AsyncIterable<Entry[]> | Iterable<Entry[]>,
  savedAt: Date,
): Promise<{ blob: Blob; hasGaps: boolean }> {
  const opening = JSON.stringify({ app: APP, format: FORMAT, savedAt, ...state, journal: [] }).slice(0, -2);
  const parts: BlobPart[] = [opening];
  let [count, hasGaps] = [0, false];
  for await (const batch of journal) {
    hasGaps ||= batch.some(isGap);
    parts.push(count ? ',' : '', new Blob([JSON.stringify(renumbered(batch, count)).slice(1, -1)]));
    count += batch.length;
  }
  return { blob: new Blob([...parts, ']}'], { type: 'application/json' }), hasGaps };
}

/** Letters and digits only, so that no campaign's name can make a path or a hidden file. */
export function backupName(name: string, savedAt: Date, ending: 'json' | 'zip' = 'json'): string {
  const words = [...name.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()]
    .slice(0, 50)
    .join('')
    .trim()
    .replaceAll(' ', '-');
  const day = [savedAt.getFullYear(), savedAt.getMonth() + 1, savedAt.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
  return `${words || 'campaign'}-${day}.coldtrail.${ending}`;
}

function parseJson(text: string | undefined): unknown {
  if (text === undefined) refuse('That is not a Coldtrail backup: it is not text.');
  if (!text.trim()) refuse('That file is empty.');
  try {
    return JSON.parse(text);
  } catch (error) {
    const ours = /"app"\s*:\s*"coldtrail"/.test(text.slice(0, 200));
    refuse(
      ours
        ? `That backup is damaged: it is cut short or garbled${whereGarbled(text, error)}, and is no longer valid JSON.`
        : 'That is not a Coldtrail backup: it is not JSON text.',
    );
  }
}

function checked<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  return parsed.success ? parsed.output : refuse(`That backup is damaged: ${faultText(parsed.issues[0])}`);
}

/** What can be read of a damaged entry, at its place in the journal. Where it is in doubt, it is for the DM's eyes only. */
function salvaged(damaged: unknown, index: number, at: number): Entry {
  const { entries } = Entry;
  const Salvage = v.object({
    at: v.fallback(entries.at, at),
    kind: v.fallback(entries.kind, 'note'),
    text: v.fallback(entries.text, 'This entry could not be read from the backup.'),
    who: v.fallback(entries.who, []),
    rule: v.fallback(entries.rule, null),
    rolls: v.fallback(entries.rolls, []),
    details: v.fallback(entries.details, []),
    to: v.fallback(entries.to, 'dm'),
    group: v.fallback(entries.group, undefined),
    weight: v.fallback(entries.weight, undefined),
    beat: v.fallback(entries.beat, undefined),
    marks: v.fallback(entries.marks, undefined),
    bearings: v.fallback(entries.bearings, undefined),
  });
  return { index, ...v.parse(Salvage, Object(damaged)) };
}

export function checkBackupSize(bytes: number): void {
  if (bytes > MAX_BACKUP_MB * 1e6)
    refuse(`That file is larger than the ${MAX_BACKUP_MB} MB that a backup can be.`);
}

/** Refuses, naming the cause, any file that is not a backup that this version can read. `mended` counts the journal's damaged entries. */
export async function readBackup(file: Blob, progress?: Progress): Promise<Contents & { mended: number }> {
  checkBackupSize(file.size);
  progress?.(0);
  const data = parseJson((await textIn(file))?.text);
  if (!v.is(Label, data)) refuse('That is not a Coldtrail backup: it is JSON from something else.');
  if (typeof data.format === 'number' && data.format > FORMAT) {
    refuse(
      `That backup is from a newer Coldtrail (format ${data.format}; this one reads up to ${FORMAT}). Update the app, then restore it.`,
    );
  }
  const isOld = data.format === 1;
  // A map that cannot be upgraded would else be refused for what the upgrade adds.
  if (isOld) checked(v.object({ campaign: OnSquares }), data);
  const backup = checked(Backup, isOld ? { ...data, campaign: upgraded(data.campaign) } : data);
  const { campaign, pending, journal } = backup;
  const lineage =
    isOld && backup.lineage ? acrossUpgrade(backup.lineage, data, backup, journal.length) : backup.lineage;
  const broken = brokenLink(campaign);
  if (broken) refuse(`That backup is damaged: ${broken}.`);
  // In place, so that a long journal is not in memory twice.
  let [mended, at] = [0, campaign.firstDay * DAY];
  journal.forEach((unchecked, index) => {
    const parsed = v.safeParse(StoredEntry, unchecked, { abortEarly: true });
    const entry = (journal[index] = parsed.success ? parsed.output : salvaged(unchecked, index, at));
    if (!parsed.success) mended += 1;
    ({ at } = entry);
    if (entry.index !== index) refuse(`That backup is damaged: journal entry ${index} is missing.`);
    progress?.(index / journal.length);
  });
  return { lineage, campaign, pending, journal: journal as Entry[], mended };
}
