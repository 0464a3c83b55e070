import type { ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import type { SweepingCommand } from '../../views/house/previews';
import { CommandDialog } from '../shared/CommandDialog';

/** Shows all that a command would change before it is sent. */
export default function ChangesDialog({
  note,
  ...form
}: {
  title: string;
  submit: string;
  note: string;
  command: SweepingCommand;
}): ReactElement | undefined {
  const lines = useQuery('housePreview', form.command);
  return (
    lines && (
      <CommandDialog {...form}>
        <p className="text-sm text-muted">{note}</p>
        <ul tabIndex={0} aria-label="What would change" className="divide-y rounded-2xl bg-page px-4 text-sm">
          {(lines.length ? lines : ['Nothing would change.']).map((line, index) => (
            <li key={index} className="py-2">
              <span className="line-clamp-4">{line}</span>
            </li>
          ))}
        </ul>
      </CommandDialog>
    )
  );
}
