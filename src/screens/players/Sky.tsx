import { Maximize, MoonStar, Sunrise, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PlayersView } from '../../views/players/view';
import { Button } from '../../ui/Button';
import { WEATHER_ICONS } from '../shared/weather-icons';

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
      {Icon && <Icon strokeWidth={1.75} className="size-[1.9em] shrink-0 text-accent" />}
      <span className="min-w-0 *:block *:max-w-[14em] *:truncate">
        <span className="text-[1.1em] font-semibold">{top}</span>
        <span className="text-[0.9em] text-muted">{bottom}</span>
      </span>
    </p>
  );
}

export function Sky({ view: { time, date, where, light, weather } }: { view: PlayersView }): ReactElement {
  return (
    <header className="relative flex flex-wrap items-center justify-between gap-x-[1.2em] gap-y-[0.4em] pr-12 pl-[0.3em]">
      <div className="flex min-w-0 items-center gap-[0.7em]">
        <time role="timer" className="shrink-0 text-[3em] leading-none font-bold tabular-nums">
          {time}
        </time>
        <Reading top={date} bottom={where} />
      </div>
      <Reading icon={light.dim ? Sunrise : MoonStar} top={light.name} bottom={light.next} />
      <Reading icon={WEATHER_ICONS[weather.kind]} top={weather.name} bottom={weather.feelsLike} />
      {document.fullscreenEnabled && (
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
      )}
    </header>
  );
}
