import type { ReactElement } from 'react';
import { Pips } from '../../ui/Gauges';

export const SLOT_LEVELS = ['1st', '2nd', '3rd', '4th', '5th', '6th', '7th', '8th', '9th'];

interface Props {
  slots: readonly { total: number }[];
  /** Spent, from 1st level up. */
  value: number[];
  onChange: (spent: number[]) => void;
}

/** Each tap spends a slot, and a tap with none left brings them all back. */
export function SlotsLeft({ slots, value, onChange }: Props): ReactElement {
  return (
    <div className="flex flex-wrap gap-1.5 empty:hidden">
      {slots.map(({ total }, level) => {
        const spent = value[level] ?? 0;
        return (
          total > 0 && (
            <button
              key={level}
              type="button"
              aria-label={`${SLOT_LEVELS[level]} slots: ${total - spent} of ${total} left`}
              className="flex min-h-11 min-w-11 flex-col items-center justify-center gap-1 rounded-xl border bg-page px-2 text-xs text-muted"
              onClick={() => onChange(value.with(level, (spent + 1) % (total + 1)))}
            >
              {SLOT_LEVELS[level]} slots
              <Pips filled={total - spent} of={total} tone="plain" />
            </button>
          )
        );
      })}
    </div>
  );
}
