import type { ReactElement } from 'react';
import { useView } from '../../app/store';
import type { FindView } from '../../views/town/supply';
import { editsBetween } from '../../forms/edits';
import { useDraft } from '../../ui/use-draft';
import { CommandDialog } from '../shared/CommandDialog';
import { PriceField } from '../shared/PriceField';
import { NumberField, SelectField, TextField } from '../../ui/fields';
import { AmountField } from '../shared/AmountField';

export default function FindDialog({ find }: { find: FindView | null }): ReactElement {
  const { places } = useView('town');
  const { draft, bind } = useDraft({ name: '', worthCp: NaN, pounds: 1, count: 1 });
  const wanted = useDraft({ place: find?.buyer?.place ?? null, name: find?.buyer?.name ?? '' }, 'buyer.');
  const { place, name } = wanted.draft;
  const buyer = place === null ? null : { place, name };
  return (
    <CommandDialog
      title={find?.name ?? 'Add a find'}
      submit={find ? 'Save' : 'Add'}
      command={
        find
          ? { type: 'setBuyer', name: find.name, edits: editsBetween({ buyer: find.buyer }, { buyer }) }
          : { type: 'addFind', ...draft, buyer }
      }
    >
      {!find && (
        <>
          <TextField label="Name" placeholder="A carved walrus tusk" first {...bind('name')} />
          <div className="grid grid-cols-3 gap-2">
            <PriceField label="Worth, gp" {...bind('worthCp')} />
            <AmountField measure="pounds" label="Weight" kind="decimal" {...bind('pounds')} />
            <NumberField label="How many" {...bind('count')} />
          </div>
        </>
      )}
      <div className="grid gap-2 @lg:grid-cols-2">
        <SelectField
          label="Who pays in full"
          choices={[{ value: null, label: 'Any shop' }, ...places]}
          {...wanted.bind('place')}
        />
        {buyer && <TextField label="The buyer’s name" placeholder="Optional" {...wanted.bind('name')} />}
      </div>
    </CommandDialog>
  );
}
