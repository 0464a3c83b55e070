import type { ReactElement } from 'react';
import { useShell } from '../../app/store';
import { CommandDialog } from '../shared/CommandDialog';

export default function CallOffDialog({ outcome }: { outcome: string }): ReactElement {
  const scene = useShell((shell) => shell.scene);
  return (
    <CommandDialog
      title={`Call off the ${scene ?? 'scene'}?`}
      width="narrow"
      submit="Call it off"
      danger
      command={{ type: 'callOffScene' }}
    >
      <p>{outcome}</p>
      <p className="text-sm text-muted">
        The time and the harm so far stand. To take those back too, use Undo.
      </p>
    </CommandDialog>
  );
}
