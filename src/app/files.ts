import type { Outcome, Refused } from '../engine/engine';
import type { Export } from '../views/exports/files';
import { engine, valueOf } from './engine';
import { report } from './store';
import type { Download } from '../views/exports/download';

export function download(outcome: Outcome<Download>): void {
  const file = valueOf(outcome);
  if (!file) return;
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file.blob),
    download: file.name,
  });
  link.click();
  if (file.warning) report(file.warning);
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Chromium shares only listed kinds of file. JSON can pass for text; a zip it refuses, and that is downloaded instead. */
function shareable({ name, blob }: Download): { files: File[] } {
  const type = name.endsWith('json') ? 'text/plain' : blob.type;
  return { files: [new File([blob], name.replace(/json$/, 'txt'), { type })] };
}

/** Only on a tablet or a phone: a computer's share sheet cannot save a file. */
export function sharesBackups(): boolean {
  const sample = shareable({ name: 'backup.json', blob: new Blob() });
  return matchMedia('(pointer: coarse)').matches && 'canShare' in navigator && navigator.canShare(sample);
}

const DAY_MS = 24 * 60 * 60 * 1000;

export function backupAge(backedUpAt: number | null): string {
  if (backedUpAt === null) return 'Never backed up';
  const midnightOf = (time: number): number => new Date(time).setHours(0, 0, 0, 0);
  const days = Math.max(0, Math.round((midnightOf(Date.now()) - midnightOf(backedUpAt)) / DAY_MS));
  return `Backed up ${['today', 'yesterday'][days] ?? `${days} days ago`}`;
}

export async function downloadBackup(id: string): Promise<void> {
  download(await engine.backUp(id));
}

export async function backUp(id: string): Promise<void> {
  if (!sharesBackups()) return downloadBackup(id);
  const file = valueOf(await engine.backUp(id, true));
  if (!file) return;
  try {
    await navigator.share(shareable(file));
    if (file.warning) report(file.warning);
  } catch (error) {
    // The DM closed the sheet, or tapped again while it was open.
    if (error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name)) return;
    // A browser refuses a file that is too large, or that took too long after the tap.
    download({ value: file });
  }
  if (!file.isPartial) valueOf(await engine.noteBackup(id));
}

/** For dialogs, which show a refusal themselves. */
export async function saveExport(wanted: Export): Promise<Refused | null> {
  const outcome = await engine.exportFile(wanted);
  if (!outcome.refused) download(outcome);
  return outcome.refused ?? null;
}
