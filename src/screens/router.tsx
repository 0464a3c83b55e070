import {
  createHashHistory,
  createRootRoute,
  createRoute,
  createRouter,
  redirect,
  useLoaderData,
  type AnyRouter,
  type RouterHistory,
} from '@tanstack/react-router';
import type { ComponentType, ReactElement } from 'react';
import { show } from '../app/engine';
import { isPlayersWindow } from '../app/players';
import { recall, remember } from '../app/remembered';
import { useSnapshot } from '../app/store';
import { Crash, Guarded } from './shell/Crash';
import { Root } from './shell/Root';
import { SCREEN_CODE, SCREENS } from './shell/screen-code';
import { Shell } from './shell/Shell';

const DASHBOARDS = ['travel', 'camp', 'rest'];

function Loaded(): ReactElement {
  const { default: Component } = useLoaderData({ strict: false }) as { default: ComponentType };
  return <Component />;
}

function CampaignScreen(): ReactElement {
  const fault = useSnapshot((snapshot) => snapshot.fault);
  return <Guarded>{fault ? <Crash error={new Error(fault)} /> : <Loaded />}</Guarded>;
}

function GuardedShell(): ReactElement {
  return (
    <Guarded>
      <Shell />
    </Guarded>
  );
}

export function makeRouter(history: RouterHistory = createHashHistory()): AnyRouter {
  // Whatever its address becomes, a players' window has this one page.
  if (isPlayersWindow()) {
    const routeTree = createRootRoute({ component: Loaded, loader: () => import('./players/PlayersWindow') });
    return createRouter({ history, routeTree, defaultStaleTime: Infinity });
  }
  const root = createRootRoute({ component: Root });
  const shell = createRoute({ getParentRoute: () => root, id: 'shell', component: GuardedShell });
  const screens = SCREENS.map((screen) =>
    createRoute({
      getParentRoute: () => shell,
      path: screen,
      component: CampaignScreen,
      // Before loading, so that the shell is never drawn without a campaign.
      async beforeLoad() {
        if (!(await show(screen))) throw redirect({ to: '/campaigns', replace: true });
        remember('dashboard', DASHBOARDS.includes(screen) ? screen : null);
      },
      loader: SCREEN_CODE[screen],
    }),
  );
  const campaigns = createRoute({
    getParentRoute: () => root,
    path: 'campaigns',
    component: Loaded,
    loader: () => import('./welcome/WelcomeScreen'),
  });
  const elsewhere = createRoute({
    getParentRoute: () => root,
    path: '$',
    beforeLoad({ location: { pathname } }) {
      // Typed into a tab of the DM's, which must start again without its engine.
      if (isPlayersWindow()) return location.reload();
      const left = pathname === '/' ? recall('dashboard') : null;
      throw redirect({ to: `/${left ?? 'travel'}`, replace: true });
    },
  });
  return createRouter({
    history,
    routeTree: root.addChildren([shell.addChildren(screens), campaigns, elsewhere]),
    defaultErrorComponent: Crash,
    defaultStaleTime: Infinity,
  });
}
