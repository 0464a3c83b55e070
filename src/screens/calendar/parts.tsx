import {
  Coins,
  Eye,
  EyeOff,
  Flag,
  Hourglass,
  Navigation,
  Package,
  Ship,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement } from 'react';
import type { Item } from '../../views/calendar/agenda';
import type { DayCell } from '../../views/calendar/month';
import type { EventLine } from '../../views/calendar/screen';
import { editEvent } from './openers';

export const KINDS: Record<Item['kind'], { icon: LucideIcon; look: string }> = {
  deadline: { icon: Hourglass, look: 'bg-warn-fill/15 text-warn' },
  event: { icon: Flag, look: 'bg-violet/15 text-violet' },
  visit: { icon: Navigation, look: 'bg-bad-fill/13 text-bad' },
  delivery: { icon: Package, look: 'bg-good-fill/13 text-good' },
  call: { icon: Ship, look: 'text-muted' },
  wages: { icon: Coins, look: 'text-muted' },
};

export const WEATHER_FILLS = {
  calm: 'bg-muted/30',
  blowing: 'bg-ice-fill/40',
  howling: 'bg-ice-fill/75',
  'ice-storm': 'bg-violet',
  blizzard: 'bg-ink',
};

/** A day's weather from midnight to midnight. */
export function WeatherStrip({
  weather,
  className,
}: Pick<DayCell, 'weather'> & { className: string }): ReactElement {
  return (
    <span aria-hidden className={`flex shrink-0 gap-px overflow-hidden rounded-full ${className}`}>
      {weather.map(({ kind, from, to }) => (
        <span key={from} style={{ flexGrow: to - from }} className={kind ? WEATHER_FILLS[kind] : ''} />
      ))}
    </span>
  );
}

export function KindIcon({ kind }: Pick<Item, 'kind'>): ReactElement {
  const { icon: Icon, look } = KINDS[kind];
  return (
    <span className={`grid size-8 shrink-0 place-items-center rounded-lg ${look}`}>
      <Icon size={17} />
    </span>
  );
}

export function Secrecy({ secret }: { secret: boolean }): ReactElement {
  const Icon = secret ? EyeOff : Eye;
  return (
    <Icon role="img" aria-label={secret ? 'Secret' : 'Public'} size={14} className="shrink-0 text-muted" />
  );
}

export function EventList({ events }: { events: EventLine[] }): ReactElement {
  return (
    <ul className="divide-y">
      {events.map(({ id, name, secret, deadline, when, left }) => (
        <li key={id}>
          <button
            type="button"
            aria-label={name}
            aria-description={`${when}. ${left || 'Passed'}. ${secret ? 'Secret' : 'Public'}`}
            className="flex min-h-13 w-full items-center gap-2.5 py-1 text-left"
            {...editEvent.onTap({ id, day: null })}
          >
            <KindIcon kind={deadline ? 'deadline' : 'event'} />
            <span className="min-w-0 flex-1">
              <span className="flex items-center gap-1.5">
                <span dir="auto" className={`truncate font-semibold ${left ? '' : 'text-muted'}`}>
                  {name}
                </span>
                <Secrecy secret={secret} />
              </span>
              <span className="line-clamp-2 text-small text-muted">{when}</span>
            </span>
            <span className="shrink-0 text-sm text-muted tabular-nums">{left || 'passed'}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
