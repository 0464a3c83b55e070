import type { ReactElement } from 'react';
import { run } from '../../app/engine';
import type { TravelView } from '../../views/travel';
import { Card } from '../../ui/Card';
import { Bar } from '../../ui/Gauges';
import { Segments, Select } from '../../ui/Select';
import { Explained } from '../shared/Why';

const FORMATIONS = [
  { value: 'loose', label: 'Unroped' },
  { value: 'roped', label: 'Rope up' },
  { value: 'hand-to-shoulder', label: 'Hand-to-shoulder' },
] as const;

export function MarchCard({ march }: { march: TravelView['march'] }): ReactElement {
  const automatic = {
    value: null,
    label: march.navigator === null ? `${march.navigatorName} (best)` : 'Whoever is best at Survival',
  };
  return (
    <Card
      title="The march"
      aside={
        <Explained why={march.why} className="flex items-center gap-2 text-small text-ink tabular-nums">
          <Bar share={march.walked} tone={march.walked < 1 ? 'plain' : 'warn'} className="w-12 @xs:w-24" />
          {march.walkedText}
        </Explained>
      }
    >
      <div className="mt-1.5 flex items-center gap-3">
        <label htmlFor="navigator" className="shrink-0 text-sm">
          Navigator
        </label>
        <Select
          id="navigator"
          className="flex-1"
          look="min-h-11 w-full rounded-xl bg-page pl-3 text-sm"
          value={march.navigator}
          choices={[automatic, ...march.candidates]}
          onChange={(member) => void run({ type: 'setNavigator', member })}
        />
      </div>
      <Segments
        label="Formation"
        className="mt-1.5 flex-wrap"
        value={march.formation}
        choices={FORMATIONS.slice(0, march.mounted ? 2 : 3)}
        onChange={(formation) => void run({ type: 'setFormation', formation })}
      />
    </Card>
  );
}
