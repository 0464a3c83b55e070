import { useState, type ReactElement } from 'react';
import { CommandDialog } from '../shared/CommandDialog';
import { DurationFields } from '../shared/Duration';

export default function InterruptDialog({ minutesLeft }: { minutesLeft: number }): ReactElement {
  const halfway = Math.ceil(minutesLeft / 2);
  const [interruptAfter, setMinutes] = useState(halfway);
  return (
    <CommandDialog
      title="Interrupt the rest"
      width="narrow"
      submit="Rest until then"
      command={{ type: 'longRest', interruptAfter }}
    >
      <p className="text-sm text-muted">
        How long do they rest before something wakes them? Afterwards they can go on resting or give it up.
      </p>
      <DurationFields name="interruptAfter" initial={halfway} onChange={setMinutes} />
    </CommandDialog>
  );
}
