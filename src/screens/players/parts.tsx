import type { ReactElement, ReactNode } from 'react';
import type { Label, Meter } from '../../views/players/view';
import { Bar } from '../../ui/Gauges';
import { FILLS, TINTS, type Tone } from '../../ui/tones';

/* Everything here is sized in em, so that the board grows with its screen. */

export const PANEL = 'min-w-0 rounded-[0.7em] bg-card px-[0.7em] py-[0.4em]';

export function Panel({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <section aria-label={title} className={`${PANEL} flex flex-col gap-[0.25em]`}>
      <div className="flex flex-wrap items-baseline justify-between gap-x-[1em]">
        <h2 className="max-w-full truncate font-semibold">{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

export function Chip({ text, tone }: Label): ReactElement {
  return (
    <span className={`line-clamp-2 rounded-[0.4em] px-[0.45em] py-[0.1em] text-[0.8em] ${TINTS[tone]}`}>
      {text}
    </span>
  );
}

export function Level({ meter, mark }: { meter: Meter; mark?: number | null }): ReactElement {
  return (
    <Bar share={meter.share} tone={meter.tone} mark={mark} className="h-[0.25em]! min-w-[2em] flex-auto" />
  );
}

export function Tally({ filled, of, tone }: { filled: number; of: number; tone: Tone }): ReactElement {
  return (
    <span aria-hidden className="flex flex-wrap gap-[0.2em]">
      {Array.from({ length: of }, (_, i) => (
        <span key={i} className={`size-[0.8em] rounded-[0.2em] ${i < filled ? FILLS[tone] : 'bg-raised'}`} />
      ))}
    </span>
  );
}
