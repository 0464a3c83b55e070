import { Utensils } from 'lucide-react';
import type { ReactElement } from 'react';
import { run } from '../../app/engine';
import type { CampView } from '../../engine/views/camp';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { CheckField, Stepper } from '../../ui/fields';
import { Segments } from '../../ui/Select';
import { StoreRow } from '../shared/Stores';
import { Tag, Tags } from '../shared/Why';

const PLANS = [
  { value: 'none', label: 'No fire' },
  { value: 'night', label: 'While they sleep' },
  { value: 'now', label: 'Light it now' },
] as const;

export function FireCard({
  fire: { plan, poundsAnHour, status, store },
}: {
  fire: CampView['fire'];
}): ReactElement {
  return (
    <Card title="Fire" aside={<Tag {...status} />}>
      <Segments
        label="Fire"
        className="mt-2"
        value={plan}
        choices={PLANS}
        onChange={(chosen) => void run({ type: 'setFire', plan: chosen, poundsAnHour })}
      />
      <div className="mt-2 flex items-center justify-between text-sm">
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
      <div className="-mb-2">
        <StoreRow store={store} />
      </div>
    </Card>
  );
}

export function MealCard({
  meal: { status, plan, canServe, withoutWater, store },
}: {
  meal: CampView['meal'];
}): ReactElement {
  return (
    <Card title="Meal" aside={status}>
      <div className="mt-2 flex items-center justify-between gap-2">
        <Tags badges={plan} />
        <Button
          label="Serve it now"
          icon={Utensils}
          disabled={!canServe}
          className="shrink-0 text-sm"
          onClick={() => void run({ type: 'serveMeal' })}
        />
      </div>
      <CheckField
        label="No water, and no snow to melt"
        className="mt-2 text-sm"
        value={withoutWater}
        onChange={(dry) => void run({ type: 'setWater', withoutWater: dry })}
      />
      <div className="-mb-2">
        <StoreRow store={store} />
      </div>
    </Card>
  );
}
