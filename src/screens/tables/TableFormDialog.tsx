import type { ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import { CheckField, Fieldset, TextField } from '../../ui/fields';
import { useEdits } from '../../ui/use-draft';
import { CommandDialog, OtherAction } from '../shared/CommandDialog';
import type { QueryResult } from '../../views/queries';

function Form({ id, table, choices }: { id: string | null } & QueryResult<'tableForm'>): ReactElement {
  const { draft, bind, change } = useEdits(table);
  const give = (ground: string, isGiven: boolean): void =>
    change({ grounds: [...draft.grounds.filter((other) => other !== ground), ...(isGiven ? [ground] : [])] });
  return (
    <CommandDialog
      title={id ? 'Edit the table' : 'New table'}
      submit={id ? 'Save' : 'Add the table'}
      command={{ type: 'saveTable', id, ...draft, grounds: [...draft.grounds] }}
      actions={(send) =>
        id && (
          <OtherAction
            label="Remove the table"
            look="danger"
            className="mr-auto"
            send={send}
            command={{ type: 'removeTable', id }}
          />
        )
      }
    >
      <div className="grid gap-3 @md:grid-cols-[2fr_1fr]">
        <TextField label="Name" first {...bind('name')} />
        <TextField label="Dice, if more than one" placeholder="Such as 2d6" {...bind('dice')} />
      </div>
      <Fieldset legend="Roll on it for" className="grid gap-x-3 @md:grid-cols-2">
        {choices.map(({ value, label }) => (
          <CheckField
            key={value}
            label={label}
            value={draft.grounds.includes(value)}
            onChange={(isGiven) => give(value, isGiven)}
          />
        ))}
      </Fieldset>
    </CommandDialog>
  );
}

export default function TableFormDialog({ id }: { id: string | null }): ReactElement | undefined {
  const form = useQuery('tableForm', id);
  return form && <Form id={id} {...form} />;
}
