import { AppWindow } from 'lucide-react';
import type { ReactElement } from 'react';
import { PLAYERS_ADDRESS } from '../../app/players';
import { Button } from '../../ui/Button';
import { Dialog, DialogBody } from '../../ui/Dialog';
import LinkPanel from '../link/LinkPanel';

/** With no opener, the window has no way back into the DM's page. */
function openWindow(): void {
  open(location.pathname + PLAYERS_ADDRESS, '_blank', 'popup,noopener,width=1280,height=720');
}

export default function ScreensDialog(): ReactElement {
  return (
    <Dialog title="Players’ screens" width="wide">
      <DialogBody>
        <section className="flex flex-wrap items-center gap-x-5 gap-y-2">
          <div className="flex-1 basis-72">
            <h3 className="font-semibold">Players’ view on this device</h3>
            <p className="text-sm text-muted">
              Drag the window to a TV or a second screen. It shows what the party knows, and is never sent the
              coming weather, your secret rolls or your notes.
            </p>
          </div>
          <Button label="Open the players’ window" icon={AppWindow} look="primary" onClick={openWindow} />
        </section>
        <section className="flex flex-col gap-2 border-t pt-3">
          <h3 className="font-semibold">Other devices</h3>
          <LinkPanel />
        </section>
      </DialogBody>
    </Dialog>
  );
}
