import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CommandOf } from '../../rules/play/command-list';
import { Button } from '../../ui/Button';
import { AddRow, NumberField, SelectField } from '../../ui/fields';
import { draftOf } from '../../ui/use-draft';

export type Leg = CommandOf<'typeLegs'>['legs'][number];

export const TERRAINS = [
  { value: 'road', label: 'Road' },
  { value: 'tundra', label: 'Tundra' },
  { value: 'mountain', label: 'Mountain' },
] as const;

export const NEW_LEG: Leg = { miles: NaN, terrain: 'tundra' };

export function LegFields({
  value: legs,
  onChange,
}: {
  value: Leg[];
  onChange: (legs: Leg[]) => void;
}): ReactElement {
  return (
    <div role="group" aria-label="Legs" className="space-y-2">
      {legs.map((leg, index) => {
        const { bind } = draftOf(leg, (next) => onChange(legs.with(index, next)), `legs.${index}.`);
        return (
          <div key={index} className="grid grid-cols-[1fr_1fr_auto] items-start gap-2">
            <NumberField label={`Leg ${index + 1}, miles`} kind="decimal" {...bind('miles')} />
            <SelectField label={`Leg ${index + 1}, terrain`} choices={TERRAINS} {...bind('terrain')} />
            <Button
              label={`Remove leg ${index + 1}`}
              text=""
              icon={X}
              className="mt-[22px]"
              disabled={legs.length === 1}
              onClick={() => onChange(legs.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      <AddRow label="Add a leg" onAdd={() => onChange([...legs, NEW_LEG])} />
    </div>
  );
}
