import { Maximize, MoonStar, Sunrise, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PlayersView, Sight } from '../../views/players/view';
import { Button } from '../../ui/Button';
import { WEATHER_ICONS } from '../shared/weather-icons';
import { Picture } from './vista/Picture';

/** Skies that words cannot be read over as they are. */
const BUSY: readonly Sight[] = ['aurora', 'mountain', 'blizzard'];

function Reading({
  icon: Icon,
  top,
  bottom,
}: {
  icon?: LucideIcon;
  top: string;
  bottom: string;
}): ReactElement {
  return (
    <p className="flex max-w-full min-w-0 items-center gap-[0.5em]">
      {Icon && <Icon strokeWidth={1.5} className="size-[1.7em] shrink-0 opacity-80" />}
      <span className="min-w-0 *:block *:max-w-[14em] *:truncate">
        <span className="text-[1.1em] font-semibold">{top}</span>
        <span className="text-[0.9em] opacity-85">{bottom}</span>
      </span>
    </p>
  );
}

function FullScreen(): ReactElement {
  return (
    <Button
      label="Full screen"
      text=""
      icon={Maximize}
      look="quiet"
      className="absolute top-0 right-0"
      onClick={() =>
        void (document.fullscreenElement
          ? document.exitFullscreen()
          : document.documentElement.requestFullscreen())
      }
    />
  );
}

/** The picture, with the time, the weather and the DM's words over it. It gives way to dice and to a hazard. */
export function Sky({ view }: { view: PlayersView }): ReactElement {
  const { time, date, where, light, weather, vista, rolls, scene } = view;
  const words = rolls.length ? null : view.words;
  const room = rolls.length || scene ? 'min-h-[26dvh] pb-[3em]' : 'min-h-[44dvh] pb-[6.4em]';
  return (
    <header
      className={`relative isolate flex grow flex-col gap-[0.6em] px-[1em] pt-[0.7em] [text-shadow:0_0_0.5em_#030712cc,0_1px_2px_#030712] ${room}`}
    >
      <Picture
        vista={vista}
        weather={weather.kind}
        shaded={!!words && vista.sights.some((sight) => BUSY.includes(sight))}
      />
      <div className="flex flex-wrap items-center gap-x-[1.6em] gap-y-[0.4em] pr-8">
        <div className="mr-auto flex min-w-0 items-center gap-[0.7em]">
          <time role="timer" className="shrink-0 text-[2.6em] leading-none font-semibold tabular-nums">
            {time}
          </time>
          <Reading top={date} bottom={where} />
        </div>
        <div className="flex flex-wrap gap-x-[1.6em] gap-y-[0.4em]">
          <Reading icon={vista.twilight !== null ? Sunrise : MoonStar} top={light.name} bottom={light.next} />
          <Reading icon={WEATHER_ICONS[weather.kind]} top={weather.name} bottom={weather.feelsLike} />
        </div>
      </div>
      <div aria-live="polite" className="my-auto md:max-w-[70%]">
        {words && <p className="line-clamp-6 font-serif text-[1.25em] leading-snug text-pretty">{words}</p>}
      </div>
      {document.fullscreenEnabled && <FullScreen />}
    </header>
  );
}
