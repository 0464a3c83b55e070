import type { ReactElement } from 'react';
import type { CommandOf } from '../../rules/play/command-list';
import type { QueryResult } from '../../views/queries';
import { draftOf } from '../../ui/use-draft';
import { PriceField } from '../shared/PriceField';
import { CheckField, Fieldset, NumberField, TextField, unlessEmpty } from '../../ui/fields';
import { useUnits } from '../../app/store';
import { nameIn, storedName } from '../../text/ware-names';
import { AmountField } from '../shared/AmountField';

export type Ware = CommandOf<'addItem'>['ware'];

export const BLANK_WARE: Ware = {
  name: '',
  pounds: 1,
  priceCp: 0,
  cubicFeet: null,
  countsAs: [],
  warmthBonus: 0,
};

export function WareFields({
  value: ware,
  onChange,
  uses,
}: {
  value: Ware;
  onChange: (ware: Ware) => void;
  uses: QueryResult<'wares'>['uses'];
}): ReactElement {
  const units = useUnits();
  const { bind, change } = draftOf(ware, onChange, 'ware.');
  return (
    <>
      <TextField
        label="Name"
        first
        {...bind('name')}
        value={nameIn(units, ware.name)}
        onChange={(name) => change({ name: storedName(units, name) })}
      />
      <div className="grid grid-cols-2 gap-2 @lg:grid-cols-4">
        <AmountField measure="pounds" label="Weight of one" kind="decimal" {...bind('pounds')} />
        <PriceField label="Price, gp" {...bind('priceCp')} />
        <AmountField
          measure="cubicFeet"
          label="Volume"
          name="ware.cubicFeet"
          kind="decimal"
          placeholder="Optional"
          value={ware.cubicFeet ?? NaN}
          onChange={(feet) => change({ cubicFeet: unlessEmpty(feet) })}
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
