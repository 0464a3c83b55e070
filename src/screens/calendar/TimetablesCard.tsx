import { Check, ChevronDown, Dot, MapPin, Pencil, Play } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { run } from '../../app/engine';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import type { TimetableLine } from '../../views/calendar/screen';
import { editTimetable } from './openers';
import { KindIcon, Secrecy } from './parts';

const delay = dialog(() => import('./DelayDialog'));
const startLater = dialog(() => import('./StartDialog'));

const TIMINGS = {
  after: { icon: Check, label: 'Left', look: 'text-muted' },
  during: { icon: MapPin, label: 'There now', look: 'font-semibold text-bad' },
  before: { icon: Dot, label: 'To come', look: '' },
};

function Stops({ stops }: Pick<TimetableLine, 'stops'>): ReactElement {
  return (
    <ol className="space-y-0.5 pl-2 text-sm">
      {stops.map(({ name, times, timing }, index) => {
        const { icon: Icon, label, look } = TIMINGS[timing];
        return (
          <li key={index} className={`flex items-center gap-x-2 ${look}`}>
            <Icon role="img" aria-label={label} size={15} className="mr-2.5 shrink-0" />
            <span className="min-w-16 flex-1 truncate">{name}</span>
            <span className="text-right text-muted tabular-nums">{times}</span>
          </li>
        );
      })}
    </ol>
  );
}

/** With more under way than this, each shows only its next stop until it is unfolded. */
const MOST_UNFOLDED = 2;

function Controls({ id, name, state }: TimetableLine): ReactElement {
  return state === 'idle' ? (
    <>
      <Button label="Start" icon={Play} onClick={() => void run({ type: 'startTimetable', timetable: id })} />
      <Button label="Start at…" look="quiet" {...startLater.onTap({ id })} />
    </>
  ) : (
    <>
      {state === 'running' && <Button label="Delay" {...delay.onTap({ id, name })} />}
      {state === 'running' && <Button label="Reroute" {...editTimetable.onTap({ id, rerouting: true })} />}
      <Button label="End" onClick={() => void run({ type: 'endTimetable', timetable: id })} />
    </>
  );
}

function Mover({ line, unfolded }: { line: TimetableLine; unfolded: boolean }): ReactElement {
  const { id, name, secret, status, stops } = line;
  const [chosen, setChosen] = useState<boolean>();
  const isOpen = chosen ?? unfolded;
  return (
    <div role="group" aria-label={name} className="space-y-2 py-2 last:pb-0">
      <div className="flex items-center gap-2.5">
        <KindIcon kind="visit" />
        <div className="min-w-0 flex-1">
          <h3 className="flex items-center gap-1.5 font-semibold">
            <span dir="auto" className="truncate">
              {name}
            </span>
            <Secrecy secret={secret} />
          </h3>
          <p className="line-clamp-2 text-small text-muted">{status}</p>
        </div>
        {stops.length > 0 && (
          <Button
            label="Stops and changes"
            text=""
            icon={ChevronDown}
            look="quiet"
            aria-expanded={isOpen}
            className="-mr-2.5 aria-expanded:*:rotate-180"
            onClick={() => setChosen(!isOpen)}
          />
        )}
        <Button
          label="Edit the timetable"
          text=""
          icon={Pencil}
          look="quiet"
          {...editTimetable.onTap({ id, rerouting: false })}
        />
      </div>
      {isOpen && stops.length > 0 && <Stops stops={stops} />}
      {(isOpen || !stops.length) && (
        <div className="flex flex-wrap gap-2">
          <Controls {...line} />
        </div>
      )}
    </div>
  );
}

export function TimetablesCard({ timetables }: { timetables: TimetableLine[] }): ReactElement {
  const areFew = timetables.filter(({ stops }) => stops.length).length <= MOST_UNFOLDED;
  return (
    <Card title="Timetables">
      {!timetables.length && (
        <p className="mt-1 text-sm text-muted">
          For a dragon, a caravan or a pursuer. Give it stops and hours, and each destination says whether the
          party would get there first.
        </p>
      )}
      <div className="divide-y">
        {timetables.map((line) => (
          <Mover key={line.id} line={line} unfolded={areFew} />
        ))}
      </div>
    </Card>
  );
}
