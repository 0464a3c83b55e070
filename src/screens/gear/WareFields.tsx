import type { ReactElement } from 'react';
import type { CommandOf } from '../../engine/commands';
import type { QueryResult } from '../../engine/queries';
import { CheckField, Fieldset, NumberField, TextField } from '../../ui/fields';
import { draftOf } from '../../ui/use-draft';

export type Ware = CommandOf<'addItem'>['ware'];

export function WareFields({
  value: ware,
  onChange,
  uses,
}: {
  value: Ware;
  onChange: (ware: Ware) => void;
  uses: QueryResult<'wares'>['uses'];
}): ReactElement {
  const { bind, change } = draftOf(ware, onChange, 'ware.');
  return (
    <>
      <TextField label="Name" first {...bind('name')} />
      <div className="grid grid-cols-2 gap-2 @lg:grid-cols-4">
        <NumberField label="Weight of one, lb" kind="decimal" {...bind('pounds')} />
        <NumberField
          label="Price, gp"
          name="ware.priceCp"
          kind="decimal"
          value={ware.priceCp / 100}
          onChange={(gp) => change({ priceCp: Math.round(gp * 100) })}
        />
        <NumberField
          label="Cubic feet"
          name="ware.cubicFeet"
          kind="decimal"
          placeholder="Optional"
          value={ware.cubicFeet ?? NaN}
          onChange={(feet) => change({ cubicFeet: Number.isNaN(feet) ? null : feet })}
        />
        <NumberField label="Warmth bonus" {...bind('warmthBonus')} />
      </div>
      <Fieldset legend="Counts as" className="grid grid-cols-2 gap-x-2 text-sm @lg:grid-cols-3">
        {uses.map(({ value: use, label }) => (
          <CheckField
            key={use}
            label={label}
            value={ware.countsAs.includes(use)}
            onChange={(on) =>
              change({
                countsAs: on ? [...ware.countsAs, use] : ware.countsAs.filter((other) => other !== use),
              })
            }
          />
        ))}
      </Fieldset>
    </>
  );
}
