import type { ReactElement } from 'react';
import type { Weather } from '../../../rules/state/weather';
import type { Sight, Vista } from '../../../views/players/view';
import { Aurora } from './Aurora';
import { Figures } from './Figures';
import { Glow, Moon, Stars } from './Heavens';
import { Distance, Ground } from './Land';
import { Snowfall } from './Snowfall';
import './vista.css';

/** How much blown snow hangs between the party and the horizon. */
const HAZE: Record<Weather, number> = {
  calm: 0,
  blowing: 0.25,
  howling: 0.75,
  'ice-storm': 0.6,
  blizzard: 1,
};

const LAND = {
  viewBox: '0 0 2400 300',
  preserveAspectRatio: 'xMidYMax slice',
  className: 'absolute bottom-0 h-[max(12.5vw,min(8.5em,70%))] w-full',
};

interface Props {
  vista: Vista;
  weather: Weather;
  /** Darkens the sky behind words. */
  shaded: boolean;
}

/** The Dale as it looks just now. It fills its parent, and says nothing that the words over it do not. */
export function Picture({ vista, weather, shaded }: Props): ReactElement {
  const { sights, twilight, moon } = vista;
  const sees = (sight: Sight): boolean => sights.includes(sight);
  return (
    <div
      aria-hidden
      data-sights={[weather, ...sights].join(' ')}
      className="vista absolute inset-0 -z-10 overflow-clip"
    >
      {sees('clear') && <Stars few={sees('twilight') || sees('full-moon')} />}
      {twilight !== null && (
        <div style={{ opacity: 1 - HAZE[weather] * (weather === 'ice-storm' ? 1.3 : 0.5) }}>
          <Glow through={twilight} />
        </div>
      )}
      {moon !== null && <Moon age={moon} pale={sees('twilight') || !sees('clear')} />}
      {sees('aurora') && <Aurora />}
      {!sees('blizzard') && (
        <svg {...LAND}>
          <Distance sees={sees} />
        </svg>
      )}
      <div
        className="absolute inset-0 bg-[linear-gradient(transparent_35%,var(--haze)_82%)]"
        style={{ opacity: HAZE[weather] }}
      />
      <svg {...LAND}>
        <Ground sees={sees} />
        <Figures vista={vista} sees={sees} />
      </svg>
      <Snowfall weather={weather} />
      {shaded && (
        <div className="absolute inset-0 bg-[radial-gradient(60%_34%_at_25%_40%,#03071280_30%,transparent)]" />
      )}
      <div className="absolute inset-x-0 bottom-0 h-[1.3em] bg-linear-to-b from-transparent to-page" />
    </div>
  );
}
