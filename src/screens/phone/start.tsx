import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { readInvitation } from '../../app/link/invitation';
import { joinAsPhone, usePhone } from '../../app/phones/guest';
import { keepFocus } from '../../ui/focus';
import { dropSecondTaps } from '../../ui/second-taps';
import { Notice } from '../link/Notice';
import { PhoneApp } from './PhoneApp';

/** A phone loads none of the DM's screens. */
export function start(root: HTMLElement): void {
  const invitation = readInvitation();
  if (invitation) joinAsPhone(invitation.token);
  let changedAt = 0;
  usePhone.subscribe(() => (changedAt = performance.now()));
  keepFocus();
  dropSecondTaps(() => changedAt);
  createRoot(root).render(
    <StrictMode>
      {invitation ? (
        <PhoneApp />
      ) : (
        <Notice title="Scan a code on the laptop">
          <p>Ask the DM to open “Players’ screens”, and scan the code for the players’ phones.</p>
        </Notice>
      )}
    </StrictMode>,
  );
}
