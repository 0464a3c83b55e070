import type { ReactElement, ReactNode } from 'react';
import { useView } from '../../app/store';
import type { Command } from '../../rules/play/command-list';
import type { EditCommand } from '../../engine/edit-commands';
import type { BillView } from '../../views/town/shop';
import type { DialogProps } from '../../ui/Dialog';
import { CommandDialog, RemoveAction } from '../shared/CommandDialog';
import { Warnings } from '../shared/Why';
import { SelectField } from '../../ui/fields/plain';

export const SHELTERS = [
  { value: null, label: 'None' },
  { value: 'shallow-cave', label: 'Shallow cave' },
  { value: 'deep-cave', label: 'Deep cave' },
  { value: 'building', label: 'Building' },
] as const;

/** A line of a list: what it is, a note under it, and its buttons. */
export function Row({
  title,
  note,
  under,
  children,
}: {
  title: string;
  note?: string;
  under?: ReactNode;
  children?: ReactNode;
}): ReactElement {
  return (
    <li className="flex min-h-14 flex-wrap items-center gap-x-2 gap-y-1 border-t py-1.5">
      <div className="min-w-0 flex-1 basis-32">
        <p className="line-clamp-2 font-medium">{title}</p>
        {note && <p className="line-clamp-2 text-small text-muted">{note}</p>}
        {under && <div className="mt-1">{under}</div>}
      </div>
      <div className="ml-auto flex max-w-full shrink-0 items-center gap-1.5">{children}</div>
    </li>
  );
}

export function PayerField(field: {
  name?: string;
  value: string;
  onChange: (payer: string) => void;
}): ReactElement {
  return <SelectField label="Who pays" choices={useView('town').payers} {...field} />;
}

export function Bill({ shares, warnings }: BillView): ReactElement {
  return (
    <>
      {shares.length > 0 && (
        <ul aria-label="Shares" className="text-small text-muted *:truncate @xs:columns-2">
          {shares.map((share, index) => (
            <li key={index}>{share}</li>
          ))}
        </ul>
      )}
      <Warnings warnings={warnings} />
    </>
  );
}

/** What a form's main button is about to do. */
export function Outcome({ children }: { children: ReactNode }): ReactElement {
  return (
    <section aria-label="What will happen" className="space-y-1.5 rounded-2xl bg-page p-3.5 text-sm">
      {children}
    </section>
  );
}

/** Adds a thing or edits one. Only one that exists has a removal. */
export function EditDialog({
  removal,
  ...form
}: DialogProps & { command: Command | EditCommand; removal: Command | null }): ReactElement {
  return (
    <CommandDialog
      {...form}
      submit="Save"
      actions={(send) => removal && <RemoveAction send={send} command={removal} />}
    />
  );
}
