import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { useQuery } from '../../app/use-query';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { MoonPhase } from '../../ui/MoonPhase';
import type { DayCell, MonthView } from '../../views/calendar/month';
import { KINDS, WEATHER_FILLS, WeatherStrip } from './parts';

const openDay = dialog(() => import('./DayDialog'));

const TENSES = {
  past: 'bg-page/60',
  today: 'bg-accent/13 inset-ring inset-ring-accent',
  future: 'bg-raised/50',
};

function Cell({ cell }: { cell: DayCell }): ReactElement {
  const { day, date, label, festival, tense, moon, moonText, where, weather, harshest, items, more } = cell;
  const told = [moonText, harshest, where, ...items.map(({ name }) => name), more && `${more} more`];
  return (
    <li className={`min-w-0 ${festival ? 'col-span-full' : ''}`}>
      <button
        type="button"
        aria-label={date}
        aria-current={tense === 'today' ? 'date' : undefined}
        aria-description={told.filter(Boolean).join('. ')}
        className={`flex size-full gap-0.5 rounded-lg p-1.5 text-left text-xs hover:brightness-110 ${TENSES[tense]} ${festival ? 'min-h-11 flex-wrap items-center gap-x-3' : 'min-h-18 flex-col @3xl:min-h-23'}`}
        {...openDay.onTap({ day })}
      >
        <span className="flex items-center gap-1.5">
          <span
            className={`mr-auto text-sm font-semibold whitespace-nowrap tabular-nums ${festival ? 'text-ember' : tense === 'past' ? 'text-muted' : ''}`}
          >
            {label}
          </span>
          <span className="text-tiny whitespace-nowrap text-muted @max-3xl:hidden">
            {moonText.split(' ')[0]}
          </span>
          <MoonPhase age={moon} className={moonText ? 'size-4.5' : 'size-3.5 opacity-75'} />
        </span>
        {items.map(({ kind, name }) => {
          const { icon: Icon, look } = KINDS[kind];
          return (
            <span
              key={kind + name}
              className={`flex max-w-full items-center gap-1 rounded px-0.5 py-px @3xl:px-1 ${look}`}
            >
              <Icon size={11} className="shrink-0 @max-3xl:hidden" />
              <span
                dir="auto"
                className={
                  items.length > 1 ? 'truncate' : 'line-clamp-2 leading-tight wrap-normal @3xl:line-clamp-3'
                }
              >
                {name}
              </span>
            </span>
          );
        })}
        {more > 0 && <span className="px-1 text-muted">+{more}</span>}
        <span
          className={`max-w-full text-tiny leading-tight text-muted ${items.length ? 'truncate' : 'line-clamp-2 wrap-normal'} ${festival ? 'ml-auto' : 'mt-auto'}`}
        >
          {where}
        </span>
        {weather.length > 0 && (
          <WeatherStrip weather={weather} className={festival ? 'h-1.5 w-24' : 'h-1.5'} />
        )}
      </button>
    </li>
  );
}

export function MonthCard({ present }: { present: MonthView }): ReactElement {
  const [shown, show] = useState<number | null>(null);
  const other = useQuery('calendarMonth', shown);
  const { title, days, weathers, earlier, later } = (shown !== null && other) || present;
  return (
    <Card
      title={title}
      aside={
        <span className="-my-1.5 flex">
          <Button
            label="The month before"
            text=""
            icon={ChevronLeft}
            look="quiet"
            disabled={earlier === null}
            data-repeats
            onClick={() => show(earlier)}
          />
          <Button label="Today" look="quiet" onClick={() => show(null)} />
          <Button
            label="The month after"
            text=""
            icon={ChevronRight}
            look="quiet"
            data-repeats
            onClick={() => show(later)}
          />
        </span>
      }
    >
      <ol className="mt-2 grid grid-cols-5 gap-1 @2xl:grid-cols-10">
        {days.map((cell) => (
          <Cell key={cell.day} cell={cell} />
        ))}
      </ol>
      <ul
        aria-label="Key to the weather"
        className="mt-2 flex flex-wrap gap-x-4 text-xs text-muted empty:hidden"
      >
        {weathers.map(({ value: kind, label }) => (
          <li key={kind} className="flex items-center gap-1.5">
            <span className={`h-1.5 w-4 rounded-full ${WEATHER_FILLS[kind]}`} />
            {label}
          </li>
        ))}
      </ul>
    </Card>
  );
}
