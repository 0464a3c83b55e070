import { RouterProvider, useNavigate, type AnyRouter } from '@tanstack/react-router';
import { useState, type ReactElement } from 'react';
import { useGuest } from '../../app/link/guest';
import { useApp } from '../../app/store';
import { Button } from '../../ui/Button';
import { makeRouter } from '../router';
import { LinkDown, Notice, Waiting } from './Notice';

function Campaigns(): ReactElement {
  const navigate = useNavigate();
  return (
    <Notice title="This device is a remote">
      <p>It plays whichever campaign is open on the laptop. Start, restore or switch campaigns there.</p>
      <Button label="Back to the game" look="primary" onClick={() => void navigate({ to: '/travel' })} />
    </Notice>
  );
}

function remoteRouter(): AnyRouter {
  const router = makeRouter();
  router.routesById['/campaigns'].update({ component: Campaigns });
  return router;
}

function Screens(): ReactElement {
  const [router] = useState(remoteRouter);
  return <RouterProvider router={router} />;
}

export function RemoteApp(): ReactElement {
  const campaign = useApp((state) => state.campaignId);
  const isRefused = useGuest(({ line }) => line === 'refused');
  if (campaign === null || isRefused) return <Waiting />;
  return (
    <>
      <Screens key={campaign} />
      <LinkDown />
    </>
  );
}
