import { createContext, useContext, useId, type ReactElement, type ReactNode } from 'react';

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

export function Field({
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
      <label htmlFor={id} className={hideLabel ? 'sr-only' : 'mb-1 block truncate text-small text-muted'}>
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
        <p id={`${id}-fault`} role="alert" className="mt-1 text-small text-bad">
          {message}
        </p>
      )}
    </div>
  );
}

export type Holding<Value> = FieldProps & { value: Value; onChange: (value: Value) => void };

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
