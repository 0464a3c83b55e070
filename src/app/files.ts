import type { Download, Outcome } from '../engine/engine';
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
