import { Axe, Hourglass, Moon, Swords, Tent } from 'lucide-react';
import type { ReactElement } from 'react';
import { run } from '../../app/engine';
import { useView } from '../../app/store';
import type { CampView } from '../../views/camp';
import { Button } from '../../ui/Button';
import { HazardButton } from '../hazards/entrances';
import { StoryCard } from '../rest/StoryCard';
import { DayStep } from '../shared/DayStep';
import { NoParty } from '../shared/NoParty';
import { chooseHalt, enterFight } from '../shared/openers';
import { ReadAloud } from '../shared/ReadAloud';
import { useTurnIn } from '../shared/use-turn-in';
import { Dashboard } from '../shell/Page';
import { FireCard } from './FireCard';
import { JobBoard } from './JobBoard';
import { MealCard } from './MealCard';
import { ShelterCard } from './ShelterCard';
import { CastButton } from '../spells/CastButton';

function Actions({ view: { inTown, pitched, bedtime, shift } }: { view: CampView }): ReactElement {
  const turnIn = useTurnIn(bedtime.minutes);
  const settled = pitched || inTown;
  return (
    <>
      {settled ? (
        <DayStep
          label={bedtime.minutes ? 'Pass the evening' : 'Turn in'}
          hint={bedtime.minutes ? bedtime.text : null}
          icon={Moon}
          look="primary"
          className="max-sm:basis-1/2"
          onClick={() => void turnIn()}
        />
      ) : (
        <DayStep
          label="Make camp"
          icon={Tent}
          look="primary"
          className="max-sm:basis-1/2"
          onClick={() => void run({ type: 'makeCamp' })}
        />
      )}
      <Button
        label="Do the jobs"
        hint={shift.hint}
        icon={Axe}
        disabled={!shift.hint}
        className="max-lg:[&>svg]:hidden"
        onClick={() => void run({ type: 'doJobs' })}
      />
      <Button
        label="Pass time"
        className="max-lg:[&>svg]:hidden"
        icon={Hourglass}
        disabled={!settled}
        {...chooseHalt.onTap({ title: 'Pass time' })}
      />
      <CastButton className="max-lg:[&>svg]:hidden" />
      <HazardButton className="max-lg:[&>svg]:hidden sm:ml-auto" />
      <Button
        label="After a fight"
        className="max-lg:[&>svg]:hidden"
        icon={Swords}
        {...enterFight.onTap({})}
      />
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
  const meal = <MealCard meal={view.meal} />;
  const side = (
    <>
      {view.fire.hearth && meal}
      {view.story && <StoryCard story={view.story} />}
      <ReadAloud />
    </>
  );
  return (
    <Dashboard name="Camp" side={side} actions={<Actions view={view} />}>
      <ShelterCard view={view} />
      <JobBoard campers={view.campers} shift={view.shift} />
      <div className="grid gap-3 @2xl:grid-cols-2">
        {!view.inTown && <FireCard fire={view.fire} />}
        {!view.fire.hearth && meal}
      </div>
    </Dashboard>
  );
}
