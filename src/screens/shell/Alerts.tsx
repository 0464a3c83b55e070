import { CirclePause, CloudSnow, Search, Skull } from 'lucide-react';
import { useEffect, useRef, type ReactElement, type ReactNode, type RefObject } from 'react';
import { run } from '../../app/engine';
import { useShell, useSnapshot } from '../../app/store';
import { Button } from '../../ui/Button';
import { Alert } from '../../ui/Alert';
import { EncounterOffer } from '../encounters/entrances';
import { WhenSplit } from '../groups/WhenSplit';
import { SceneAlert } from '../hazards/entrances';
import { editCondition } from '../shared/Vitals';
import { late } from '../shared/late';
import { Explained } from '../shared/Why';
import { SaveAlerts } from './SaveAlerts';
import { CardActions, useTakeover } from './Takeover';

const WaterAlert = late(() => import('../water/WaterAlert'));

function Dying({ children }: { children: ReactNode }): ReactElement | false {
  const dying = useShell((shell) => shell.dying);
  return (
    dying.length > 0 && (
      <Alert tone="bad" icon={Skull} title="Dying">
        {dying.map(({ id, name, tally }) => (
          <div key={id} className="flex flex-wrap items-center gap-1.5">
            <p className="line-clamp-2 basis-full">
              <b>{name}</b>: {tally}
            </p>
            <Button
              label={`Stabilise ${name}`}
              text="Stabilise"
              onClick={() => void run({ type: 'stabilise', member: id })}
            />
            <Button label={`Heal ${name}`} text="Heal" {...editCondition.onTap({ id })} />
          </div>
        ))}
        {children}
      </Alert>
    )
  );
}

/** The column may have been scrolled down to the journal, so each piece of news brings it back. */
function useInViewOnce(news: string): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  const shown = useRef(news);
  useEffect(() => {
    if (shown.current === news) return;
    shown.current = news;
    if (news) ref.current?.scrollIntoView({ block: 'nearest' });
  }, [news]);
  return ref;
}

/** What needs the DM's eye. The weather and the reason for a stop matter only on a dashboard. */
export function Alerts({ dashboard, children }: { dashboard: boolean; children?: ReactNode }): ReactElement {
  const notice = useShell((shell) => shell.notice);
  const isForOthers = useSnapshot(({ groups }) => !!groups?.stoppedFor.length);
  const search = useShell((shell) => (dashboard ? shell.search : null));
  const blizzard = useShell((shell) => shell.blizzard);
  const offerEncounters = useShell((shell) => shell.offerEncounters);
  const urgent = useShell(({ dying, water }) =>
    [notice, search?.title, dying.length, !!water].filter(Boolean).join(),
  );
  const isWet = useShell((shell) => !!shell.water);
  const takeover = useTakeover();
  const inBar = dashboard ? takeover : null;
  const ref = useInViewOnce(dashboard ? urgent : '');
  return (
    <div
      ref={ref}
      className={`flex flex-col gap-2 not-empty:px-3 not-empty:pt-3 sm:not-empty:px-4 ${dashboard ? 'max-lg:order-first lg:not-empty:px-2' : ''}`}
    >
      <SaveAlerts />
      {notice && (
        <Alert tone="warn" icon={CirclePause} title={notice}>
          {isForOthers && <WhenSplit part="StoppedFor" />}
        </Alert>
      )}
      <SceneAlert withButton={inBar !== 'scene'} />
      <Dying>{inBar !== 'emergency' && <CardActions kind="dying" />}</Dying>
      {isWet && <WaterAlert>{inBar !== 'emergency' && <CardActions kind="water" />}</WaterAlert>}
      {search && (
        <Alert tone="bad" icon={Search} title={search.title}>
          <Explained why={search.why}>{search.text}</Explained>
          <Button label="Reunite them now" onClick={() => void run({ type: 'reunite' })} />
        </Alert>
      )}
      {children}
      {dashboard && offerEncounters && <EncounterOffer />}
      {dashboard && blizzard && (
        <Alert tone="plain" icon={CloudSnow} title="In the blizzard">
          <p className="line-clamp-8 text-small">{blizzard.join('. ')}.</p>
        </Alert>
      )}
    </div>
  );
}
