import type { ReactElement } from 'react';
import type { RunnerView } from '../../../views/hazards/slide';
import { useEdits } from '../../../ui/use-draft';
import { CommandDialog } from '../../shared/CommandDialog';
import { AmountField } from '../../shared/AmountField';

export default function PlaceDialog({ member, along, below }: RunnerView): ReactElement {
  const { edits, bind } = useEdits({ along, below });
  return (
    <CommandDialog
      title={`Move ${member.name}`}
      width="narrow"
      submit="Move"
      command={{ type: 'placeOnSlope', member: member.id, edits }}
    >
      <p className="text-sm text-muted">
        Measured from where the lead stood. Behind that, or upslope of it, is negative.
      </p>
      <div className="grid grid-cols-2 gap-3">
        <AmountField measure="feet" label="Along the line" kind="signed" first {...bind('along')} />
        <AmountField measure="feet" label="Downslope" kind="signed" {...bind('below')} />
      </div>
    </CommandDialog>
  );
}
