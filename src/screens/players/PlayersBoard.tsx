import { useLayoutEffect, useRef, type ReactElement, type RefObject } from 'react';
import type { PlayersView } from '../../views/players/view';
import { useTitle } from '../../ui/use-title';
import { useWakeLock } from '../../ui/use-wake-lock';
import { late } from '../shared/late';
import { Calendar, Tonight } from './Ahead';
import { Members, Supplies } from './Party';
import { Chip } from './parts';
import { Sky } from './Sky';
import { Rolls, Route, Scene } from './Stage';

const PlayersMap = late(() => import('./PlayersMap'));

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

const COLUMN = 'flex min-w-0 flex-col gap-[0.4em] empty:hidden';

function Lately({ lately }: Pick<PlayersView, 'lately'>): ReactElement {
  return (
    <ol aria-label="Lately" className="mt-auto px-[1.2em] pt-[0.3em] text-[0.75em] text-muted empty:hidden">
      {lately.map(({ time, text }, index) => (
        <li key={index} className="flex gap-[0.6em] first:text-ink">
          <span className="shrink-0 tabular-nums">{time}</span> <span className="line-clamp-2">{text}</span>
        </li>
      ))}
    </ol>
  );
}

/** It knows nothing but `view`, so it is safe on any screen that players can see or touch. */
export default function PlayersBoard({ view }: { view: PlayersView }): ReactElement {
  const { weather, route, map, scene, rolls, members, tonight, coming, lately } = view;
  const ref = useLargestType(view);
  useWakeLock();
  useTitle('Players’ view');
  return (
    <main ref={ref} className="flex min-h-dvh flex-col leading-tight">
      <h1 className="sr-only">Players’ view</h1>
      <Sky view={view} />
      <div className="flex grow flex-col gap-[0.4em] px-[0.6em] pb-[0.6em]">
        <p className="flex flex-wrap gap-[0.25em] text-[0.9em] empty:hidden">
          {weather.effects.map((text) => (
            <Chip key={text} text={text} tone="warn" />
          ))}
        </p>
        <div aria-live="polite" className="empty:hidden">
          {rolls.length > 0 && <Rolls rolls={rolls} />}
        </div>
        {scene && <Scene scene={scene} />}
        <div className="flex grow flex-wrap gap-[0.5em]">
          <div className={`${COLUMN} flex-[6_1_17em]`}>
            {route && !scene && !rolls.length && <Route route={route} />}
            {map && !scene && (
              <div className="relative min-h-[10em] grow max-md:min-h-[15em]">
                <PlayersMap map={map} />
              </div>
            )}
          </div>
          <div
            className={`${COLUMN} ${members.length > 7 ? 'flex-[8_1_29em]' : 'flex-[5_1_17em]'} max-md:order-first`}
          >
            <Members members={members} />
            {tonight && !scene && <Tonight tonight={tonight} />}
            <Lately lately={lately} />
          </div>
          <div className="grid min-w-0 flex-[2_1_16em] grid-cols-[repeat(auto-fit,minmax(min(13em,100%),1fr))] content-start gap-[0.4em] empty:hidden">
            <Calendar coming={coming} />
            <Supplies view={view} />
          </div>
        </div>
      </div>
    </main>
  );
}
