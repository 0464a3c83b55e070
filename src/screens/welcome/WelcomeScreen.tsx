import { useNavigate } from '@tanstack/react-router';
import { Compass, Info, Plus, Upload } from 'lucide-react';
import { useReducer, useState, type ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { chooseCampaign, engine } from '../../app/engine';
import { report, unsavedIn, useApp } from '../../app/store';
import { useAnswer } from '../../app/use-answer';
import type { Outcome } from '../../engine/engine';
import { Button } from '../../ui/Button';
import { FileButton } from '../../ui/FileButton';
import { SaveAlerts } from '../shell/SaveAlerts';
import { CampaignRow } from './CampaignRow';
import { Horizon } from './Horizon';
import { InstallFirst, StorageNote } from './StorageNote';

const startCampaign = dialog(() => import('./NewCampaignDialog'));
const tellAbout = dialog(() => import('./AboutDialog'));
const chooseCopy = dialog(() => import('./RestoreDialog'));

export default function WelcomeScreen(): ReactElement {
  const navigate = useNavigate();
  const [changes, refresh] = useReducer((count: number) => count + 1, 0);
  const listing = useAnswer(async () => await engine.list(), changes);
  const [fault, setFault] = useState<string | null>(null);
  const isUnsaved = useApp(unsavedIn) !== null;
  const [busy, setBusy] = useState(false);
  const { campaigns = [], starts } = listing && !listing.refused ? listing.value : {};

  function open(id: string, to = '/travel'): void {
    report(null);
    chooseCampaign(id);
    // Asks the browser not to evict the site. It is missing on plain HTTP, and in WebKit on Linux.
    if ('storage' in navigator) void navigator.storage.persist();
    void navigate({ to });
  }

  async function awaited<T>(making: Promise<Outcome<T>>): Promise<T | undefined> {
    setBusy(true);
    const outcome = await making;
    setBusy(false);
    setFault(outcome.refused?.message ?? null);
    return outcome.refused ? undefined : outcome.value;
  }

  async function restore(file: File): Promise<void> {
    const result = await awaited(engine.offerBackup(file));
    if (typeof result === 'string') open(result);
    else if (result) chooseCopy({ file, comparison: result, onRestored: open });
  }

  const problem =
    fault ??
    (listing?.refused &&
      `The campaigns on this device could not be read; none has been changed. ${listing.refused.message}`);
  return (
    <main className="@container mx-auto flex min-h-dvh max-w-2xl flex-col justify-center gap-5 p-4">
      <Horizon />
      <div>
        <h1 className="text-4xl font-bold tracking-tight">Coldtrail</h1>
        <p className="mt-1 text-lg text-muted">
          The cold, the weather and the food, hour by hour, while you run the game.
        </p>
      </div>
      {isUnsaved && <SaveAlerts />}
      <InstallFirst />
      <div className="grid gap-2 *:min-h-13 @xl:grid-cols-[auto_auto_auto]">
        <Button
          label="Try the sample expedition"
          icon={Compass}
          look={campaigns.length ? 'plain' : 'primary'}
          disabled={busy}
          onClick={() => void awaited(engine.createSample()).then((id) => id && open(id))}
        />
        <Button
          label="New campaign"
          icon={Plus}
          disabled={busy || !starts}
          onClick={() => starts && startCampaign({ starts, onMade: (id) => open(id, '/party') })}
        />
        <FileButton
          label="Restore a backup"
          icon={Upload}
          disabled={busy}
          onFiles={([file]) => file && void restore(file)}
        />
      </div>
      {problem && (
        <p role="alert" className="rounded-2xl bg-bad/13 px-4 py-3 text-bad">
          {problem}
        </p>
      )}
      {campaigns.length > 0 && (
        <ul aria-label="Your campaigns" className="space-y-2">
          {campaigns.map((campaign) => (
            <CampaignRow key={campaign.id} campaign={campaign} onOpen={open} onChange={refresh} />
          ))}
        </ul>
      )}
      <div className="flex items-center justify-between gap-3">
        <StorageNote />
        <Button label="About" icon={Info} look="quiet" className="shrink-0" {...tellAbout.onTap({})} />
      </div>
    </main>
  );
}
