import { Scale } from 'lucide-react';
import type { ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import type { RestView } from '../../views/rest';
import { Button } from '../../ui/Button';
import { TABLE_ROW } from '../../ui/Card';
import { Tags } from '../shared/Why';
import { run } from '../../app/engine';
import { Select } from '../../ui/Select';

const ruleOnNight = dialog(() => import('./RulingDialog'));

const COLUMNS =
  'grid gap-x-3 grid-cols-[fit-content(55%)_minmax(0,1fr)] @xl:grid-cols-[fit-content(25%)_8.5rem_fit-content(36%)_minmax(0,1fr)] @2xl:gap-x-5 @2xl:grid-cols-[fit-content(25%)_9.5rem_fit-content(36%)_minmax(0,1fr)]';

export function Sleepers({ sleepers, rulings }: Pick<RestView, 'sleepers' | 'rulings'>): ReactElement {
  return (
    <section aria-label="Tonight" className="@container rounded-2xl bg-card px-3.5 pt-2.5 pb-0.5">
      <div className={COLUMNS}>
        <div className={`${TABLE_ROW} pb-1 text-small text-muted @max-xl:[&>p]:hidden`}>
          <h2 className="text-body font-semibold text-ink">Tonight</h2>
          <p>Sleeps in</p>
          <p className="min-w-32">Gains</p>
          <p>Risks</p>
        </div>
        <ul className={TABLE_ROW}>
          {sleepers.map(({ id, name, sleepsIn, plans, plan, gains, gainful, shortfalls, risks }) => (
            <li
              key={id}
              className={`${TABLE_ROW} min-h-12.5 gap-y-1 border-t py-1 text-small @max-xl:py-2.5`}
            >
              <b className="min-w-20 truncate text-body font-semibold">{name}</b>
              <p className="@max-xl:text-right">{sleepsIn}</p>
              <div
                className={`@max-xl:col-span-2 ${plans.length ? 'grid items-center @max-xl:grid-cols-[8.75rem_minmax(0,1fr)] @2xl:grid-cols-[8.75rem_minmax(0,1fr)] gap-x-2' : ''}`}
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
              <Tags badges={risks} className="@max-xl:col-span-2" />
            </li>
          ))}
        </ul>
      </div>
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
