import { Moon } from 'lucide-react';
import { useContext, useState, type ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import type { QueryResult } from '../../views/queries';
import { Button } from '../../ui/Button';
import { NumberField } from '../../ui/fields';
import { CommandDialog } from '../shared/CommandDialog';
import { useTurnIn } from '../shared/use-turn-in';
import { Warnings } from '../shared/Why';
import { Outcome } from './parts';
import { CloseContext } from '../../ui/close-context';

function JustTonight({ eveningMinutes, hint }: QueryResult<'tonight'>): ReactElement {
  const close = useContext(CloseContext);
  const turnIn = useTurnIn(eveningMinutes);
  return (
    <Button
      label="Just tonight"
      hint={hint}
      icon={Moon}
      className="mr-auto min-h-12"
      onClick={() => {
        close();
        void turnIn();
      }}
    />
  );
}

function Stay({ daysLeft }: { daysLeft: number }): ReactElement {
  const [days, setDays] = useState(daysLeft || 1);
  const preview = useQuery('stayPreview', days);
  const tonight = useQuery('tonight');
  return (
    <CommandDialog
      title="Stay some days"
      width="narrow"
      submit="Stay"
      command={{ type: 'stay', days }}
      actions={() => tonight && <JustTonight {...tonight} />}
    >
      <NumberField label="Days" name="days" first value={days} onChange={setDays} />
      <Outcome>
        <p className="text-muted">
          There is a long rest each night. A call or a delivery here stops the clock.
        </p>
        {preview?.lines.map((line) => (
          <p key={line} className="line-clamp-4">
            {line}
          </p>
        ))}
        <Warnings warnings={preview?.warnings ?? []} />
      </Outcome>
    </CommandDialog>
  );
}

export default function StayDialog(): ReactElement | false {
  const daysLeft = useQuery('daysStillToStay');
  return daysLeft !== undefined && <Stay daysLeft={daysLeft} />;
}
