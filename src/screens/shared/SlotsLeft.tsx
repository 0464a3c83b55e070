import type { ReactElement } from 'react';
import { Pips } from '../../ui/Gauges';

export const SLOT_LEVELS = ['1st', '2nd', '3rd', '4th', '5th', '6th', '7th', '8th', '9th'];

interface Props {
  /** From 1st level up, and then a warlock's, which alone have a `level`. */
  slots: readonly { total: number }[];
  /** Spent, in the same order. */
  value: number[];
  onChange: (spent: number[]) => void;
}

/** Each tap spends a slot, and a tap with none left brings them all back. */
export function SlotsLeft({ slots, value, onChange }: Props): ReactElement {
  return (
    <div className="flex flex-wrap gap-1.5 empty:hidden">
      {slots.map((pool, level) => {
        const { total } = pool;
        const name = 'level' in pool ? 'Pact' : SLOT_LEVELS[level];
        const spent = value[level] ?? 0;
        return (
          total > 0 && (
            <button
              key={level}
              type="button"
              aria-label={`${name} slots: ${total - spent} of ${total} left`}
              className="flex min-h-11 min-w-11 flex-col items-center justify-center gap-1 rounded-xl border bg-page px-2 text-xs text-muted"
              onClick={() => onChange(value.with(level, (spent + 1) % (total + 1)))}
            >
              {name} slots
              <Pips filled={total - spent} of={total} tone="plain" />
            </button>
          )
        );
      })}
    </div>
  );
}
