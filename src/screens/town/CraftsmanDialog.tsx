import type { ReactElement } from 'react';
import type { CraftsmanView } from '../../views/town/supply';
import { CheckField, TextField } from '../../ui/fields';
import { useEdits } from '../../ui/use-draft';
import { PriceField } from '../shared/PriceField';
import { EditDialog } from './parts';

export default function CraftsmanDialog({
  place,
  craftsman,
}: {
  place: string;
  craftsman: CraftsmanView | null;
}): ReactElement {
  const { id = null, name = '', wageCp = 200, hired = true } = craftsman ?? {};
  const { draft, edits, bind } = useEdits({ name, wageCp, hired });
  return (
    <EditDialog
      title={craftsman ? name : 'Add a craftsman'}
      width="narrow"

      command={{ type: 'saveCraftsman', id, place, edits: craftsman ? edits : draft }}
      removal={id ? { type: 'removeCraftsman', craftsman: id } : null}
    >
      <TextField label="Name" placeholder="The smith" first={!craftsman} {...bind('name')} />
      <PriceField label="Daily wage, gp" {...bind('wageCp')} />
      <CheckField label="Hired: the purse pays the wage each day" {...bind('hired')} />
    </EditDialog>
  );
}
