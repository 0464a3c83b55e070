import { useState, type ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import { NumberField } from '../../ui/fields';
import { CommandDialog } from '../shared/CommandDialog';
import { Outcome, Warnings } from './parts';

export default function StayDialog(): ReactElement {
  const [days, setDays] = useState(1);
  const preview = useQuery('stayPreview', days);
  return (
    <CommandDialog title="Stay some days" width="narrow" submit="Stay" command={{ type: 'stay', days }}>
      <NumberField label="Days" name="days" first value={days} onChange={setDays} />
      <Outcome>
        <p className="text-muted">
          There is a long rest each night. A call or a delivery here stops the clock.
        </p>
        {preview?.lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
        <Warnings warnings={preview?.warnings ?? []} />
      </Outcome>
    </CommandDialog>
  );
}
