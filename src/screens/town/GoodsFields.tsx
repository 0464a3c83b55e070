import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import type { CommandOf } from '../../rules/play/command-list';
import { Button } from '../../ui/Button';
import { draftOf } from '../../ui/use-draft';
import { BLANK_WARE } from '../gear/WareFields';
import { PriceField } from '../shared/PriceField';
import { AddRow, Fieldset, NumberField, SelectField, TextField } from '../../ui/fields';
import { AmountField } from '../shared/AmountField';
import { useUnits } from '../../app/store';
import { nameIn } from '../../text/ware-names';

export type Lot = CommandOf<'placeOrder'>['goods'][number];
type Ware = Lot['ware'];

interface LotProps {
  lot: Lot;
  label: string;
  path: string;
  catalogue: Ware[];
  onChange: (lot: Lot | null) => void;
}

function LotFields({ lot, label, path, catalogue, onChange }: LotProps): ReactElement {
  const units = useUnits();
  const { bind, change } = draftOf(lot, onChange, `${path}.`);
  const ware = draftOf(lot.ware, (next) => change({ ware: next }), `${path}.ware.`);
  // By more than its name, or typing a custom name would turn it into the catalogue's ware halfway.
  const index = catalogue.findIndex(
    ({ name, pounds, priceCp }) =>
      name === lot.ware.name && pounds === lot.ware.pounds && priceCp === lot.ware.priceCp,
  );
  return (
    <div className="grid grid-cols-[1fr_5rem_auto] items-start gap-2">
      <SelectField
        label={label}
        hideLabel
        choices={[
          ...catalogue.map(({ name }, value) => ({ value, label: nameIn(units, name) })),
          { value: -1, label: 'Something else' },
        ]}
        value={index}
        onChange={(chosen) => change({ ware: catalogue[chosen] ?? BLANK_WARE })}
      />
      <NumberField label={`${label}: how many`} hideLabel {...bind('count')} />
      <Button label={`Remove ${label.toLowerCase()}`} text="" icon={X} onClick={() => onChange(null)} />
      {index < 0 && (
        <div className="col-span-3 grid grid-cols-[2fr_1fr_1fr] gap-2 border-l-2 pl-2">
          <TextField label="What it is" {...ware.bind('name')} />
          <AmountField measure="pounds" label="Each" kind="decimal" {...ware.bind('pounds')} />
          <PriceField label="gp each" {...ware.bind('priceCp')} />
        </div>
      )}
    </div>
  );
}

export function GoodsFields({
  legend,
  name,
  value: goods,
  onChange,
}: {
  legend: string;
  name: string;
  value: Lot[];
  onChange: (goods: Lot[]) => void;
}): ReactElement | undefined {
  const catalogue = useQuery('wares')?.catalogue.map(({ ware }) => ware);
  return (
    catalogue && (
      <Fieldset legend={legend} className="space-y-2">
        {goods.map((lot, index) => (
          <LotFields
            key={index}
            lot={lot}
            label={`Item ${index + 1}`}
            path={`${name}.${index}`}
            catalogue={catalogue}
            onChange={(next) => onChange(next ? goods.with(index, next) : goods.toSpliced(index, 1))}
          />
        ))}
        <AddRow
          label="Add an item"
          onAdd={() => onChange([...goods, { ware: catalogue[0] ?? BLANK_WARE, count: 1 }])}
        />
      </Fieldset>
    )
  );
}
