import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CommandOf } from '../../rules/play/command-list';
import { Button } from '../../ui/Button';
import { draftOf } from '../../ui/use-draft';
import { PassageFields, PASSAGES, usualPassage } from './PassageFields';
import { AddRow, SelectField } from '../../ui/fields';
import { AmountField } from '../shared/AmountField';

export type Leg = CommandOf<'typeLegs'>['legs'][number];

export const TERRAINS = [
  { value: 'road', label: 'Road' },
  { value: 'tundra', label: 'Tundra' },
  { value: 'mountain', label: 'Mountain' },
] as const;

export const NEW_LEG: Leg = { miles: NaN, terrain: 'tundra' };

const WAYS = [...TERRAINS, ...PASSAGES];

function goingBy({ miles, terrain, passage }: Leg, way: (typeof WAYS)[number]['value']): Leg {
  if (way === 'road' || way === 'tundra' || way === 'mountain') return { miles, terrain: way };
  return { miles, terrain, passage: usualPassage(way, passage?.fareCp) };
}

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
        const changeLeg = (next: Leg): void => onChange(legs.with(index, next));
        const { bind } = draftOf(leg, changeLeg, `legs.${index}.`);
        return (
          <div key={index} className="grid grid-cols-[1fr_1fr_auto] items-start gap-2">
            <AmountField measure="miles" label={`Leg ${index + 1}`} kind="decimal" {...bind('miles')} />
            <SelectField
              label={`Leg ${index + 1}, terrain`}
              choices={WAYS}
              name={`legs.${index}.terrain`}
              value={leg.passage?.by ?? leg.terrain}
              onChange={(way) => changeLeg(goingBy(leg, way))}
            />
            <Button
              label={`Remove leg ${index + 1}`}
              text=""
              icon={X}
              className="mt-5.5"
              disabled={legs.length === 1}
              onClick={() => onChange(legs.toSpliced(index, 1))}
            />
            {leg.passage && (
              <PassageFields index={index} value={leg.passage} onChange={bind('passage').onChange} />
            )}
          </div>
        );
      })}
      <AddRow label="Add a leg" onAdd={() => onChange([...legs, NEW_LEG])} />
    </div>
  );
}
