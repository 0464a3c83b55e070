import { Share } from 'lucide-react';
import type { ReactElement } from 'react';
import { useAnswer } from '../../app/use-answer';
import { Alert } from '../../ui/Alert';

/** Only Safari has this property. It is false in a tab, and true in the installed app. */
const isSafariTab = (): boolean => 'standalone' in navigator && !navigator.standalone;

export function InstallFirst(): ReactElement | false {
  return (
    isSafariTab() &&
    navigator.maxTouchPoints > 0 && (
      <Alert tone="warn" icon={Share} title="Install Coldtrail before you start">
        <p>
          Tap Share, then “Add to Home Screen”. Safari clears a site that goes unused for seven days. It
          spares the installed app, which starts empty: take a campaign there with a backup.
        </p>
      </Alert>
    )
  );
}

/** How far this browser can be trusted with a campaign. */
export function StorageNote(): ReactElement {
  const isKept = useAnswer(() => ('storage' in navigator ? navigator.storage.persisted() : undefined));
  return (
    <p className="text-[13px] text-muted">
      Campaigns stay in this browser, which{' '}
      {isKept ? 'has agreed to keep them' : 'may clear them to make room'}. Back them up now and then.{' '}
      {isSecureContext
        ? 'After this visit Coldtrail needs no network, and your browser can install it as an app.'
        : 'At this plain HTTP address the browser will not keep the app for offline use or keep the screen on, and if the address changes your campaigns stay behind.'}
    </p>
  );
}
