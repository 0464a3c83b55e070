import type { ButtonHTMLAttributes, ReactElement } from 'react';
import type { Point } from '../../geometry/points';
import { NumberField } from '../../ui/fields';
import { draftOf } from '../../ui/use-draft';

/** A line of a list that is one button: a name, and a note opposite it. */
export function RowButton({
  name,
  note,
  ...button
}: { name: string; note: string } & ButtonHTMLAttributes<HTMLButtonElement>): ReactElement {
  return (
    <button
      type="button"
      aria-label={name}
      aria-description={note}
      className="flex min-h-11 w-full items-center justify-between gap-2 border-t py-1.5 text-left text-sm"
      {...button}
    >
      <span className="truncate font-medium">{name}</span>{' '}
      <span className="line-clamp-2 max-w-3/5 shrink-0 text-right text-[13px] text-muted">{note}</span>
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
      <NumberField label="Miles east" kind="signed" {...bind('x')} />
      <NumberField label="Miles north" kind="signed" {...bind('y')} />
    </div>
  );
}
