import { CatchBoundary } from '@tanstack/react-router';
import type { ReactElement, ReactNode } from 'react';
import { openCampaignId } from '../../app/engine';
import { backUp } from '../../app/files';
import { useApp, useCampaignVersion } from '../../app/store';
import { Button } from '../../ui/Button';
import { undoOrRedo } from './results';

/** It has buttons of its own, since what crashed may be the frame that holds the usual ones. */
export function Crash({ error }: { error: unknown }): ReactElement {
  const undo = useApp(({ snapshot }) => snapshot?.shell.undo);
  const id = openCampaignId();
  return (
    <main role="alert" className="flex flex-1 flex-col items-start gap-3 p-6">
      <h1 className="text-xl font-semibold">This screen could not be shown</h1>
      <p>Everything marked as saved is safe. If your last action brought this on, undo it.</p>
      <p className="line-clamp-4 text-sm text-muted">{error instanceof Error ? error.message : ''}</p>
      <div className="flex max-w-full flex-wrap gap-2">
        {undo && <Button label="Undo the last action" hint={undo} onClick={() => void undoOrRedo('undo')} />}
        {id && <Button label="Back up now" onClick={() => void backUp(id)} />}
        <Button label="Reload" onClick={() => location.reload()} />
      </div>
    </main>
  );
}

/** Any change to the campaign, such as an undo, gives what has crashed another try. */
export function Guarded({ children }: { children: ReactNode }): ReactElement {
  const version = useCampaignVersion();
  return (
    <CatchBoundary getResetKey={() => version} errorComponent={Crash}>
      {children}
    </CatchBoundary>
  );
}
