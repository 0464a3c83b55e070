import type { ReactElement } from 'react';
import { useDraft } from '../../../ui/use-draft';
import { CommandDialog } from '../../shared/CommandDialog';
import { TextField } from '../../../ui/fields/plain';

export default function MonsterDialog(): ReactElement {
  const { draft, bind } = useDraft({ name: '' });
  return (
    <CommandDialog
      title="A wandering monster"
      width="narrow"
      submit="Send it in"
      command={{ type: 'meetMonster', ...draft }}
    >
      <TextField label="What comes" placeholder="a starving polar bear" first {...bind('name')} />
      <p className="text-sm text-muted">
        Run the fight at the table. If they win and can eat it, that removes a failure.
      </p>
    </CommandDialog>
  );
}
