import type { ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import { useEdits, type Draft } from '../../ui/use-draft';
import type { EventForm } from '../../views/calendar/queries';
import { CommandDialog, RemoveAction } from '../shared/CommandDialog';
import { DateFields } from '../shared/DateFields';
import { CheckField, SelectField, TextField, TimeField } from '../../ui/fields/plain';
import { NumberField } from '../../ui/fields/NumberField';

function WhenFields({
  draft: { kind },
  bind,
  months,
}: Draft<EventForm['when']> & Pick<EventForm, 'months'>): ReactElement {
  if (kind === 'span')
    return (
      <>
        <NumberField label="Days from now" kind="decimal" {...bind('days')} />
        <NumberField label="And hours" kind="decimal" {...bind('hours')} />
      </>
    );
  return (
    <>
      {kind === 'every' && (
        <NumberField label="Days between, from the date below" className="col-span-2" {...bind('days')} />
      )}
      {kind === 'festival' && (
        <SelectField
          label="Festival"
          choices={months.filter(({ festival }) => festival)}
          {...bind('festival')}
        />
      )}
      <TimeField label="Time" {...bind('time')} />
      {(kind === 'once' || kind === 'every') && <DateFields months={months} {...bind('date')} />}
    </>
  );
}

function Form({ id, form }: { id: string | null; form: EventForm }): ReactElement {
  const { draft, edits, bind } = useEdits(form.event);
  const timing = useEdits(form.when, 'when.');
  const { days, hours, kind } = timing.draft;
  const when = kind === 'span' ? { kind, days: days || 0, hours: hours || 0 } : { ...timing.draft, kind };
  const retimed = Object.keys(timing.edits).length > 0;
  return (
    <CommandDialog
      title={id ? 'Edit the event' : 'Add an event'}
      width="narrow"
      submit={id ? 'Save' : 'Add'}
      command={
        id
          ? { type: 'editEvent', event: id, ...edits, ...(retimed && { when }) }
          : { type: 'addEvent', ...draft, when }
      }
      actions={(send) => id && <RemoveAction command={{ type: 'removeEvent', event: id }} send={send} />}
    >
      <TextField label="Name" placeholder="Ransom due" first={!id} {...bind('name')} />
      <div className="grid grid-cols-2 gap-3">
        <SelectField label="When" choices={form.kinds} className="col-span-2" {...timing.bind('kind')} />
        <WhenFields months={form.months} {...timing} />
      </div>
      <SelectField label="Deadline at" choices={form.places} {...bind('place')} />
      <TextField label="Notes, for you alone" lines={2} {...bind('notes')} />
      <CheckField label="Secret from the players" {...bind('secret')} />
    </CommandDialog>
  );
}

export default function EventDialog(which: {
  id: string | null;
  day: number | null;
}): ReactElement | undefined {
  const form = useQuery('eventForm', which);
  return form ? <Form id={which.id} form={form} /> : undefined;
}
