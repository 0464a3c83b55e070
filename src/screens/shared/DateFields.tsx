import type { ReactElement } from 'react';
import { NumberField, SelectField } from '../../ui/fields';
import { draftOf } from '../../ui/use-draft';
import type { DateFields as Typed, MonthChoice } from '../../views/clock';

interface Props {
  name: string;
  value: Typed;
  months: MonthChoice[];
  onChange: (date: Typed) => void;
}

/** Cells for a grid of two columns, to follow the field for the time. */
export function DateFields({ name, value, months, onChange }: Props): ReactElement {
  const { bind } = draftOf(value, onChange, `${name}.`);
  if (value.calendar === 'days') return <NumberField label="Day" {...bind('day')} />;
  return (
    <>
      {!months.some((month) => month.festival && month.value === value.month) && (
        <NumberField label="Day" {...bind('day')} />
      )}
      <SelectField label="Month" choices={months} className="col-start-1" {...bind('month')} />
      <NumberField label="Year" {...bind('year')} />
    </>
  );
}
