import { useEffect, type RefObject } from 'react';
import { isUpToDate } from '../../app/engine';
import { useScreens } from '../../app/screens';
import { dropStill, keepStill } from '../../app/still';
import { editionOf, useApp } from '../../app/store';
import type { Screen } from '../../engine/views/snapshot';
import { lull } from '../../ui/hand';
import { drawUnseen } from './screen-code';

/** The dashboard that the app would open on next. */
function nextStart(): Screen {
  const { showing } = useScreens.getState();
  return showing === 'camp' || showing === 'rest' ? showing : 'travel';
}

/** A still is taken as the page is hidden or closed, and exists only until something changes, so it is never out of date. */
export function useStill(frame: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const onHideOrShow = (): void => {
      const { snapshot, sent } = useApp.getState();
      const screen = nextStart();
      if (document.hidden && frame.current && snapshot?.save === 'saved' && isUpToDate(screen))
        keepStill(frame.current, { ...snapshot, screen, fault: sent[screen]?.fault ?? null });
      else dropStill();
    };
    document.addEventListener('visibilitychange', onHideOrShow);
    // There is no time to ask the worker as the page closes, so the dashboard keeps up from out of sight.
    const keepUp = (): void => void lull().then(() => frame.current && drawUnseen(nextStart()));
    const stops = [
      useScreens.subscribe(({ showing }, old) => showing !== old.showing && keepUp()),
      useApp.subscribe(({ snapshot }, old) => {
        if (editionOf(snapshot) === editionOf(old.snapshot)) return;
        // A remote, or another tab, can play on while this page is hidden.
        if (document.hidden) dropStill();
        keepUp();
      }),
    ];
    keepUp();
    return () => {
      document.removeEventListener('visibilitychange', onHideOrShow);
      for (const stop of stops) stop();
    };
  }, [frame]);
}
