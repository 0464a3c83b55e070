import type { ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import { CheckField, Fieldset, NumberField, SelectField, TextField, unlessEmpty } from '../../ui/fields';
import { useEdits } from '../../ui/use-draft';
import type { RowForm } from '../../views/tables/queries';
import { CommandDialog, OtherAction } from '../shared/CommandDialog';
import { rowEdits } from './row-edits';
import { SceneFields } from './SceneFields';

interface Which {
  table: string;
  /** Null for a new row. */
  id: number | null;
}

const TIMES = [
  { value: undefined, label: 'Day or night' },
  { value: 'day', label: 'By day' },
  { value: 'night', label: 'By night' },
] as const;
const WEATHERS = [
  { value: undefined, label: 'Any' },
  { value: 'severe', label: 'Severe' },
  { value: 'fair', label: 'Not Severe' },
] as const;
const DOINGS = [
  { value: undefined, label: 'Doing anything' },
  { value: 'moving', label: 'On the move' },
  { value: 'halted', label: 'Halted or in camp' },
] as const;

function Form({ table, id, row, links, ...form }: Which & RowForm): ReactElement {
  const { draft, edits, bind, change } = useEdits({ ...row, to: row.to === row.from ? NaN : row.to }, 'row.');
  const met = useEdits({ isMet: form.isMet });
  const level = (key: 'fromLevel' | 'toLevel', label: string, placeholder: string): ReactElement => (
    <NumberField
      label={label}
      name={`row.${key}`}
      placeholder={placeholder}
      value={draft[key] ?? NaN}
      onChange={(value) => change({ [key]: unlessEmpty(value) ?? undefined })}
    />
  );
  return (
    <CommandDialog
      title={id === null ? 'Add a row' : 'Edit the row'}
      submit={id === null ? 'Add the row' : 'Save'}
      command={{
        type: 'saveRow',
        table,
        id,
        edits: { ...met.edits, row: rowEdits(draft, id === null ? draft : edits) },
      }}
      actions={(send) =>
        id !== null && (
          <OtherAction
            label="Remove the row"
            look="danger"
            className="mr-auto"
            send={send}
            command={{ type: 'removeRow', table, id }}
          />
        )
      }
    >
      <TextField
        label="Words, with any dice"
        first
        lines={4}
        placeholder="2d4 wolves, thin and bold"
        {...bind('words')}
      />
      <div className="grid grid-cols-2 gap-3">
        <NumberField label="On a roll of" {...bind('from')} />
        <NumberField label="Up to" placeholder="The same" {...bind('to')} />
        <SelectField
          label="Then roll on"
          choices={[
            { value: undefined, label: 'No other table' },
            ...links.map((name) => ({ value: name, label: name })),
          ]}
          {...bind('leadsTo')}
        />
        <SceneFields scene={draft.scene} onChange={(scene) => change({ scene })} />
      </div>
      <Fieldset legend="It comes up only" className="grid grid-cols-2 items-end gap-3 @lg:grid-cols-3">
        <SelectField label="Time" choices={TIMES} {...bind('time')} />
        <SelectField label="Weather" choices={WEATHERS} {...bind('weather')} />
        <SelectField
          label="The party is"
          choices={DOINGS}
          className="@max-lg:col-span-2"
          {...bind('doing')}
        />
        {level('fromLevel', 'From party level', '1')}
        {level('toLevel', 'To party level', '20')}
        <CheckField
          label="Once"
          value={!!draft.once}
          onChange={(once) => change({ once: once || undefined })}
        />
        {draft.once && id !== null && <CheckField label="Already met" {...met.bind('isMet')} />}
      </Fieldset>
    </CommandDialog>
  );
}

export default function RowDialog(which: Which): ReactElement | undefined {
  const form = useQuery('rowForm', which);
  return form && <Form {...which} {...form} />;
}
