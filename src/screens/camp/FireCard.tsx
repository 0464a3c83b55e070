import type { ReactElement } from 'react';
import { run } from '../../app/engine';
import type { CampView } from '../../engine/views/camp';
import type { HearthView } from '../../engine/views/hearth';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { Stepper } from '../../ui/fields';
import { Segments } from '../../ui/Select';
import { Stores } from '../shared/Stores';
import { Tag } from '../shared/Why';
import { LineKey, WarmthPlot } from './WarmthPlot';

const PLANS = [
  { value: 'none', label: 'No fire' },
  { value: 'night', label: 'At night' },
  { value: 'now', label: 'Light it now' },
] as const;

function Controls({
  fire: { plan, poundsAnHour, rateMatters, stores },
}: {
  fire: CampView['fire'];
}): ReactElement {
  return (
    <div className="@container">
      <Segments
        label="Fire"
        value={plan}
        choices={PLANS}
        onChange={(chosen) => void run({ type: 'setFire', plan: chosen, poundsAnHour })}
      />
      {rateMatters ? (
        <div className="mt-1.5 flex items-center justify-between text-sm">
          Wood an hour
          <Stepper
            label="Wood an hour"
            min={1}
            max={100}
            value={poundsAnHour}
            text={`${poundsAnHour} lb`}
            onChange={(pounds) => void run({ type: 'setFire', plan, poundsAnHour: pounds })}
          />
        </div>
      ) : (
        <p className="mt-2 text-sm text-muted">
          A fire dries clothing and makes a bedroll safe in the open. It needs someone awake, and shelter in a
          storm.
        </p>
      )}
      <Stores stores={stores} />
    </div>
  );
}

function Sums({ hearth: { sumsTitle, sums } }: { hearth: HearthView }): ReactElement {
  return (
    <div className="min-w-0 text-[13px]">
      <h3 className="text-muted">{sumsTitle}</h3>
      <ul>
        {sums.map(({ id, name, terms, total, falling }, index) => (
          <li key={id} className="flex items-center gap-1.5 py-0.5">
            <LineKey index={index} />
            <b className="w-13 shrink-0 truncate font-semibold">{name}</b>{' '}
            <span className="min-w-0 flex-1 text-xs leading-tight text-muted">{terms}</span>{' '}
            <b className={`shrink-0 tabular-nums ${falling ? 'text-warn' : 'text-good'}`}>= {total}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function FireCard({ fire }: { fire: CampView['fire'] }): ReactElement {
  const { status, hearth } = fire;
  return (
    <Card title="Fire" aside={<Tag {...status} />} className={hearth ? 'col-span-full' : ''}>
      <div
        className={`mt-1.5 grid gap-x-5 gap-y-2 ${hearth ? '@xl:grid-cols-[minmax(0,1fr)_minmax(0,1.15fr)]' : ''}`}
      >
        <div>
          <Controls fire={fire} />
          {hearth && (
            <div className="mt-1 grid grid-cols-2 gap-1.5 text-sm">
              {hearth.goals.map(({ label, hint, order }) => (
                <Button
                  key={label}
                  label={label}
                  hint={hint}
                  disabled={!order}
                  className="px-2!"
                  onClick={() => order && void run({ type: 'setFire', ...order })}
                />
              ))}
            </div>
          )}
        </div>
        {hearth && (
          <div className="grid gap-1">
            <Sums hearth={hearth} />
            <WarmthPlot plot={hearth.plot} />
          </div>
        )}
      </div>
    </Card>
  );
}
