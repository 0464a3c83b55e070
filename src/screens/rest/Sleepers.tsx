import { Scale } from 'lucide-react';
import type { ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import type { RestView } from '../../views/rest';
import { Button } from '../../ui/Button';
import { Tags } from '../shared/Why';
import { run } from '../../app/engine';
import { Select } from '../../ui/Select';

const ruleOnNight = dialog(() => import('./RulingDialog'));

const COLUMNS =
  'grid items-center gap-x-3 grid-cols-[auto_minmax(0,1fr)] @2xl:grid-cols-[5rem_8.5rem_minmax(0,1.2fr)_minmax(0,1fr)]';

export function Sleepers({ sleepers, rulings }: Pick<RestView, 'sleepers' | 'rulings'>): ReactElement {
  return (
    <section aria-label="Tonight" className="@container rounded-2xl bg-card px-3.5 pt-2.5 pb-0.5">
      <div className={`${COLUMNS} pb-1 text-small text-muted @max-2xl:[&>p]:hidden`}>
        <h2 className="text-body font-semibold text-ink">Tonight</h2>
        <p>Sleeps in</p>
        <p>Gains</p>
        <p>Risks</p>
      </div>
      <ul>
        {sleepers.map(({ id, name, sleepsIn, plans, plan, gains, gainful, shortfalls, risks }) => (
          <li key={id} className={`${COLUMNS} min-h-12.5 gap-y-1 border-t py-1 text-small @max-2xl:py-2.5`}>
            <b className="max-w-40 truncate text-body font-semibold">{name}</b>
            <p className="@max-2xl:text-right">{sleepsIn}</p>
            <div
              className={`@max-2xl:col-span-2 ${plans.length ? 'grid grid-cols-[8.75rem_minmax(0,1fr)] items-center gap-x-2' : ''}`}
            >
              {plans.length > 0 && (
                <Select
                  aria-label={`${name}’s night`}
                  look="min-h-11 w-full rounded-xl bg-page pl-2.5 text-sm"
                  value={plan}
                  choices={plans}
                  onChange={(chosen) => void run({ type: 'planRest', member: id, plan: chosen })}
                />
              )}
              <p className={gainful ? 'text-good' : 'text-muted'}>{gains}</p>
              <p className="col-span-full text-warn empty:hidden">{shortfalls.join(' ')}</p>
            </div>
            <Tags badges={risks} className="@max-2xl:col-span-2" />
          </li>
        ))}
      </ul>
      {rulings && (
        <div className="flex justify-end border-t">
          <Button
            label="Rule on the night’s cold"
            icon={Scale}
            look="quiet"
            className="text-sm"
            {...ruleOnNight.onTap({ ...rulings, sleepers })}
          />
        </div>
      )}
    </section>
  );
}
