import { Minus, Plus } from 'lucide-react';
import {
  createContext,
  useContext,
  startTransition,
  useId,
  useOptimistic,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { flushSync } from 'react-dom';
import { Button } from './Button';
import { numberIn } from '../text/numbers';
import { Select, type SelectProps } from './Select';

/** Why the form was refused, for the field of that name to show. */
export const FaultContext = createContext<{ field: string | null; message: string } | null>(null);

interface FieldProps {
  label: string;
  /** The field's dotted path in the command, which is how a refusal finds it. */
  name?: string;
  /** For a field whose row or column already says what it is. */
  hideLabel?: boolean;
  /** Takes the focus when its dialog opens. */
  first?: boolean;
  className?: string;
}

interface Wiring {
  id: string;
  name: string | undefined;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
  'data-first': '' | undefined;
}

function Field({
  label,
  name,
  hideLabel,
  first,
  className = '',
  children,
}: FieldProps & { children: (wiring: Wiring) => ReactNode }): ReactElement {
  const id = useId();
  const fault = useContext(FaultContext);
  const message = name !== undefined && fault?.field === name ? fault.message : null;
  return (
    <div className={`relative min-w-0 ${className}`}>
      <label htmlFor={id} className={hideLabel ? 'sr-only' : 'mb-1 block truncate text-[13px] text-muted'}>
        {label}
      </label>
      {children({
        id,
        name,
        'aria-invalid': !!message,
        'aria-describedby': message ? `${id}-fault` : undefined,
        'data-first': first ? '' : undefined,
      })}
      {message && (
        <p id={`${id}-fault`} role="alert" className="mt-1 text-[13px] text-bad">
          {message}
        </p>
      )}
    </div>
  );
}

type Holding<Value> = FieldProps & { value: Value; onChange: (value: Value) => void };

export function TextField({
  value,
  onChange,
  placeholder,
  lines,
  type = 'text',
  ...field
}: Holding<string> & { placeholder?: string; lines?: number; type?: 'text' | 'search' }): ReactElement {
  const shared = { value, placeholder, dir: 'auto', autoComplete: 'off' };
  return (
    <Field {...field}>
      {(wiring) =>
        lines ? (
          <textarea
            {...wiring}
            {...shared}
            rows={lines}
            className="control block py-2"
            onChange={(event) => onChange(event.target.value)}
          />
        ) : (
          <input
            {...wiring}
            {...shared}
            type={type}
            className="control"
            onChange={(event) => onChange(event.target.value)}
          />
        )
      }
    </Field>
  );
}

/** Phones' number pads have no minus key. */
const KEYPADS = { whole: 'numeric', decimal: 'decimal', signed: undefined } as const;
const STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/** The text as it was typed, however its owner rounds it, until something else changes the value. */
function useTyped(value: number): [string | null, (text: string | null) => void] {
  const [typed, setTyped] = useState<{ text: string; became?: number } | null>(null);
  if (typed && typed.became === undefined) setTyped({ ...typed, became: value });
  else if (typed && !Object.is(typed.became, value)) setTyped(null);
  return [typed?.text ?? null, (text) => setTyped(text === null ? null : { text })];
}

/** NaN stands for an empty field, or one that holds no number. */
export function NumberField({
  value,
  onChange,
  placeholder,
  kind = 'whole',
  ...field
}: Holding<number> & { placeholder?: string; kind?: keyof typeof KEYPADS }): ReactElement {
  const [typed, setTyped] = useTyped(value);
  const isEmpty = Number.isNaN(value);
  const text = typed ?? (isEmpty ? '' : String(value));
  const isUnreadable = text.trim() !== '' && Number.isNaN(numberIn(text));
  return (
    <Field {...field}>
      {(wiring) => (
        <input
          {...wiring}
          // A number input would drop the keys that it does not know, so that 1,5 became 15.
          type="text"
          role="spinbutton"
          aria-valuenow={isEmpty ? undefined : value}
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
            onChange(Number(((value || 0) + step).toFixed(6)));
          }}
          onChange={({ target }) => {
            setTyped(target.value);
            onChange(numberIn(target.value));
          }}
        />
      )}
    </Field>
  );
}

/** In minutes after midnight. */
export function TimeField({ value, onChange, ...field }: Holding<number>): ReactElement {
  const text = Number.isNaN(value) ? '' : new Date(value * 60_000).toISOString().slice(11, 16);
  return (
    <Field {...field}>
      {(wiring) => (
        <input
          {...wiring}
          type="time"
          className="control"
          value={text}
          onChange={(event) => onChange(event.target.valueAsNumber / 60_000)}
        />
      )}
    </Field>
  );
}

export function SelectField<Value>({
  value,
  onChange,
  choices,
  actsAtOnce,
  ...field
}: Holding<Value> & Pick<SelectProps<Value>, 'choices' | 'actsAtOnce'>): ReactElement {
  return (
    <Field {...field}>
      {(wiring) => (
        <Select {...wiring} value={value} choices={choices} actsAtOnce={actsAtOnce} onChange={onChange} />
      )}
    </Field>
  );
}

export function CheckField({ label, value, onChange, className = '' }: Holding<boolean>): ReactElement {
  return (
    <label className={`flex min-h-11 cursor-pointer items-center gap-2.5 ${className}`}>
      <input
        type="checkbox"
        className="size-5 shrink-0 accent-accent"
        checked={value}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span className="line-clamp-4">{label}</span>
    </label>
  );
}

/** If `onChange` gives a promise, a tap that is made before it settles counts on from the last one. */
export function Stepper({
  label,
  value,
  onChange,
  min = 0,
  max,
  text = String(value),
}: Holding<number> & { min?: number; max: number; text?: string }): ReactElement {
  const [asked, setAsked] = useOptimistic(value);
  function step(by: 1 | -1): void {
    const changing: unknown = onChange(asked + by);
    startTransition(async () => {
      setAsked(asked + by);
      await changing;
    });
  }
  return (
    <div role="group" aria-label={label} className="flex shrink-0 items-center">
      <Button
        label={`${label}: less`}
        text=""
        icon={Minus}
        disabled={asked <= min}
        data-repeats
        onClick={() => step(-1)}
      />
      <span
        aria-live="polite"
        className="min-w-9 px-2 text-center font-semibold whitespace-nowrap tabular-nums"
      >
        {text}
      </span>
      <Button
        label={`${label}: more`}
        text=""
        icon={Plus}
        disabled={asked >= max}
        data-repeats
        onClick={() => step(1)}
      />
    </div>
  );
}

/** Goes straight after a list of rows, and takes the focus to the one that it adds. */
export function AddRow({
  onAdd,
  ...button
}: {
  label: string;
  disabled?: boolean;
  onAdd: () => void;
}): ReactElement {
  return (
    <Button
      {...button}
      icon={Plus}
      look="quiet"
      onClick={({ currentTarget }) => {
        flushSync(onAdd);
        currentTarget.previousElementSibling?.querySelector<HTMLElement>('input, select')?.focus();
      }}
    />
  );
}

export function Fieldset({
  legend,
  className = '',
  children,
}: {
  legend: string;
  className?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 max-w-full truncate font-semibold">{legend}</legend>
      <div className={className}>{children}</div>
    </fieldset>
  );
}

/** An empty NumberField holds NaN. */
export function unlessEmpty(value: number): number | null {
  return Number.isNaN(value) ? null : value;
}
