import type { ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { run } from '../../app/engine';
import type { MealView } from '../../views/meal';
import { Button } from '../../ui/Button';
import { enterKill } from '../shared/openers';
import { Card } from '../../ui/Card';
import { Stores } from '../shared/Stores';
import { Tags } from '../shared/Why';

const setRations = dialog(() => import('./RationsDialog'));

export function MealCard({
  meal: { status, plan, canServe, withoutWater, rations, stores },
}: {
  meal: MealView;
}): ReactElement {
  return (
    <Card title="Meal" aside={status}>
      <Tags badges={withoutWater ? [...plan, { text: 'No water', tone: 'bad' }] : plan} className="mt-1.5" />
      <Stores stores={stores} />
      <div className="mt-1.5 flex flex-wrap gap-1.5 text-sm *:flex-auto *:px-1.5! @max-xs:text-small @max-xs:gap-1">
        <Button label="Serve it now" disabled={!canServe} onClick={() => void run({ type: 'serveMeal' })} />
        <Button label={rations ? 'Rations' : 'Food and water'} {...setRations.onTap({})} />
        <Button label="Enter a kill" {...enterKill.onTap({})} />
      </div>
    </Card>
  );
}
