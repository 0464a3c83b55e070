import { Outlet } from '@tanstack/react-router';
import { useEffect, useState, type ReactElement } from 'react';
import { act, engine } from '../../app/engine';
import { feedPlayersWindows } from '../../app/players-feed';
import { recall } from '../../app/remembered';
import { useApp, useShell } from '../../app/store';
import { useWakeLock } from '../../ui/use-wake-lock';
import { showRecap } from '../transfer/openers';
import { Header } from './Header';
import { Navigation } from './Navigation';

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

/** Fetched at the first question, and by hand: Suspense would hold the panel back for 300 ms. */
function OpenQuestion(): ReactElement | null {
  const question = useShell((shell) => shell.question);
  const [panel, setPanel] = useState<typeof import('../rolls/RollPanel') | null>(null);
  const wanted = !!question;
  useEffect(() => {
    if (wanted) void import('../rolls/RollPanel').then(setPanel);
  }, [wanted]);
  return question && panel && <panel.default question={question} />;
}

/** Longer than any pause within one evening's game. */
const BREAK_MS = 8 * 60 * 60 * 1000;

/** A tablet is as often woken after a fortnight as opened afresh. */
function useRecapAfterBreak(): void {
  const id = useShell((shell) => shell.id);
  useEffect(() => {
    const check = (): void =>
      void engine.playedAt().then((playedAt) => {
        const seenAt = Math.max(playedAt ?? Infinity, Number(recall(`recap ${id}`)));
        if (!document.hidden && Date.now() - seenAt > BREAK_MS) showRecap({});
      });
    check();
    document.addEventListener('visibilitychange', check);
    return () => document.removeEventListener('visibilitychange', check);
  }, [id]);
}

export function Shell(): ReactElement {
  useRecapAfterBreak();
  useWakeLock();
  useEffect(() => feedPlayersWindows(), []);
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
