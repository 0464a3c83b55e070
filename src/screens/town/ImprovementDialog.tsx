import type { ReactElement } from 'react';
import type { ImprovementView } from '../../views/town/supply';
import { CheckField, SelectField, TextField } from '../../ui/fields';
import { useEdits } from '../../ui/use-draft';
import { PriceField } from '../shared/PriceField';
import { GoodsFields } from './GoodsFields';
import { EditDialog, SHELTERS } from './parts';

export default function ImprovementDialog({
  place,
  improvement,
}: {
  place: string;
  improvement: ImprovementView | null;
}): ReactElement {
  const { id = null, name = '', costCp = NaN, shelter = null, haven = false, stock = [] } = improvement ?? {};
  const { draft, edits, bind } = useEdits({ name, costCp, shelter, haven, stock });
  return (
    <EditDialog
      title={improvement ? name : 'Add an improvement'}

      command={{ type: 'saveImprovement', id, place, edits: improvement ? edits : draft }}
      removal={id ? { type: 'removeImprovement', improvement: id } : null}
    >
      <TextField label="Name" placeholder="A longhouse" first={!improvement} {...bind('name')} />
      <div className="grid grid-cols-2 gap-2">
        <PriceField label="Cost, gp" {...bind('costCp')} />
        <SelectField label="Shelter that it gives" choices={SHELTERS} {...bind('shelter')} />
      </div>
      <CheckField label="Makes the place a haven" {...bind('haven')} />
      <GoodsFields legend="Stock that it gives the quartermaster" {...bind('stock')} />
    </EditDialog>
  );
}
