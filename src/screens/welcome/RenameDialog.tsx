import type { ReactElement } from 'react';
import { engine } from '../../app/engine';
import { TextField } from '../../ui/fields';
import { FormDialog } from '../../ui/FormDialog';
import { useDraft } from '../../ui/use-draft';

export default function RenameDialog({
  id,
  name,
  onChange,
}: {
  id: string;
  name: string;
  onChange: () => void;
}): ReactElement {
  const { draft, bind } = useDraft({ name });
  return (
    <FormDialog
      title="Rename the campaign"
      width="narrow"
      submit="Rename"
      onSubmit={async () => (await engine.rename(id, draft.name).finally(onChange)).refused}
    >
      <TextField label="Name" first {...bind('name')} />
    </FormDialog>
  );
}
