import { useNavigate } from '@tanstack/react-router';
import { AlarmClock, Coffee, Hourglass, Moon, Route, Swords, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { run } from '../../app/engine';
import { useView } from '../../app/store';
import type { RestView } from '../../views/rest';
import { Button } from '../../ui/Button';
import { DayStep } from '../shared/DayStep';
import { NoParty } from '../shared/NoParty';
import { enterFight } from '../shared/openers';
import { Dashboard } from '../shell/Page';
import { NightCard } from './NightCard';
import { Report } from './Report';
import { Sleepers } from './Sleepers';
import { StoryCard } from './StoryCard';
import { spendHitDice } from './openers';
import { CastButton } from '../spells/CastButton';

const interrupt = dialog(() => import('./InterruptDialog'));

function Actions({
  view: { interrupted, evening, minutesLeft, shortRest, span, vigil },
}: {
  view: RestView;
}): ReactElement {
  // A long rest begun before bedtime ends in the small hours, so waiting comes first.
  const early = evening.minutes > 0 || !!vigil;
  const giveUp = (): void =>
    interrupted?.couldCountAsShort
      ? spendHitDice({ rows: shortRest, givingUp: true })
      : void run({ type: 'giveUpRest', asShortRest: null });
  return (
    <>
      {vigil && !evening.minutes && (
        <DayStep
          label="Wait until they wake"
          hint={vigil.until}
          icon={Hourglass}
          look="primary"
          onClick={() => void run({ type: 'waitToWake' })}
        />
      )}
      {evening.minutes > 0 && (
        <DayStep
          label="Wait for bedtime"
          hint={evening.text}
          icon={Hourglass}
          look="primary"
          onClick={() => void run({ type: 'passEvening' })}
        />
      )}
      <DayStep
        next={!early}
        label={interrupted ? 'Go on resting' : 'Take a long rest'}
        hint={interrupted ? null : span}
        icon={Moon}
        look={early ? 'plain' : 'primary'}
        onClick={() => void run({ type: 'longRest' })}
      />
      {interrupted ? (
        <>
          <Button label="Give up the rest" icon={X} onClick={giveUp} />
          <Button label="After a fight" icon={Swords} {...enterFight.onTap({})} />
        </>
      ) : (
        <Button
          label="Short rest"
          icon={Coffee}
          {...spendHitDice.onTap({ rows: shortRest, givingUp: false })}
        />
      )}
      <CastButton className="max-lg:[&>svg]:hidden" />
      <Button
        label="Interrupt the rest"
        text="Interrupt"
        icon={AlarmClock}
        className="sm:ml-auto"
        {...interrupt.onTap({ minutesLeft })}
      />
    </>
  );
}

export default function RestScreen(): ReactElement {
  const view = useView('rest');
  const navigate = useNavigate();
  const [read, setRead] = useState<number | null>(null);
  const { report } = view;
  // A rest that is undone and taken again ends at the same minute, with a report of its own.
  if (!report && read !== null) setRead(null);
  if (report && report.endedAt !== read) {
    const actions = (
      <>
        <DayStep
          label="Back to the trail"
          icon={Route}
          look="primary"
          onClick={() => void navigate({ to: '/travel' })}
        />
        <Button label="Rest again" icon={Moon} onClick={() => setRead(report.endedAt)} />
        <CastButton />
      </>
    );
    return (
      <Dashboard name="Rest" actions={actions}>
        <Report report={report} />
      </Dashboard>
    );
  }
  if (!view.sleepers.length) {
    return (
      <Dashboard name="Rest">
        <NoParty />
      </Dashboard>
    );
  }
  return (
    <Dashboard
      name="Rest"
      side={view.story && <StoryCard story={view.story} />}
      actions={<Actions view={view} />}
    >
      <NightCard view={view} />
      <Sleepers sleepers={view.sleepers} rulings={view.rulings} />
    </Dashboard>
  );
}
