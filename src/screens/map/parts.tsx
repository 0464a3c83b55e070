import type { ButtonHTMLAttributes, ReactElement } from 'react';
import type { Point } from '../../geometry/points';
import { draftOf } from '../../ui/use-draft';
import { AmountField } from '../shared/AmountField';

/** A line of a list that is one button: a name, and a note opposite or under it. */
export function RowButton({
  name,
  note,
  stacked,
  ...button
}: {
  name: string;
  note: string;
  stacked?: boolean;
} & ButtonHTMLAttributes<HTMLButtonElement>): ReactElement {
  return (
    <button
      type="button"
      aria-label={name}
      aria-description={note}
      className={`min-h-11 w-full border-t text-left text-sm ${stacked ? 'py-1 *:block *:truncate' : 'flex items-center justify-between gap-2 py-1.5'}`}
      {...button}
    >
      <span className="truncate font-medium">{name}</span>{' '}
      <span
        className={`text-small text-muted ${stacked ? '' : 'line-clamp-2 max-w-3/5 shrink-0 text-right'}`}
      >
        {note}
      </span>
    </button>
  );
}

export function PointFields({
  name,
  value,
  onChange,
}: {
  name: string;
  value: Point;
  onChange: (point: Point) => void;
}): ReactElement {
  const { bind } = draftOf(value, onChange, `${name}.`);
  return (
    <div className="grid grid-cols-2 gap-2">
      <AmountField measure="miles" label="East" kind="signed" {...bind('x')} />
      <AmountField measure="miles" label="North" kind="signed" {...bind('y')} />
    </div>
  );
}
