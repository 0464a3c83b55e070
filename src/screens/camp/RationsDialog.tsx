import type { ReactElement } from 'react';
import { run } from '../../app/engine';
import { useView } from '../../app/store';
import { Dialog, DialogBody } from '../../ui/Dialog';
import { CheckField } from '../../ui/fields';
import { Segments } from '../../ui/Select';

const RATIONS = [
  { value: 'full', label: 'Full' },
  { value: 'half', label: 'Half' },
  { value: 'none', label: 'None' },
] as const;

export default function RationsDialog(): ReactElement {
  const { rations, eatRealFood, withoutWater } = useView('camp').meal;
  const [first] = rations ?? [];
  const everyone = {
    id: null,
    name: 'Everyone',
    ration: rations?.every(({ ration }) => ration === first?.ration) ? first?.ration : undefined,
  };
  return (
    <Dialog title="Food and water" width="narrow">
      <DialogBody>
        {rations &&
          [everyone, ...rations].map(({ id, name, ration }) => (
            <div key={id} className="flex items-center justify-between gap-3">
              <span className={`truncate ${id ? '' : 'font-semibold'}`}>{name}</span>
              <Segments
                label={`${name}’s rations`}
                className="w-48 shrink-0"
                value={ration}
                choices={RATIONS}
                onChange={(chosen) => chosen && void run({ type: 'setRations', member: id, ration: chosen })}
              />
            </div>
          ))}
        {eatRealFood !== null && (
          <CheckField
            label="Eat real food, while there is any, in place of a roll"
            value={eatRealFood}
            onChange={(eat) => void run({ type: 'eatRealFood', eat })}
          />
        )}
        <CheckField
          label="No water, and no snow to melt"
          value={withoutWater}
          onChange={(dry) => void run({ type: 'setWater', withoutWater: dry })}
        />
      </DialogBody>
    </Dialog>
  );
}
