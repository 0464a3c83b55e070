import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import type { CommandOf } from '../../rules/play/command-list';
import type { Option } from '../../views/parts';
import { Button } from '../../ui/Button';
import { draftOf } from '../../ui/use-draft';
import { BLANK_WARE } from '../gear/WareFields';
import { NumberField, SelectField, TextField } from '../../ui/fields';
import { AmountField } from './AmountField';

export type Loot = NonNullable<CommandOf<'afterFight'>['loot']>;

const OTHER = -1;

export function LootFields({
  holders,
  value: loot,
  onChange,
}: {
  holders: Option[];
  value: Loot;
  onChange: (loot: Loot) => void;
}): ReactElement {
  const catalogue = useQuery('wares')?.catalogue ?? [];
  function add(chosen: number | null): void {
    const ware = catalogue[chosen ?? OTHER]?.ware ?? BLANK_WARE;
    onChange([...loot, { ware, count: 1, holder: holders[0]?.value ?? '' }]);
  }
  return (
    <>
      {loot.map((find, index) => {
        const row = draftOf(find, (next) => onChange(loot.with(index, next)), `loot.${index}.`);
        const ware = draftOf(find.ware, row.bind('ware').onChange, `loot.${index}.ware.`);
        return (
          <div
            key={index}
            role="group"
            aria-label={`Loot ${index + 1}`}
            className="grid grid-cols-[4.5rem_4.5rem_1fr_auto] items-end gap-2 @xl:grid-cols-[1fr_5rem_5rem_9rem_auto]"
          >
            <TextField label="Found" className="col-span-full @xl:col-span-1" {...ware.bind('name')} />
            <NumberField label="Number" kind="decimal" {...row.bind('count')} />
            <AmountField measure="pounds" label="Each" kind="decimal" {...ware.bind('pounds')} />
            <SelectField label="Taken by" choices={holders} {...row.bind('holder')} />
            <Button
              label="Leave it after all"
              text=""
              icon={X}
              onClick={() => onChange(loot.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      <SelectField<number | null>
        label="Item found"
        hideLabel
        actsAtOnce
        value={null}
        choices={[
          { value: null, label: 'Add an item…' },
          { value: OTHER, label: 'Something of your own' },
          ...catalogue.map(({ name }, value) => ({ value, label: name })),
        ]}
        onChange={add}
      />
    </>
  );
}
