import type { ReactElement } from 'react';
import { FILLS, type Tone } from './tones';

interface BarProps {
  share: number;
  tone: Tone;
  /** A share at which to draw a tick. */
  mark?: number | null;
  className?: string;
}

/** A picture of a figure that stands beside it in words. */
export function Bar({ share, tone, mark = null, className = '' }: BarProps): ReactElement {
  return (
    <span aria-hidden className={`relative block h-2 rounded-full bg-raised ${className}`}>
      <span
        className={`block h-full rounded-full ${FILLS[tone]}`}
        style={{ width: `${Math.min(1, share) * 100}%` }}
      />
      {mark !== null && (
        <span className="absolute -top-1 h-4 w-0.5 bg-ink" style={{ left: `${mark * 100}%` }} />
      )}
    </span>
  );
}

export function Pips({ filled, of, tone }: { filled: number; of: number; tone: Tone }): ReactElement {
  return (
    <span aria-hidden className="flex gap-0.75">
      {Array.from({ length: of }, (_, i) => (
        <span key={i} className={`size-2.75 rounded-[3px] ${i < filled ? FILLS[tone] : 'bg-raised'}`} />
      ))}
    </span>
  );
}
