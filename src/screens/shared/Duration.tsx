import { useState, type ReactElement } from 'react';
import { NumberField } from '../../ui/fields';

interface Props {
  /** The field that a refusal of the whole duration points at. */
  name: string;
  initial: number;
  onChange: (minutes: number) => void;
}

export function DurationFields({ name, initial, onChange }: Props): ReactElement {
  const [[hours, minutes], setParts] = useState([Math.floor(initial / 60), initial % 60]);
  function change(newHours: number, newMinutes: number): void {
    setParts([newHours, newMinutes]);
    onChange(Math.round((newHours || 0) * 60 + (newMinutes || 0)));
  }
  return (
    <div className="grid grid-cols-2 gap-3">
      <NumberField
        label="Hours"
        name={name}
        kind="decimal"
        value={hours}
        onChange={(value) => change(value, minutes)}
      />
      <NumberField label="Minutes" value={minutes} onChange={(value) => change(hours, value)} />
    </div>
  );
}
