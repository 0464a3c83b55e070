import type { ReactElement } from 'react';
import { useView } from '../../app/store';
import type { Conduct } from '../../forecast/plan';
import { CheckField, SelectField, Stepper } from '../../ui/fields';
import { draftOf } from '../../ui/use-draft';

export function StepperRow(props: Parameters<typeof Stepper>[0]): ReactElement {
  return (
    <div className="flex items-center justify-between gap-2">
      <span aria-hidden>{props.label}</span>
      <Stepper {...props} />
    </div>
  );
}

export function ConductFields({
  value,
  onChange,
  hasDogs,
}: {
  value: Conduct;
  onChange: (conduct: Conduct) => void;
  hasDogs: boolean;
}): ReactElement {
  const { choices } = useView('plan');
  const { bind } = draftOf(value, onChange, 'conduct.');
  return (
    <div className="grid gap-x-4 gap-y-2 @lg:grid-cols-2">
      <div>
        <StepperRow label="Hours a day" min={1} max={16} {...bind('hours')} />
        {hasDogs && <CheckField label="Push the dogs on with no rest" {...bind('pushDogs')} />}
        <CheckField label="Sit out blizzards" {...bind('sitOutBlizzards')} />
        <CheckField label="Set out even in a storm" {...bind('pressOn')} />
        <CheckField label="Stop to dry anyone who is wet" {...bind('dryOut')} />
        <CheckField label="Always stabilise the fallen" {...bind('stabilise')} />
      </div>
      <div className="space-y-2">
        <SelectField label="In a blizzard" choices={choices.formation} {...bind('formation')} />
        <SelectField label="In camp" choices={choices.job} {...bind('job')} />
        <SelectField label="Fire" choices={choices.fire} {...bind('fire')} />
      </div>
    </div>
  );
}
