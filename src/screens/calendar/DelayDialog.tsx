import { useState, type ReactElement } from 'react';
import { Segments } from '../../ui/Select';
import { CommandDialog } from '../shared/CommandDialog';
import { DurationFields } from '../shared/Duration';

const WAYS = [
  { value: 1, label: 'Later' },
  { value: -1, label: 'Sooner' },
];

export default function DelayDialog({ id, name }: { id: string; name: string }): ReactElement {
  const [minutes, setMinutes] = useState(60);
  const [way, setWay] = useState(1);
  return (
    <CommandDialog
      title={`Delay ${name}`}
      width="narrow"
      submit="Move its times"
      command={{ type: 'delayTimetable', timetable: id, minutes: way * minutes }}
    >
      <Segments label="Which way" value={way} choices={WAYS} onChange={setWay} />
      <DurationFields name="minutes" initial={60} onChange={setMinutes} />
      <p className="text-sm text-muted">This moves all that it has still to do.</p>
    </CommandDialog>
  );
}
