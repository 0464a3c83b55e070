import type { ReactElement } from 'react';
import { joinAsPlayers } from '../../app/link/guest';
import { readInvitation } from '../../app/link/invitation';
import { joinAsRemote } from '../../app/link/remote';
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
      <p>Tap “Table” there, and scan the code for the players’ view or for the DM’s remote.</p>
      <p>
        No campaign is kept at this address, since it can change. To play on this device alone, install
        Coldtrail from an HTTPS address.
      </p>
    </Notice>
  );
}
