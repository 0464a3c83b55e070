import { Share } from 'lucide-react';
import type { ReactElement } from 'react';
import { useOffline, type Keeping } from '../../app/offline';
import { useAnswer } from '../../app/use-answer';
import { Alert } from '../../ui/Alert';

/** Only Safari has this property. It is false in a tab, and true in the installed app. */
const isSafariTab = (): boolean => 'standalone' in navigator && !navigator.standalone;

const KEPT = 'Coldtrail now needs no network, and your browser can install it as an app.';
const KEEPING: Record<Keeping, string> = {
  fetching: 'Coldtrail is still fetching what it needs to work offline, so keep this page open.',
  'just-kept': KEPT,
  kept: KEPT,
  failed: 'Coldtrail could not be kept for offline use, and needs the network to open. Reload to try again.',
};

const WAKE_LOCK = 'Before iPadOS 18.4 the installed app cannot keep the screen on: set Auto-Lock to Never.';

export function InstallFirst(): ReactElement | false {
  return (
    isSafariTab() &&
    navigator.maxTouchPoints > 0 && (
      <Alert tone="warn" icon={Share} title="Install Coldtrail before you start">
        <p>
          Tap Share, then “Add to Home Screen”. Safari clears a site that goes unused for seven days. It
          spares the installed app, which starts empty: take a campaign there with a backup. {WAKE_LOCK}
        </p>
      </Alert>
    )
  );
}

/** How far this browser can be trusted with a campaign. */
export function StorageNote(): ReactElement {
  const isKept = useAnswer(() => ('storage' in navigator ? navigator.storage.persisted() : undefined));
  const { keeping } = useOffline();
  return (
    <p className="text-small text-muted">
      Campaigns stay in this browser, which{' '}
      {isKept ? 'has agreed to keep them' : 'may clear them to make room'}. Back them up now and then.{' '}
      {isSecureContext
        ? KEEPING[keeping]
        : 'At this plain HTTP address the browser will not keep the app for offline use or keep the screen on, and if the address changes your campaigns stay behind.'}
      {'standalone' in navigator && !isSafariTab() && ` ${WAKE_LOCK}`}
    </p>
  );
}
