import type { ReactElement } from 'react';
import type { PhoneChoice } from '../../views/players/phone-view';

interface Props {
  choices: PhoneChoice['choices'];
  value: unknown;
  disabled?: boolean;
  onChoose: (value: string) => void;
}

/** Choices big enough for a thumb. */
export function Options({ choices, value, disabled, onChoose }: Props): ReactElement {
  return (
    <div className="mt-2 grid grid-cols-2 gap-2">
      {choices.map((choice) => (
        <button
          key={choice.value}
          type="button"
          aria-pressed={choice.value === value}
          disabled={disabled}
          className="min-h-12 rounded-xl bg-raised px-2 py-1 text-sm font-semibold wrap-anywhere disabled:opacity-60 aria-pressed:bg-accent/15 aria-pressed:text-accent aria-pressed:inset-ring aria-pressed:inset-ring-accent"
          onClick={() => choice.value !== value && onChoose(choice.value)}
        >
          {choice.label}
        </button>
      ))}
    </div>
  );
}
