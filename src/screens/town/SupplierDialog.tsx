import type { ReactElement } from 'react';
import type { SupplierView } from '../../views/town/supply';
import { CheckField, NumberField, TextField } from '../../ui/fields';
import { useEdits } from '../../ui/use-draft';
import { EditDialog } from './parts';

export default function SupplierDialog({
  place,
  supplier,
}: {
  place: string;
  supplier: SupplierView | null;
}): ReactElement {
  const { id = null, name = '', trusted = false } = supplier ?? {};
  const { inDays = 0, everyDays = 30, staysDays = 2, leadDays = 21 } = supplier ?? {};
  const { draft, edits, bind } = useEdits({ name, trusted, inDays, everyDays, staysDays, leadDays });
  return (
    <EditDialog
      title={supplier ? name : 'Add a visiting supplier'}

      command={{
        type: 'saveSupplier',
        id,
        place,
        edits: supplier ? edits : draft,
        inDays: supplier ? (edits.inDays ?? null) : draft.inDays,
      }}
      removal={id ? { type: 'removeSupplier', supplier: id } : null}
    >
      <TextField label="Name" placeholder="A ship or a peddler" first={!supplier} {...bind('name')} />
      <div className="grid grid-cols-2 gap-2">
        <NumberField label="Next call in, days" {...bind('inDays')} />
        <NumberField label="Then every, days" {...bind('everyDays')} />
        <NumberField label="Stays, days" {...bind('staysDays')} />
        <NumberField label="Orders take, days" {...bind('leadDays')} />
      </div>
      <p className="text-sm text-muted">An order comes with the first call after the days that it takes.</p>
      <CheckField label="A trusted contact, who will bring illicit goods" {...bind('trusted')} />
    </EditDialog>
  );
}
