import type { ReactElement } from 'react';
import { Select, type SelectProps } from '../Select';
import { Field, type Holding } from './Field';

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
