import { Droplets } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { run } from '../../app/engine';
import { useShell } from '../../app/store';
import { Alert } from '../../ui/Alert';
import { Button } from '../../ui/Button';
import { Bar } from '../../ui/Gauges';

/** A fall into frigid water, minute by minute and then through warming up. */
export function WaterAlert({ children }: { children: ReactNode }): ReactElement | null {
  const water = useShell((shell) => shell.water);
  if (!water) return null;
  const { swimmers, chilled } = water;
  return chilled ? (
    <Alert tone="warn" icon={Droplets} title={chilled.title}>
      <div className="flex flex-wrap gap-1.5">
        {chilled.plans.map(({ byFire, hint }) => (
          <Button
            key={String(byFire)}
            label={byFire ? 'Warm up by a fire' : 'Warm up'}
            hint={hint}
            onClick={() => void run({ type: 'warmUp', byFire })}
          />
        ))}
      </div>
    </Alert>
  ) : (
    <Alert tone="bad" icon={Droplets} title="In the water">
      {swimmers.map(({ id, name, text, share }) => (
        <div key={id} className="flex items-center gap-2">
          <div className="min-w-0 flex-1">
            <b className="block truncate">{name}</b>
            <Bar share={share} tone={share < 1 ? 'warn' : 'bad'} className="my-1" />
            <p className="text-small">{text}</p>
          </div>
          <Button
            label={`Pull ${name} out`}
            text="Pull out"
            onClick={() => void run({ type: 'climbOut', members: [id] })}
          />
        </div>
      ))}
      {children}
    </Alert>
  );
}
