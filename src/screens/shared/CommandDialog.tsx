import type { ReactElement } from 'react';
import { attempt } from '../../app/engine';
import type { Command } from '../../rules/play/command-list';
import type { EditCommand } from '../../engine/edit-commands';
import { Button, type ButtonProps } from '../../ui/Button';
import { FormDialog, type FormDialogProps, type Send } from '../../ui/FormDialog';

/** A form whose main button sends one command. */
export function CommandDialog({
  command,
  ...form
}: Omit<FormDialogProps, 'onSubmit'> & { command: Command | EditCommand }): ReactElement {
  return <FormDialog {...form} onSubmit={() => attempt({ do: command })} />;
}

/** A form's button for a command other than its main one. It may use no field that is allowed to be empty. */
export function OtherAction({
  command,
  send,
  ...button
}: ButtonProps & { command: Command; send: Send }): ReactElement {
  return <Button {...button} onClick={() => send(() => attempt({ do: command }), { readsNoFields: true })} />;
}

/** It stands apart, at the start of the row. */
export function RemoveAction(props: { command: Command; send: Send }): ReactElement {
  return <OtherAction label="Remove" look="danger" className="mr-auto" {...props} />;
}
