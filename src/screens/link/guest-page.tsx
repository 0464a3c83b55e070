import type { ReactElement } from 'react';
import { joinAsPlayers } from '../../app/link/guest';
import { readInvitation } from '../../app/link/invitation';
import { joinAsRemote } from '../../app/link/remote';
import { Button } from '../../ui/Button';
import { Notice } from './Notice';
import { PlayersApp } from './PlayersApp';
import { RemoteApp } from './RemoteApp';

/** Joins the laptop's table as whatever the address allows, and gives the page to draw. */
export function guestPage(): ReactElement {
  const invitation = readInvitation();
  if (invitation?.role === 'remote') {
    joinAsRemote(invitation.token);
    return <RemoteApp />;
  }
  if (invitation?.role === 'players') {
    joinAsPlayers(invitation.token);
    return <PlayersApp />;
  }
  return (
    <Notice title="Scan a code on the laptop">
      <p>
        Open “Players’ screens” there, under “More”, and scan the code for a player’s phone, the players’ view
        or the DM’s remote.
      </p>
      <p>
        To play on this device alone, install Coldtrail from an HTTPS address. It runs here too, but only
        while the server does, and its campaigns stay behind if this address changes.
      </p>
      <Button label="Play here anyway" onClick={() => location.assign('?alone')} />
    </Notice>
  );
}
