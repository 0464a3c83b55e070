import { Outlet } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useApp } from '../../app/store';
import { Dialogs } from './Dialogs';
import { Toasts } from './Toasts';

/** Dialogs take the accent of the screen beneath them. */
function Overlays(): ReactElement {
  return (
    <div data-phase={useApp(({ snapshot }) => snapshot?.screen)}>
      <Dialogs />
      <Toasts />
    </div>
  );
}

export function Root(): ReactElement {
  return (
    <>
      <Outlet />
      <Overlays />
    </>
  );
}
