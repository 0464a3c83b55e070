import { Link } from '@tanstack/react-router';
import { Flame, Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import type { RestView } from '../../views/rest';
import { Card } from '../../ui/Card';
import { Bar } from '../../ui/Gauges';
import { Tags } from '../shared/Why';

const editRota = dialog(() => import('./RotaDialog'));

function FireHours({ hours }: { hours: number[] }): ReactElement {
  const lit = Math.round(hours.reduce((all, share) => all + share, 0) * 10) / 10;
  return (
    <div role="img" aria-label={`The fire burns for ${lit} hours`} className="flex gap-[3px]">
      {hours.map((share, hour) => (
        <span
          key={hour}
          className="relative grid h-8 flex-1 place-items-center overflow-hidden rounded-lg bg-page"
        >
          <span className="absolute inset-y-0 left-0 bg-warn-fill/25" style={{ width: `${share * 100}%` }} />
          {share > 0 && <Flame size={16} className="relative text-ember" />}
        </span>
      ))}
    </div>
  );
}

export function NightCard({ view }: { view: RestView }): ReactElement {
  const { title, span, weather, watches, fire, warnings, interrupted, inTown, needsWood } = view;
  return (
    <Card title={title} aside={inTown ? span : `${span}, ${weather.toLowerCase()}`}>
      <div className="mt-2 grid grid-cols-[2.75rem_minmax(0,1fr)] items-center gap-x-2 gap-y-1 text-small text-muted empty:hidden">
        {interrupted && (
          <>
            Slept
            <Bar share={interrupted.share} tone="plain" className="my-2" />
          </>
        )}
        {!inTown && (
          <>
            Watch
            <button
              type="button"
              aria-label="Change the watch"
              aria-description={watches.map((watch) => `${watch.name}, ${watch.times}`).join('; ')}
              className="relative flex gap-[3px] text-left"
              {...editRota.onTap({})}
            >
              {watches.map(({ member, name, times }, index) => (
                <span
                  key={index}
                  className={`flex h-11 min-w-0 flex-1 flex-col justify-center rounded-lg px-2 leading-tight *:truncate ${member ? 'bg-accent/18 text-ink' : 'bg-raised/70'}`}
                >
                  <span className="font-medium">{name}</span>
                  <span className="text-xs text-muted @max-lg:hidden">{times}</span>
                </span>
              ))}
              <Pencil size={13} className="absolute top-4 right-2.5 text-accent @max-lg:hidden" />
            </button>
          </>
        )}
        {fire && (
          <>
            Fire
            <FireHours hours={fire} />
          </>
        )}
      </div>
      <div className="flex flex-wrap items-center gap-x-3 not-empty:*:mt-2.5">
        <Tags badges={interrupted ? [{ text: interrupted.text, tone: 'plain' }, ...warnings] : warnings} />
        {needsWood && (
          <Link to="/camp" className="tap-area text-small text-accent">
            Gather firewood
          </Link>
        )}
      </div>
    </Card>
  );
}
