import { ChevronDown } from 'lucide-react';
import type { ReactElement, SelectHTMLAttributes } from 'react';

export interface Choice<Value> {
  value: Value;
  label: string;
}

export interface SelectProps<Value> extends Omit<
  SelectHTMLAttributes<HTMLSelectElement>,
  'value' | 'onChange'
> {
  value: Value;
  choices: readonly Choice<Value>[];
  onChange: (value: Value) => void;
  /** The classes that make it look like a field, or like something else. */
  look?: string;
  /** In a form, a choice that takes effect without being sent. Every choice outside one is taken to. */
  actsAtOnce?: boolean;
}

/** On a closed menu these would choose each option that they pass, as would each letter of a name. */
const BROWSING = /^(Arrow\w+|Page\w+|Home|End)$/;
const LETTER = /^\S$/;

/** A native select whose values keep their type. */
export function Select<Value>({
  value,
  choices,
  onChange,
  className = '',
  look = 'control',
  actsAtOnce,
  ...rest
}: SelectProps<Value>): ReactElement {
  return (
    <span className={`relative block min-w-0 ${className}`}>
      <select
        {...rest}
        className={`appearance-none truncate pr-8 ${look}`}
        value={String(value)}
        onKeyDown={(event) => {
          const { currentTarget: menu, key, ctrlKey, metaKey, altKey } = event;
          const wouldAct = BROWSING.test(key) ? actsAtOnce || !menu.form : actsAtOnce && LETTER.test(key);
          if (!wouldAct || ctrlKey || metaKey || altKey) return;
          // Safari has no such call, and opens the menu by itself.
          if (!menu.showPicker) return;
          event.preventDefault();
          menu.showPicker();
        }}
        onChange={(event) => {
          const chosen = choices[event.target.selectedIndex];
          if (chosen) onChange(chosen.value);
        }}
      >
        {choices.map((choice) => (
          <option key={String(choice.value)} value={String(choice.value)}>
            {choice.label}
          </option>
        ))}
      </select>
      <ChevronDown
        size={16}
        className="pointer-events-none absolute top-1/2 right-2.5 -translate-y-1/2 text-muted"
      />
    </span>
  );
}

interface SegmentsProps<Value> {
  label: string;
  value: Value;
  choices: readonly Choice<Value>[];
  onChange: (value: Value) => void;
  className?: string;
}

/** A few choices, all in view and each one tap away. */
export function Segments<Value>({
  label,
  value,
  choices,
  onChange,
  className = '',
}: SegmentsProps<Value>): ReactElement {
  return (
    <div role="group" aria-label={label} className={`flex rounded-xl bg-page ${className}`}>
      {choices.map((choice) => (
        <button
          key={String(choice.value)}
          type="button"
          aria-pressed={choice.value === value}
          onClick={() => choice.value !== value && onChange(choice.value)}
          className="min-h-11 min-w-11 flex-auto rounded-xl px-2 text-sm font-medium whitespace-nowrap text-muted aria-pressed:bg-accent/15 aria-pressed:text-accent aria-pressed:inset-ring aria-pressed:inset-ring-accent/50"
        >
          {choice.label}
        </button>
      ))}
    </div>
  );
}
