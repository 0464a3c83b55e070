import type { ReactElement } from 'react';
import { TextField } from '../../ui/fields';
import { useDraft } from '../../ui/use-draft';
import { CommandDialog } from '../shared/CommandDialog';

export default function NoteDialog(): ReactElement {
  const { draft, bind } = useDraft({ text: '' });
  return (
    <CommandDialog title="Add a note" submit="Save the note" command={{ type: 'addNote', ...draft }}>
      <TextField label="Note" hideLabel first lines={5} {...bind('text')} />
    </CommandDialog>
  );
}
