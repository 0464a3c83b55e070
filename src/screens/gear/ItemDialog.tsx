import { Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import type { ItemView } from '../../engine/views/gear';
import type { Option } from '../../engine/views/parts';
import { Button } from '../../ui/Button';
import { NumberField, SelectField } from '../../ui/fields';
import { useDraft, useEdits } from '../../ui/use-draft';
import { CommandDialog, OtherAction } from '../shared/CommandDialog';
import { WareFields, type Ware } from './WareFields';

function EditItem({ item }: { item: ItemView }): ReactElement | undefined {
  const form = useQuery('wares');
  const { edits, bind } = useEdits<{ ware: Ware; count: number }>({ ware: item, count: item.count });
  return (
    form && (
      <CommandDialog
        title={`Edit ${item.name}`}
        submit="Save"
        command={{ type: 'editItem', item: item.id, edits }}
      >
        <WareFields uses={form.uses} {...bind('ware')} />
        <NumberField label="How many" kind="decimal" className="w-28" {...bind('count')} />
      </CommandDialog>
    )
  );
}

export default function ItemDialog({
  item,
  destinations,
}: {
  item: ItemView;
  destinations: Option[];
}): ReactElement {
  const elsewhere = destinations.filter((destination) => destination.value !== item.holder);
  const all = Math.max(0.01, Math.round(item.count * 100) / 100);
  const { draft, bind } = useDraft({ count: all, to: elsewhere[0]?.value ?? '' });
  const [editing, setEditing] = useState(false);
  if (editing) return <EditItem item={item} />;
  return (
    <CommandDialog
      title={item.name}
      width="narrow"
      submit="Move"
      command={{ type: 'moveItem', item: item.id, ...draft }}
      actions={(send) => (
        <>
          <Button label="Edit" icon={Pencil} className="mr-auto" onClick={() => setEditing(true)} />
          <OtherAction
            label="Remove"
            icon={Trash2}
            look="danger"
            send={send}
            command={{ type: 'removeItem', item: item.id, count: draft.count }}
          />
        </>
      )}
    >
      <div className="grid grid-cols-[8.5rem_1fr] gap-2">
        <NumberField label={`How many, of ${all}`} kind="decimal" {...bind('count')} />
        <SelectField label="Move to" choices={elsewhere} {...bind('to')} />
      </div>
    </CommandDialog>
  );
}
