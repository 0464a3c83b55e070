import type { ReactElement } from 'react';
import type { QuartermasterView } from '../../engine/views/town/supply';
import { TextField } from '../../ui/fields';
import { useDraft } from '../../ui/use-draft';
import { CommandDialog } from '../shared/CommandDialog';
import { GoodsFields } from './GoodsFields';
import { OtherAction } from './parts';

export default function QuartermasterDialog({
  place,
  quartermaster,
}: {
  place: string;
  quartermaster: QuartermasterView | null;
}): ReactElement {
  const { name = 'The quartermaster', stock = [] } = quartermaster ?? {};
  const { draft, bind } = useDraft({ name, stock });
  return (
    <CommandDialog
      title={quartermaster ? name : 'Add a quartermaster'}
      submit="Save"
      command={{ type: 'saveQuartermaster', place, ...draft }}
      actions={(send) =>
        quartermaster && (
          <OtherAction label="Remove" danger send={send} command={{ type: 'removeQuartermaster', place }} />
        )
      }
    >
      <TextField label="Name" first={!quartermaster} {...bind('name')} />
      <GoodsFields legend="Stock to lend" {...bind('stock')} />
    </CommandDialog>
  );
}
