import type { ReactElement } from 'react';
import type { QueryResult } from '../../views/queries';
import { ABILITY_NAMES } from '../../text/ability-names';
import { draftOf } from '../../ui/use-draft';
import { NumberField } from '../../ui/fields';

export type Sheet = QueryResult<'memberSheet'>['sheet'];

export const COLD_PROTECTIONS = [
  { value: 'none', label: 'None' },
  { value: 'cold-resistance', label: 'Resistance' },
  { value: 'cold-immunity', label: 'Immunity' },
] as const;

export const DRIVING = [
  { value: 0, label: 'Untrained' },
  { value: 1, label: 'Proficient' },
  { value: 2, label: 'Expertise' },
] as const;

export const HIT_DICE = ([4, 6, 8, 10, 12, 20] as const).map((sides) => ({
  value: sides,
  label: `d${sides}`,
}));

export const PROFICIENCIES = [
  { value: 0, label: 'Untrained' },
  { value: 0.5, label: 'Half' },
  { value: 1, label: 'Proficient' },
  { value: 2, label: 'Expertise' },
] as const;

export function ScoreFields({
  name,
  value,
  onChange,
}: {
  name: string;
  value: Sheet['scores'];
  onChange: (scores: Sheet['scores']) => void;
}): ReactElement {
  const { bind } = draftOf(value, onChange, `${name}.`);
  return (
    <div className="grid grid-cols-3 gap-2 @lg:grid-cols-6">
      {Object.entries(ABILITY_NAMES).map(([ability, label]) => (
        <NumberField key={ability} label={label} {...bind(ability as keyof Sheet['scores'])} />
      ))}
    </div>
  );
}
