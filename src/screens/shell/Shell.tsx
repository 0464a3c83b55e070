import { Outlet } from '@tanstack/react-router';
import { useEffect, type ReactElement } from 'react';

import { recall } from '../../app/remembered';
import { useApp, useShell, useSnapshot } from '../../app/store';

import { afterPaint } from '../../ui/after-paint';
import { Announcements } from '../../ui/Announcements';
import { useWakeLock } from '../../ui/use-wake-lock';
import { late } from '../shared/late';
import { showRecap } from '../transfer/openers';
import { WhenSplit } from '../groups/WhenSplit';
import { Header } from './Header';
import { prefetchInterruptions, RollPanel } from './interruptions';
import { Navigation } from './Navigation';
import { announceResults } from './results';
import { prefetchScreens } from './screen-code';
import { useKeyboard } from './use-keyboard';

const PlayersFeed = late<object>(() => afterPaint().then(() => import('../players/PlayersFeed')));

function OpenQuestion(): ReactElement | null {
  const question = useShell((shell) => shell.question);
  const phase = useSnapshot((snapshot) => snapshot.screen);
  return (
    question && (
      <div data-phase={phase}>
        <RollPanel question={question} />
      </div>
    )
  );
}

/** Longer than any pause within one evening's game. */
const BREAK_MS = 8 * 60 * 60 * 1000;

/** A tablet is as often woken after a fortnight as opened afresh. */
function useRecapAfterBreak(): void {
  const id = useShell((shell) => shell.id);
  useEffect(() => {
    const check = (): void => {
      const playedAt = useApp.getState().snapshot?.playedAt;
      const seenAt = Math.max(playedAt ?? Infinity, Number(recall(`recap ${id}`)));
      if (!document.hidden && Date.now() - seenAt > BREAK_MS) showRecap({});
    };
    check();
    document.addEventListener('visibilitychange', check);
    return () => document.removeEventListener('visibilitychange', check);
  }, [id]);
}

export function Shell(): ReactElement {
  useRecapAfterBreak();
  useWakeLock();
  useKeyboard();

  const group = useShell((shell) => shell.group);
  useEffect(() => void prefetchInterruptions(), []);
  useEffect(() => prefetchScreens(), []);
  useEffect(() => announceResults(), []);

  return (
    <>
      <div className="flex h-dvh flex-col-reverse pr-[env(safe-area-inset-right)] pb-[env(safe-area-inset-bottom)] pl-[env(safe-area-inset-left)] sm:flex-row">
        <Navigation />
        <div className="flex min-h-0 min-w-0 flex-1 flex-col">
          <Header />
          <WhenSplit part="GroupStrip" />
          <div className="relative flex min-h-0 flex-1 flex-col">
            <Outlet key={group} />
          </div>
        </div>
        <Announcements />
      </div>
      <OpenQuestion />
      <PlayersFeed />
    </>
  );
}
