import type { ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import { TimeField } from '../../ui/fields';
import { useEdits } from '../../ui/use-draft';
import type { ClockForm } from '../../views/clock';
import { CommandDialog } from '../shared/CommandDialog';
import { DateFields } from '../shared/DateFields';

function Form({ id, now }: { id: string; now: ClockForm }): ReactElement {
  const { draft, bind } = useEdits(now.setting, 'at.');
  return (
    <CommandDialog
      title="When does it set out?"
      width="narrow"
      submit="Start"
      command={{ type: 'startTimetable', timetable: id, at: draft }}
    >
      <div className="grid grid-cols-2 gap-3">
        <TimeField label="Time" {...bind('time')} />
        <DateFields months={now.months} {...bind('date')} />
      </div>
      <p className="text-sm text-muted">It can be later, or have set out already.</p>
    </CommandDialog>
  );
}

export default function StartDialog({ id }: { id: string }): ReactElement | undefined {
  const now = useQuery('clockForm');
  return now && <Form id={id} now={now} />;
}
