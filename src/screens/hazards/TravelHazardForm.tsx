import { useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { attempt } from '../../app/engine';
import type { Command } from '../../rules/play/command-list';
import { FormDialog, type FormDialogProps } from '../../ui/FormDialog';

/** A form for a hazard that has no scene of its own, and is played out on Travel. */
export function TravelHazardForm({
  command,
  ...form
}: Omit<FormDialogProps, 'onSubmit'> & { command: Command }): ReactElement {
  const navigate = useNavigate();
  async function start(): ReturnType<typeof attempt> {
    const refused = await attempt({ do: command });
    if (!refused) void navigate({ to: '/travel' });
    return refused;
  }
  return <FormDialog {...form} width="narrow" onSubmit={start} />;
}
