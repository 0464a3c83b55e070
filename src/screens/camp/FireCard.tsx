import type { ReactElement } from 'react';
import { run } from '../../app/engine';
import type { CampView } from '../../views/camp';
import type { HearthView } from '../../views/hearth';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { Segments } from '../../ui/Select';
import { Stores } from '../shared/Stores';
import { Tag } from '../shared/Why';
import { LineKey, WarmthPlot } from './WarmthPlot';
import { Stepper } from '../../ui/fields/Stepper';
import { useUnits } from '../../app/store';
import { written } from '../../text/units';

const PLANS = [
  { value: 'needed', label: 'As needed' },
  { value: 'none', label: 'No fire' },
  { value: 'night', label: 'At night' },
  { value: 'now', label: 'Light it now' },
] as const;

function Controls({
  fire: { plan, poundsAnHour, rateMatters, stores },
}: {
  fire: CampView['fire'];
}): ReactElement {
  const units = useUnits();
  return (
    <div className="@container">
      <Segments
        label="Fire"
        value={plan}
        choices={PLANS}
        className="grid-cols-2 @max-[20rem]:grid"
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
            text={written(units, 'pounds', poundsAnHour)}
            onChange={(pounds) =>
              run({ type: 'setFire', plan: plan === 'needed' ? 'now' : plan, poundsAnHour: pounds })
            }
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

function Sums({ hearth: { sumsTitle, columns, sums } }: { hearth: HearthView }): ReactElement {
  return (
    <table className="w-full self-start text-right text-small whitespace-nowrap tabular-nums">
      <caption className="text-left text-muted">{sumsTitle}</caption>
      <thead className="text-tiny text-muted *:*:pl-1.5 *:*:font-normal">
        <tr>
          <td />
          {[...columns, 'Sum'].map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sums.map(({ id, name, cells, total, falling }, index) => (
          <tr key={id} className="h-6 border-t">
            <th scope="row" className="font-semibold">
              <span className="flex items-center gap-1.5">
                <LineKey index={index} />
                <span className="max-w-24 truncate">{name}</span>
              </span>
            </th>
            {cells.map((cell, column) => (
              <td key={column} className={cell === '0' ? 'text-muted' : ''}>
                {cell}
              </td>
            ))}
            <td className={`pl-1.5 font-semibold ${falling ? 'text-warn' : 'text-good'}`}>{total}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function FireCard({ fire }: { fire: CampView['fire'] }): ReactElement {
  const { status, hearth } = fire;
  return (
    <Card title="Fire" aside={<Tag {...status} />} className={hearth ? 'col-span-full' : ''}>
      <div
        className={`mt-1.5 grid gap-x-4 gap-y-2 ${hearth ? '@xl:grid-cols-2 @[45rem]:grid-cols-[15rem_auto_minmax(0,1fr)]' : ''}`}
      >
        <div>
          <Controls fire={fire} />
          {hearth && (
            <div className="mt-1 flex gap-1.5 text-small *:flex-auto">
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
          <>
            <Sums hearth={hearth} />
            <WarmthPlot plot={hearth.plot} />
          </>
        )}
      </div>
    </Card>
  );
}
