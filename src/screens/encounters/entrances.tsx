import { PawPrint } from 'lucide-react';
import type { ReactElement } from 'react';
import { run } from '../../app/engine';
import { Alert } from '../../ui/Alert';
import { Button } from '../../ui/Button';

export function EncounterOffer(): ReactElement {
  const answer = (often: 'usual' | 'off') => (): void => void run({ type: 'setEncounters', often });
  return (
    <Alert tone="plain" icon={PawPrint} title="Coldtrail can now roll encounters">
      <p>About one a day in the wild, rolled ahead in secret. Each stops the clock, and one tap skips it.</p>
      <div className="flex flex-wrap gap-1.5">
        <Button label="Switch them on" className="bg-card!" onClick={answer('usual')} />
        <Button label="No thanks" className="bg-card!" onClick={answer('off')} />
      </div>
    </Alert>
  );
}
