import type { ReactElement } from 'react';
import type { SlideView } from '../../../views/hazards/slide';
import { NumberField } from '../../../ui/fields';
import { useEdits } from '../../../ui/use-draft';
import { CommandDialog } from '../../shared/CommandDialog';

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
        <NumberField label="Centre along the line, ft" kind="signed" first {...bind('centre')} />
        <NumberField label="Starts upslope, ft" {...bind('upslopeFeet')} />
        <NumberField label="Width, ft" {...bind('widthFeet')} />
        <NumberField label="Rounds" {...bind('rounds')} />
      </div>
    </CommandDialog>
  );
}
