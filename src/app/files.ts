import type { Download, Outcome, Refused } from '../engine/engine';
import type { Export } from '../engine/exports/files';
import { engine, valueOf } from './engine';

export function download(outcome: Outcome<Download>): void {
  const file = valueOf(outcome);
  if (!file) return;
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file.blob),
    download: file.name,
  });
  link.click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function backUp(id: string): Promise<void> {
  download(await engine.backUp(id));
}

/** For dialogs, which show a refusal themselves. */
export async function saveExport(wanted: Export): Promise<Refused | null> {
  const outcome = await engine.exportFile(wanted);
  if (!outcome.refused) download(outcome);
  return outcome.refused ?? null;
}
