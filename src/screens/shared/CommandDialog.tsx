import type { ReactElement } from 'react';
import { attempt } from '../../app/engine';
import type { Command } from '../../engine/commands';
import { FormDialog, type FormDialogProps } from '../../ui/FormDialog';

/** A form whose main button sends one command. */
export function CommandDialog({
  command,
  ...form
}: Omit<FormDialogProps, 'onSubmit'> & { command: Command }): ReactElement {
  return <FormDialog {...form} onSubmit={() => attempt({ do: command })} />;
}
