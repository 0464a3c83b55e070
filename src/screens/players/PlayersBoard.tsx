import { lazy, Suspense, useLayoutEffect, useRef, type ReactElement, type RefObject } from 'react';
import type { PlayersView } from '../../views/players/view';
import { useTitle } from '../../ui/use-title';
import { useWakeLock } from '../../ui/use-wake-lock';
import { Members, Supplies } from './Party';
import { Chip } from './parts';
import { Sky } from './Sky';
import { Rolls, Route, Scene } from './Stage';

const PlayersMap = lazy(() => import('./PlayersMap'));

const SMALLEST_PX = 16;
/** The type that the map's own names and markers suit. With larger, they grow too. */
const MAP_PX = 21;

/** Nobody can scroll a TV, so the type is as large as lets everything fit. Only at the smallest does the page scroll. */
function useLargestType(view: PlayersView): RefObject<HTMLElement | null> {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const fit = (): void => {
      const board = ref.current;
      for (let size = Math.sqrt(innerWidth * innerHeight) / 36; board; size *= 0.96) {
        board.style.fontSize = `${Math.max(SMALLEST_PX, size)}px`;
        board.style.setProperty('--map-zoom', String(Math.max(1, size / MAP_PX)));
        if (size <= SMALLEST_PX || board.offsetHeight <= innerHeight) return;
      }
    };
    fit();
    void document.fonts.ready.then(fit);
    addEventListener('resize', fit);
    return () => removeEventListener('resize', fit);
  }, [view]);
  return ref;
}

/** It knows nothing but `view`, so it is safe on any screen that players can see or touch. */
export default function PlayersBoard({ view }: { view: PlayersView }): ReactElement {
  const { weather, route, map, scene, rolls, members, lately } = view;
  const ref = useLargestType(view);
  useWakeLock();
  useTitle('Players’ view');
  return (
    <main ref={ref} className="flex min-h-dvh flex-col gap-[0.45em] p-[0.6em] leading-tight">
      <h1 className="sr-only">Players’ view</h1>
      <Sky view={view} />
      <p className="flex flex-wrap gap-[0.25em] text-[0.9em] empty:hidden">
        {weather.effects.map((text) => (
          <Chip key={text} text={text} tone="warn" />
        ))}
        {view.coming.map((text, index) => (
          <Chip key={index} text={text} tone="plain" />
        ))}
      </p>
      <div aria-live="polite" className="empty:hidden">
        {rolls.length > 0 && <Rolls rolls={rolls} />}
      </div>
      {scene ? <Scene scene={scene} /> : route && !rolls.length && <Route route={route} />}
      <div className="flex flex-1 flex-col gap-[0.45em] md:landscape:flex-row">
        <div className="flex min-w-0 grow flex-wrap gap-[0.45em] md:landscape:basis-[41em]">
          <Members members={members} />
          <Supplies view={view} />
        </div>
        {map && !scene && (
          <div className="relative min-h-[10em] grow-3 md:landscape:shrink-0 md:landscape:basis-[28%]">
            <Suspense>
              <PlayersMap map={map} />
            </Suspense>
          </div>
        )}
      </div>
      <ol aria-label="Lately" className="px-[0.3em] text-[0.85em] text-muted empty:hidden">
        {lately.map(({ time, text }, index) => (
          <li key={index} className="line-clamp-2 first:text-ink">
            <span className="mr-[0.6em] tabular-nums">{time}</span> {text}
          </li>
        ))}
      </ol>
    </main>
  );
}
