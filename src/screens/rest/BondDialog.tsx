import type { ReactElement } from 'react';
import { TextField } from '../../ui/fields';
import { useDraft } from '../../ui/use-draft';
import { CommandDialog } from '../shared/CommandDialog';

export default function BondDialog({ listener, title }: { listener: string; title: string }): ReactElement {
  const { draft, bind } = useDraft({ bond: '' });
  return (
    <CommandDialog
      title={title}
      width="narrow"
      submit="Record the bond"
      command={{ type: 'formBond', listener, ...draft }}
    >
      <TextField label="The bond" first lines={3} {...bind('bond')} />
      <p className="text-sm text-muted">
        It goes on the listener’s sheet. Where rests are limited, both get all of theirs back.
      </p>
    </CommandDialog>
  );
}
