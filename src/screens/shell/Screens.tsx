import { memo, useEffect, useRef, type ComponentType, type ReactElement } from 'react';
import { useScreens } from '../../app/screens';
import { ScreenContext, useApp, useSnapshot } from '../../app/store';
import type { Screen } from '../../engine/views/snapshot';
import { Crash, Guarded } from './Crash';
import { drawAhead, SCREENS } from './screen-code';

/** Rules goes by the address, and what the DM has uncovered in a hazard must not stay in view. */
const NOT_KEPT: readonly Screen[] = ['rules', 'hazard'];

const Contents = memo(function Contents({ Component }: { Component: ComponentType }): ReactElement {
  const fault = useSnapshot((snapshot) => snapshot.fault);
  return <Guarded>{fault ? <Crash error={new Error(fault)} /> : <Component />}</Guarded>;
});

function Slot({ screen }: { screen: Screen }): ReactElement | null {
  const Component = useScreens(({ loaded }) => loaded[screen]);
  const isShowing = useScreens(({ showing }) => showing === screen);
  const isWanted = useScreens(({ coming }) => coming === screen || !NOT_KEPT.includes(screen));
  const sent = useApp((state) => state.sent[screen]);
  const ref = useRef<HTMLDivElement>(null);
  // Asking for a size is what has the browser lay out a screen that is out of sight.
  useEffect(() => {
    if (ref.current?.dataset.screen === 'kept') void ref.current.firstElementChild?.clientHeight;
  }, [isWanted, Component, sent]);
  if (!Component || !sent || !(isShowing || isWanted)) return null;
  return (
    <div ref={ref} data-screen={isShowing ? 'showing' : 'kept'} data-phase={screen} className="screen">
      <ScreenContext value={screen}>
        <Contents Component={Component} />
      </ScreenContext>
    </div>
  );
}

/** A screen that has been left stays laid out, out of sight, so that coming back costs only what has changed. */
export function Screens(): ReactElement[] {
  useEffect(() => drawAhead(), []);
  return SCREENS.map((screen) => <Slot key={screen} screen={screen} />);
}
