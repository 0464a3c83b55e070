import { useContext, useState, type ReactElement } from 'react';
import { run } from '../../app/engine';
import { Button } from '../../ui/Button';
import { CloseContext } from '../../ui/Dialog';
import { CommandDialog } from './CommandDialog';
import { DurationFields } from './Duration';

const USUAL = {
  '10 minutes': 10,
  '30 minutes': 30,
  '1 hour': 60,
  '2 hours': 120,
  '4 hours': 240,
  '8 hours': 480,
};

export default function HaltDialog({ title }: { title: string }): ReactElement {
  const close = useContext(CloseContext);
  const [minutes, setMinutes] = useState(60);
  return (
    <CommandDialog title={title} width="narrow" submit="Pass the time" command={{ type: 'halt', minutes }}>
      <div className="grid grid-cols-3 gap-2">
        {Object.entries(USUAL).map(([label, usual]) => (
          <Button
            key={label}
            label={label}
            className="px-1!"
            onClick={() => void run({ type: 'halt', minutes: usual }).then(close)}
          />
        ))}
      </div>
      <p className="text-sm text-muted">Or any length. The cold, the weather and meals all run on.</p>
      <DurationFields name="minutes" initial={60} onChange={setMinutes} />
    </CommandDialog>
  );
}
