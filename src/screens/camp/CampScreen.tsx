import { useNavigate } from '@tanstack/react-router';
import { Hourglass, Moon, Swords, Tent } from 'lucide-react';
import type { ReactElement } from 'react';
import { run } from '../../app/engine';
import { useApp, useView } from '../../app/store';
import type { CampView } from '../../engine/views/camp';
import { Button } from '../../ui/Button';
import { HazardButton } from '../hazards/entrances';
import { NoParty } from '../shared/NoParty';
import { chooseHalt, enterFight } from '../shared/openers';
import { Dashboard } from '../shell/Page';
import { Campers } from './Campers';
import { FireCard, MealCard } from './HearthCards';
import { ShelterCard } from './ShelterCard';

function Actions({ view: { inTown, pitched, bedtime } }: { view: CampView }): ReactElement {
  const navigate = useNavigate();
  async function turnIn(): Promise<void> {
    if (bedtime.minutes && !(await run({ type: 'passEvening' }))) return;
    // An evening cut short leaves the DM in camp, where it can be dealt with.
    if (!bedtime.minutes || !useApp.getState().snapshot?.shell.notice) await navigate({ to: '/rest' });
  }
  const settled = pitched || inTown;
  return (
    <>
      {settled ? (
        <Button
          label={bedtime.minutes ? 'Pass the evening' : 'Turn in'}
          hint={bedtime.minutes ? bedtime.text : null}
          icon={Moon}
          look="primary"
          className="max-sm:basis-full"
          onClick={() => void turnIn()}
        />
      ) : (
        <Button
          label="Make camp"
          icon={Tent}
          look="primary"
          className="max-sm:basis-full"
          onClick={() => void run({ type: 'makeCamp' })}
        />
      )}
      <Button
        label="Pass time"
        icon={Hourglass}
        disabled={!settled}
        onClick={() => chooseHalt({ title: 'Pass time' })}
      />
      <HazardButton className="sm:ml-auto" />
      <Button label="After a fight" icon={Swords} onClick={() => enterFight({})} />
    </>
  );
}

export default function CampScreen(): ReactElement {
  const view = useView('camp');
  if (!view.campers.length) {
    return (
      <Dashboard name="Camp">
        <NoParty />
      </Dashboard>
    );
  }
  return (
    <Dashboard name="Camp" actions={<Actions view={view} />}>
      <ShelterCard view={view} />
      <Campers campers={view.campers} inTown={view.inTown} />
      <div className="grid gap-3 @2xl:grid-cols-2">
        {!view.inTown && <FireCard fire={view.fire} />}
        <MealCard meal={view.meal} />
      </div>
    </Dashboard>
  );
}
