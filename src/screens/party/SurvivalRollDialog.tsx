import { useState, type ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import { CheckField, Fieldset } from '../../ui/fields';
import { CommandDialog } from '../shared/CommandDialog';

export default function SurvivalRollDialog(): ReactElement | undefined {
  const rollers = useQuery('survivalRollForm');
  const [excused, setExcused] = useState<string[]>([]);
  if (!rollers) return undefined;
  const members = rollers.map(({ value }) => value).filter((id) => !excused.includes(id));
  return (
    <CommandDialog
      title="Call for Survival Dice"
      width="narrow"
      submit="Roll"
      command={{ type: 'rollSurvivalDice', members }}
    >
      <Fieldset legend="Who rolls?">
        {rollers.map(({ value: id, label }) => (
          <CheckField
            key={id}
            label={label}
            value={members.includes(id)}
            onChange={(rolls) => setExcused(rolls ? excused.filter((one) => one !== id) : [...excused, id])}
          />
        ))}
      </Fieldset>
    </CommandDialog>
  );
}
