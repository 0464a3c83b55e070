import type { ReactElement } from 'react';
import type { CommandOf } from '../../rules/play/command-list';
import { draftOf } from '../../ui/use-draft';
import { PriceField } from '../shared/PriceField';
import { AmountField } from '../shared/AmountField';
import { CheckField, SelectField } from '../../ui/fields/plain';
import { usePartyWord } from '../shared/use-party-word';

type Passage = NonNullable<CommandOf<'typeLegs'>['legs'][number]['passage']>;

export const PASSAGES = [
  { value: 'ferry', label: 'By ferry' },
  { value: 'boat', label: 'By boat' },
  { value: 'caravan', label: 'By caravan' },
  { value: 'portal', label: 'By portal' },
] as const;

const SPEED_OR_TIME = [
  { value: 'mph', label: 'Speed' },
  { value: 'hours', label: 'Duration' },
] as const;

const USUAL_MPH = { ferry: 1, boat: 1.5, caravan: 2 };

export function usualPassage(by: Passage['by'], fareCp = 0): Passage {
  return by === 'portal'
    ? { by, fareCp, mph: null, hours: 0, sheltered: true }
    : { by, fareCp, mph: USUAL_MPH[by], hours: null, sheltered: false };
}

export function PassageFields({
  index,
  value: passage,
  onChange,
}: {
  index: number;
  value: Passage;
  onChange: (passage: Passage) => void;
}): ReactElement {
  const party = usePartyWord();
  const { bind, change } = draftOf(passage, onChange, `legs.${index}.passage.`);
  const timing = passage.hours === null ? 'mph' : 'hours';
  return (
    <div
      role="group"
      aria-label={`Leg ${index + 1}, passage`}
      className="col-span-full grid grid-cols-2 items-start gap-x-2 gap-y-1 border-l-2 border-accent/40 pl-3"
    >
      <SelectField
        label="Timed by"
        choices={SPEED_OR_TIME}
        value={timing}
        onChange={(next) => change({ mph: null, hours: null, [next]: NaN })}
      />
      <AmountField
        key={timing}
        measure={timing === 'mph' ? timing : undefined}
        label={timing === 'mph' ? 'Speed' : 'Hours'}
        kind="decimal"
        {...bind(timing)}
        value={passage[timing] ?? NaN}
      />
      <PriceField label={`The ${party}’s fare, gp`} {...bind('fareCp')} />
      <CheckField label="Sheltered" className="mt-5.5" {...bind('sheltered')} />
    </div>
  );
}
