import { useState, type ReactElement } from 'react';
import { numberIn } from '../../text/numbers';
import { Field, type Holding } from './Field';

const KEYPADS = { whole: 'numeric', decimal: 'decimal', signed: 'decimal' } as const;
const STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/** The text as it was typed, however its owner rounds it, until something else changes the value. */
function useTyped(value: number): [string | null, (text: string | null) => void] {
  const [typed, setTyped] = useState<{ text: string; became?: number } | null>(null);
  if (typed && typed.became === undefined) setTyped({ ...typed, became: value });
  else if (typed && !Object.is(typed.became, value)) setTyped(null);
  return [typed?.text ?? null, (text) => setTyped(text === null ? null : { text })];
}

/** Phones' number pads have no minus key, so a touch screen gets this one while the field has the focus, which it leaves there. */
function SignKey({ label, onTap }: { label: string; onTap: () => void }): ReactElement {
  return (
    <button
      type="button"
      tabIndex={-1}
      data-repeats
      className="absolute inset-y-0 right-0 z-1 hidden w-11 rounded-xl border border-accent bg-card text-lg text-accent pointer-coarse:group-focus-within/signed:block @max-[7rem]:right-[calc(100%+0.25rem)]"
      onMouseDown={(event) => event.preventDefault()}
      onClick={onTap}
    >
      <span aria-hidden>±</span>
      <span className="sr-only">Plus or minus: {label}</span>
    </button>
  );
}

/** How a field's text stands for its value. */
export interface Notation {
  read: (text: string) => number;
  show: (value: number) => number;
}

const PLAIN: Notation = { read: numberIn, show: (value) => value };

export type NumberProps = Holding<number> & { placeholder?: string; kind?: keyof typeof KEYPADS };

/** NaN stands for an empty field, or one that holds no number. */
export function NumberField({
  value,
  onChange,
  placeholder,
  kind = 'whole',
  notation: { read, show } = PLAIN,
  ...field
}: NumberProps & { notation?: Notation }): ReactElement {
  const [typed, setTyped] = useTyped(value);
  const isEmpty = Number.isNaN(value);
  const text = typed ?? (isEmpty ? '' : String(show(value)));
  const isUnreadable = text.trim() !== '' && Number.isNaN(read(text));
  function type(next: string): void {
    setTyped(next);
    onChange(read(next));
  }
  return (
    <Field {...field}>
      {(wiring) => (
        <div className={kind === 'signed' ? 'group/signed @container relative min-w-0' : 'contents'}>
          <input
            {...wiring}
            // A number input would drop the keys that it does not know, so that 1,5 became 15.
            type="text"
            role="spinbutton"
            aria-valuenow={isEmpty ? undefined : show(value)}
            data-unreadable={isUnreadable ? '' : undefined}
            inputMode={KEYPADS[kind]}
            autoComplete="off"
            placeholder={placeholder}
            className="control tabular-nums data-unreadable:not-focus:border-bad"
            value={text}
            onFocus={(event) => event.target.select()}
            onBlur={() => isUnreadable || setTyped(null)}
            // WebKit would put the caret where the click fell, after the focus has selected the number.
            onMouseDown={(event) => {
              if (event.currentTarget === document.activeElement) return;
              event.preventDefault();
              event.currentTarget.focus();
            }}
            onKeyDown={(event) => {
              const step = STEPS[event.key];
              if (!step) return;
              event.preventDefault();
              onChange(read(((show(value) || 0) + step).toFixed(6)));
            }}
            onChange={({ target }) => type(target.value)}
          />
          {kind === 'signed' && (
            <SignKey
              label={field.label}
              onTap={() =>
                type(/^\s*[-−]/.test(text) ? text.replace(/[-−]/, '') : `-${text.replace('+', '')}`)
              }
            />
          )}
        </div>
      )}
    </Field>
  );
}

/** An empty NumberField holds NaN. */
export function unlessEmpty(value: number): number | null {
  return Number.isNaN(value) ? null : value;
}
