import { Pencil, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import { Button } from '../../ui/Button';
import { Dialog, DialogActions, DialogBody } from '../../ui/Dialog';
import { MoonPhase } from '../../ui/MoonPhase';
import { editEvent } from './openers';
import { KindIcon, WeatherStrip } from './parts';
import { usePartyWord } from '../shared/use-party-word';

export default function DayDialog({ day }: { day: number }): ReactElement | undefined {
  const party = usePartyWord();
  const view = useQuery('calendarDay', day);
  if (!view) return undefined;
  const { date, moon, moonText, where, weather, weatherText, items } = view;
  return (
    <Dialog title={date} width="narrow">
      <DialogBody>
        <div className="flex items-center gap-3">
          <MoonPhase age={moon} className="size-11" />
          <div className="min-w-0">
            <p>{moonText || `The moon is ${moon < 0.5 ? 'waxing' : 'waning'}`}</p>
            {where && (
              <p className="text-sm text-muted">
                The {party}: {where}
              </p>
            )}
          </div>
        </div>
        {weatherText && (
          <div className="space-y-1.5">
            <WeatherStrip weather={weather} className="h-2.5" />
            <p className="text-sm text-muted">{weatherText}</p>
          </div>
        )}
        {!items.length && <p className="text-muted">Nothing is due.</p>}
        <ul className="space-y-2 empty:hidden">
          {items.map(({ kind, time, name, detail, event }, index) => (
            <li key={index} className="flex items-center gap-2.5">
              <span className="shrink-0 text-sm text-muted tabular-nums">{time}</span>
              <KindIcon kind={kind} />
              <span className="min-w-0 flex-1">
                <span dir="auto" className="line-clamp-2 font-semibold">
                  {name}
                </span>
                <span className="line-clamp-3 text-small text-muted">{detail}</span>
              </span>
              {event && (
                <Button
                  label={`Edit ${name}`}
                  text=""
                  icon={Pencil}
                  look="quiet"
                  {...editEvent.onTap({ id: event, day })}
                />
              )}
            </li>
          ))}
        </ul>
      </DialogBody>
      <DialogActions>
        <Button label="Add an event" icon={Plus} look="primary" {...editEvent.onTap({ id: null, day })} />
      </DialogActions>
    </Dialog>
  );
}
