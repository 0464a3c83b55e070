import { recall, remember } from '../remembered';

const KEPT = 50;

/** `begun` and no more means that the page closed before the tap was known to be saved. */
type Progress = 'begun' | 'done';

function taps(): string[] {
  return recall('taps')?.split(',') ?? [];
}

/**
 * How far a remote's tap got, even before a reload. This only words the answer to a tap that is sent again:
 * it is the revision that stops it from being applied twice.
 */
export function progressOf(tap: string): Progress | undefined {
  return (['done', 'begun'] as const).find((progress) => taps().includes(`${tap} ${progress}`));
}

export function noteTap(tap: string, progress: Progress | null): void {
  const others = taps().filter((other) => !other.startsWith(tap));
  remember('taps', [...others, ...(progress ? [`${tap} ${progress}`] : [])].slice(-KEPT).join());
}
