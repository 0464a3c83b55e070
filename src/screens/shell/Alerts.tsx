import { CirclePause, CloudSnow } from 'lucide-react';
import { useEffect, useRef, type ReactElement, type ReactNode, type RefObject } from 'react';
import { useShell, useSnapshot } from '../../app/store';
import { Alert } from '../../ui/Alert';
import { EncounterOffer } from '../encounters/entrances';
import { WhenSplit } from '../groups/WhenSplit';
import { Trouble } from './interruptions';
import { SaveAlerts } from './SaveAlerts';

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

  const blizzard = useShell((shell) => shell.blizzard);
  const offerEncounters = useShell((shell) => shell.offerEncounters);
  const urgent = useShell(({ search, dying, water }) =>
    [notice, search?.title, dying.length, !!water].filter(Boolean).join(),
  );
  const isInTrouble = useShell(
    ({ scene, dying, water, search, hungryDogs }) =>
      !!(scene || dying.length || water || search || hungryDogs),
  );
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
      {isInTrouble && <Trouble dashboard={dashboard} />}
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
