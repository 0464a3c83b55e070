import type { ReactElement } from 'react';
import { run } from '../../app/engine';
import { useView } from '../../app/store';
import { Card } from '../../ui/Card';
import { SelectField } from '../../ui/fields';

export function UnitsCard(): ReactElement {
  const { chosen, choices } = useView('rules').units;
  return (
    <Card title="Units">
      <div className="mt-2 grid gap-2 @md:grid-cols-2">
        <SelectField
          label="Your units"
          choices={choices}
          value={chosen.dm}
          onChange={(dm) => void run({ type: 'setUnits', dm })}
        />
        <SelectField
          label="The players’ units"
          choices={[{ value: null, label: 'The same as yours' }, ...choices]}
          value={chosen.players}
          onChange={(players) => void run({ type: 'setUnits', players })}
        />
      </div>
      <p className="mt-2 text-small text-muted">
        This changes only how amounts are shown. Any field takes either kind, if you type the unit after the
        number.
      </p>
    </Card>
  );
}
