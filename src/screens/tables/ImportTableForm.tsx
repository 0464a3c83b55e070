import { useState, type ReactElement } from 'react';
import type { TablePreview, TablesPreview } from '../../views/imports/tables';
import { Button } from '../../ui/Button';
import { CheckField, SelectField, TextField } from '../../ui/fields';
import { draftOf } from '../../ui/use-draft';
import { CommandDialog } from '../shared/CommandDialog';
import { Notes, RowList } from './RowList';

/** What the DM has said of one table. */
interface Choice {
  isWanted: boolean;
  name: string;
  ground: string | null;
  replaces: string | null;
}

interface OneProps {
  table: TablePreview;
  grounds: TablesPreview['grounds'];
  isAlone: boolean;
  choice: Choice;
  /** Where it sits in the command. */
  path: string;
  onChange: (choice: Choice) => void;
}

function One({ table, grounds, isAlone, choice, path, onChange }: OneProps): ReactElement {
  const { bind, change } = draftOf(choice, onChange, path);
  const [isOpen, setOpen] = useState(isAlone);
  const { namesake } = table;
  return (
    <section
      aria-label={table.name}
      className={`flex flex-col gap-3 ${isAlone ? '' : 'rounded-2xl border px-3 py-1'}`}
    >
      <div className="flex flex-wrap items-center gap-x-3">
        {!isAlone && (
          <CheckField label={table.name} className="min-w-0 flex-1 font-semibold" {...bind('isWanted')} />
        )}
        <p>
          <span className="font-semibold">{table.count}</span>
          <span className="text-muted">, rolled with {table.die}</span>
        </p>
        {!isAlone && (
          <Button
            label={`${isOpen ? 'Hide' : 'Show'} the rows of ${table.name}`}
            text={isOpen ? 'Hide rows' : 'Show rows'}
            look="quiet"
            onClick={() => setOpen(!isOpen)}
          />
        )}
      </div>
      {choice.isWanted && (
        <div className="flex flex-col gap-2 pb-2">
          <Notes notes={table.warnings} tone="warn" />
          <Notes notes={table.notes} tone="plain" />
          <div className="grid gap-3 @md:grid-cols-2">
            <TextField label="Name" {...bind('name')} />
            <SelectField
              label="Roll on it for"
              choices={[
                { value: null, label: choice.replaces ? 'The same as before' : 'No terrain or region yet' },
                ...grounds,
              ]}
              {...bind('ground')}
            />
          </div>
          {namesake && (
            <CheckField
              label={`Replace the table “${namesake.name}”`}
              value={choice.replaces !== null}
              onChange={(does) =>
                change(
                  does
                    ? { replaces: namesake.id, name: namesake.name }
                    : { replaces: null, name: table.name },
                )
              }
            />
          )}
        </div>
      )}
      {isOpen && <RowList rows={table.shown} />}
    </section>
  );
}

export function ImportTableForm({
  preview,
  onBack,
}: {
  preview: TablesPreview;
  onBack: () => void;
}): ReactElement {
  const [choices, setChoices] = useState(() =>
    preview.tables.map((table) => ({
      table,
      choice: { isWanted: !table.isDoubtful, name: table.name, ground: null, replaces: null } as Choice,
    })),
  );
  const wanted = choices.filter(({ choice }) => choice.isWanted);
  const tables = wanted.map(({ table: { dice, rows }, choice: { name, ground, replaces } }) => ({
    name,
    dice,
    rows,
    ground,
    replaces,
  }));
  return (
    <CommandDialog
      title="Import a table"
      width="wide"
      submit={wanted.length > 1 ? `Import ${wanted.length} tables` : 'Import'}
      command={{ type: 'importTables', tables }}
      actions={() => <Button label="Back" look="quiet" className="mr-auto" onClick={onBack} />}
    >
      <Notes notes={preview.problems} tone="bad" />
      <Notes notes={preview.notes} tone="plain" />
      {choices.map((one, at) => (
        <One
          key={at}
          {...one}
          grounds={preview.grounds}
          isAlone={choices.length === 1}
          path={`tables.${wanted.indexOf(one)}.`}
          onChange={(choice) => setChoices(choices.with(at, { ...one, choice }))}
        />
      ))}
    </CommandDialog>
  );
}
