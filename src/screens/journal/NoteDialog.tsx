import type { ReactElement } from 'react';
import { useDraft } from '../../ui/use-draft';
import { CommandDialog } from '../shared/CommandDialog';
import { CheckField, TextField } from '../../ui/fields';

/** `telling` is a private note that the DM means to make known. */
export default function NoteDialog({ telling }: { telling?: string }): ReactElement {
  const { draft, bind } = useDraft({ text: telling ?? '', isPublic: !!telling, isPinned: false });
  return (
    <CommandDialog title="Add a note" submit="Save the note" command={{ type: 'addNote', ...draft }}>
      <TextField label="Note" hideLabel first lines={5} {...bind('text')} />
      <div>
        <CheckField label="Public: the players see it, and it goes into the recap" {...bind('isPublic')} />
        <CheckField label="Pin it above the journal" {...bind('isPinned')} />
      </div>
    </CommandDialog>
  );
}
