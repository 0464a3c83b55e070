import { useState, type ReactElement } from 'react';
import { attempt } from '../../app/engine';
import { FormDialog } from '../../ui/FormDialog';
import { TextField } from '../../ui/fields';

export default function RenameGroupDialog({ id, name: old }: { id: string; name: string }): ReactElement {
  const [name, setName] = useState(old);
  return (
    <FormDialog
      title="Rename the group"
      width="narrow"
      submit="Rename"
      onSubmit={() => attempt({ do: { type: 'renameGroup', name }, group: id })}
    >
      <TextField label="Name" name="name" first value={name} onChange={setName} />
    </FormDialog>
  );
}
