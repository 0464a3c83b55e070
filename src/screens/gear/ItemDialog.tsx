import { Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import type { ItemView } from '../../views/gear';
import type { Option } from '../../views/parts';
import { Button } from '../../ui/Button';
import { useDraft, useEdits } from '../../ui/use-draft';
import { CommandDialog, OtherAction } from '../shared/CommandDialog';
import { Warnings } from '../shared/Why';
import { WareFields, type Ware } from './WareFields';
import { SelectField } from '../../ui/fields';
import { CountField } from '../shared/AmountField';

function EditItem({ item }: { item: ItemView }): ReactElement | undefined {
  const form = useQuery('wares');
  const owners = useQuery('ownerOptions', item.id);
  const { edits, bind } = useEdits({ ware: item as Ware, count: item.count, owner: item.owner });
  return (
    form &&
    owners && (
      <CommandDialog
        title={`Edit ${item.title}`}
        submit="Save"
        command={{ type: 'editItem', item: item.id, edits }}
      >
        <WareFields uses={form.uses} {...bind('ware')} />
        <div className="grid grid-cols-[8.5rem_1fr] gap-2">
          <CountField byWeight={item.byWeight} {...bind('count')} />
          <SelectField label="Belongs to" choices={owners} {...bind('owner')} />
        </div>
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
  const warnings = useQuery('moveWarnings', { from: item.holder, to: draft.to });
  if (editing) return <EditItem item={item} />;
  return (
    <CommandDialog
      title={item.title}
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
      <div className="grid grid-cols-[10rem_1fr] gap-2">
        <CountField byWeight={item.byWeight} of={all} {...bind('count')} />
        <SelectField label="Move to" choices={elsewhere} {...bind('to')} />
      </div>
      <Warnings warnings={warnings ?? []} />
    </CommandDialog>
  );
}
