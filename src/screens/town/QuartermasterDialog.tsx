import type { ReactElement } from 'react';
import type { QuartermasterView } from '../../views/town/supply';
import { TextField } from '../../ui/fields';
import { useEdits } from '../../ui/use-draft';
import { GoodsFields } from './GoodsFields';
import { EditDialog } from './parts';

export default function QuartermasterDialog({
  place,
  quartermaster,
}: {
  place: string;
  quartermaster: QuartermasterView | null;
}): ReactElement {
  const { name = 'The quartermaster', stock = [] } = quartermaster ?? {};
  const { draft, edits, bind } = useEdits({ name, stock });
  return (
    <EditDialog
      title={quartermaster ? name : 'Add a quartermaster'}

      command={{ type: 'saveQuartermaster', place, edits: quartermaster ? edits : draft }}
      removal={quartermaster ? { type: 'removeQuartermaster', place } : null}
    >
      <TextField label="Name" first={!quartermaster} {...bind('name')} />
      <GoodsFields legend="Stock to lend" {...bind('stock')} />
    </EditDialog>
  );
}
