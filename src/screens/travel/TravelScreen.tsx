import { Link, useNavigate } from '@tanstack/react-router';
import {
  CalendarClock,
  Compass,
  EyeOff,
  FastForward,
  Hourglass,
  MapPinned,
  Moon,
  Pause,
  Play,
  Search,
  StickyNote,
  Swords,
  Tent,
  TriangleAlert,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { run } from '../../app/engine';
import { useView } from '../../app/store';
import type { TravelView } from '../../views/travel';
import { Alert } from '../../ui/Alert';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { AvalancheOffer, HazardButton } from '../hazards/entrances';
import { DayStep } from '../shared/DayStep';
import { NoParty } from '../shared/NoParty';
import { chooseHalt, chooseRoute, enterFight } from '../shared/openers';
import { ReadAloud } from '../shared/ReadAloud';
import { Stores } from '../shared/Stores';
import { useLeadOn } from '../shared/use-lead-on';
import { Tags } from '../shared/Why';
import { Dashboard } from '../shell/Page';
import { useTakeover } from '../shell/use-takeover';
import { MarchCard } from './MarchCard';
import { PartyCard } from './PartyCard';
import { RouteCard } from './RouteCard';
import { dialog } from '../../app/dialogs';
import { TeamsCard } from './TeamsCard';
import { useBlind } from './use-blind';
import { CastButton } from '../spells/CastButton';

/** Five of these share a row on a phone. */
const MINOR = 'max-[78rem]:[&>svg]:hidden sm:max-lg:grow max-[71rem]:px-3 max-sm:px-1 max-sm:text-sm';

/** The two that move the party lead the first of two rows on a narrow screen. On a wide one their hints give way before the row breaks. */
const STEP =
  'grow basis-[46%] max-sm:basis-2/5! max-sm:px-2 max-sm:[&>svg]:hidden lg:max-w-fit lg:basis-38 short:basis-auto';

const AN_HOUR = { type: 'travel', minutes: 60 } as const;

const chooseUntil = dialog(() => import('./UntilDialog'));
const confirmPush = dialog(() => import('./PushDialog'));

function TravelAlerts({
  view: { stuck, route, march, astray, mayBeBlind, races, teams, notes, offersAvalanche },
}: {
  view: TravelView;
}): ReactElement {
  const blind = useBlind(mayBeBlind);
  const takeover = useTakeover();
  return (
    <>
      {route && stuck && !takeover && (
        <Alert tone="bad" icon={TriangleAlert} title={stuck}>
          {teams && (
            <Link to="/animals" className="tap-area text-accent">
              See to the animals
            </Link>
          )}
        </Alert>
      )}
      {offersAvalanche && <AvalancheOffer />}
      {notes && (
        <Alert tone="plain" icon={StickyNote} title={notes.title}>
          <p className="line-clamp-12 whitespace-pre-line">{notes.text}</p>
        </Alert>
      )}
      {(astray || blind) && (
        <Alert
          tone="plain"
          icon={EyeOff}
          title={astray ? `Off course by ${astray}` : 'The players see no distances'}
        >
          <Button
            label="Tell the players"
            className="bg-card!"
            onClick={() => void run({ type: 'revealCourse' })}
          />
        </Alert>
      )}
      {races.map(({ title, note, badges }, index) => (
        <Alert key={index} tone="plain" icon={Hourglass} title={title}>
          <div className="flex flex-wrap items-center justify-between gap-1.5">
            {note && <p className="line-clamp-2 text-small text-muted">{note}</p>}
            <Tags badges={badges} />
          </div>
        </Alert>
      ))}
      {march.warnings.length > 0 && (
        <Alert tone="plain" icon={Compass} title="If they travel now">
          <Tags badges={march.warnings} />
        </Alert>
      )}
    </>
  );
}

function Actions({
  view: { route, stuck, plans, inTown, camped, searching, push, main },
}: {
  view: TravelView;
}): ReactElement {
  const navigate = useNavigate();
  const leadOn = useLeadOn();
  const dayDone = plans.day === null;
  const lookOf = (action: TravelView['main']): 'primary' | 'plain' => (action === main ? 'primary' : 'plain');
  return (
    <>
      {/* One button in two guises, so that it keeps the focus when the course is set. */}
      {route ? (
        <Button
          label={searching ? 'Search 1 hour' : 'Travel 1 hour'}
          hint={push ? 'Pushes the dogs' : plans.hour}
          icon={searching ? Search : Play}
          look={lookOf('hour')}
          disabled={!!stuck}
          className={`${STEP} lg:min-w-38`}
          data-repeats
          onClick={() => (push ? confirmPush(push) : void run(AN_HOUR))}
        />
      ) : (
        <Button
          label="Set out"
          hint="Choose where to"
          icon={MapPinned}
          look={lookOf('set-out')}
          className="max-sm:basis-full"
          {...chooseRoute.onTap({ canTurnBack: false })}
        />
      )}
      {route && (
        <DayStep
          label="Run the day"
          next={!dayDone}
          hint={plans.day ?? plans.whyDone}
          icon={FastForward}
          look={lookOf('day')}
          disabled={!!stuck || dayDone}
          className={STEP}
          onClick={() => void run({ type: 'runTheDay' })}
        />
      )}
      {route && (
        <Button
          label="Travel until…"
          icon={CalendarClock}
          disabled={!!stuck}
          className="max-sm:grow-0! max-sm:px-0 sm:sm:max-lg:grow max-[71rem]:[&>span]:hidden min-[71rem]:[&>svg]:hidden"
          {...chooseUntil.onTap({})}
        />
      )}
      <Button label="Halt" icon={Pause} className={MINOR} {...chooseHalt.onTap({ title: 'Halt' })} />
      {inTown ? (
        <DayStep
          label="Rest in town"
          next={!route || dayDone}
          icon={Moon}
          look={lookOf('stop')}
          className={MINOR}
          onClick={() => void navigate({ to: '/rest' })}
        />
      ) : (
        <DayStep
          label={camped ? 'To camp' : 'Make camp'}
          next={!route || dayDone}
          icon={Tent}
          look={lookOf('stop')}
          className={MINOR}
          onClick={() => void leadOn('/camp', camped || run({ type: 'makeCamp' }, 'camp'))}
        />
      )}
      <CastButton className={MINOR} />
      <HazardButton className={`${MINOR} lg:ml-auto`} />
      <Button label="After a fight" icon={Swords} className={MINOR} {...enterFight.onTap({})} />
    </>
  );
}

export default function TravelScreen(): ReactElement {
  const view = useView('travel');
  if (!view.members.length) {
    return (
      <Dashboard name="Travel">
        <NoParty />
      </Dashboard>
    );
  }
  const { teams, stores } = view;
  const march = <MarchCard march={view.march} />;
  return (
    <Dashboard
      name="Travel"
      alerts={<TravelAlerts view={view} />}
      side={
        <>
          {teams && march}
          <ReadAloud />
        </>
      }
      actions={<Actions view={view} />}
    >
      <RouteCard route={view.route} ribbon={view.ribbon} where={view.where} />
      <PartyCard members={view.members} />
      <div className={`grid gap-3 ${stores.length ? '@2xl:grid-cols-2' : ''}`}>
        {teams ? <TeamsCard teams={teams} /> : march}
        {stores.length > 0 && (
          <Card
            title="Stores"
            aside={
              stores.some((store) => store.needed !== null) && (
                <span className="text-small">The notch is enough to arrive</span>
              )
            }
          >
            <Stores stores={stores} className="mt-1" />
          </Card>
        )}
      </div>
    </Dashboard>
  );
}
