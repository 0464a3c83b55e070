import { Outlet } from '@tanstack/react-router';
import { lazy, Suspense, useEffect, type ReactElement } from 'react';
import { act } from '../../app/engine';
import { useApp, useShell } from '../../app/store';
import { Header } from './Header';
import { Navigation } from './Navigation';

const RollPanel = lazy(() => import('../rolls/RollPanel'));

/** Inside a field or a form, the keys belong to the text being typed. */
function onKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
  const { snapshot } = useApp.getState();
  const typing =
    (event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement) &&
    event.target.type !== 'checkbox' &&
    event.target.value !== '';
  if (typing || (document.querySelector('dialog[open]') && !snapshot?.shell.question)) return;
  event.preventDefault();
  const history = key === 'y' || event.shiftKey ? 'redo' : 'undo';
  if (snapshot?.shell[history]) void act({ history });
}

function warnIfUnsaved(event: BeforeUnloadEvent): void {
  if (useApp.getState().snapshot?.save === 'failed') event.preventDefault();
}

function OpenQuestion(): ReactElement | null {
  const question = useShell((shell) => shell.question);
  return (
    question && (
      <Suspense>
        <RollPanel question={question} />
      </Suspense>
    )
  );
}

export function Shell(): ReactElement {
  useEffect(() => {
    addEventListener('keydown', onKey);
    addEventListener('beforeunload', warnIfUnsaved);
    return () => {
      removeEventListener('keydown', onKey);
      removeEventListener('beforeunload', warnIfUnsaved);
    };
  }, []);
  return (
    <div className="flex h-dvh flex-col-reverse pr-[env(safe-area-inset-right)] pb-[env(safe-area-inset-bottom)] pl-[env(safe-area-inset-left)] sm:flex-row">
      <Navigation />
      <div className="flex min-h-0 min-w-0 flex-1 flex-col">
        <Header />
        <Outlet />
      </div>
      <OpenQuestion />
    </div>
  );
}
