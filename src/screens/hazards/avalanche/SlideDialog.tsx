import type { ReactElement } from 'react';
import type { SlideView } from '../../../views/hazards/slide';
import { useEdits } from '../../../ui/use-draft';
import { CommandDialog } from '../../shared/CommandDialog';
import { NumberField } from '../../../ui/fields';
import { AmountField } from '../../shared/AmountField';

export default function SlideDialog({ centre, upslopeFeet, widthFeet, rounds }: SlideView): ReactElement {
  const { edits, bind } = useEdits({ centre, upslopeFeet, widthFeet, rounds });
  return (
    <CommandDialog
      title="The slide"
      width="narrow"
      submit="Change it"
      command={{ type: 'changeSlide', ...edits }}
    >
      <p className="text-sm text-muted">
        The line of march is measured from where the lead stood. Behind that is negative.
      </p>
      <div className="grid grid-cols-2 gap-3">
        <AmountField measure="feet" label="Centre along the line" kind="signed" first {...bind('centre')} />
        <AmountField measure="feet" label="Starts upslope" {...bind('upslopeFeet')} />
        <AmountField measure="feet" label="Width" {...bind('widthFeet')} />
        <NumberField label="Rounds" {...bind('rounds')} />
      </div>
    </CommandDialog>
  );
}
