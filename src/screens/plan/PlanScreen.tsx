import { useNavigate } from '@tanstack/react-router';
import { BookOpen, CloudLightning, ShoppingBasket, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { useForecast } from '../../app/forecast';
import { useView } from '../../app/store';
import type { PackingView } from '../../views/forecast/packing';
import type { Report } from '../../views/forecast/report';
import { Alert } from '../../ui/Alert';
import { Button } from '../../ui/Button';
import { NoParty } from '../shared/NoParty';
import { Page } from '../shell/Page';
import { fillBasket, useBasket } from '../town/basket';
import { ArrivalCard } from './ArrivalCard';
import { CompareCard } from './CompareCard';
import { MeetCard } from './MeetCard';
import { usePlan } from './draft';
import { openTrip } from './openers';
import { PackingCard } from './PackingCard';
import { HarmsCard, MembersCard } from './RiskCards';
import { StoresCard } from './StoresCard';
import { ConductCard, TripCard } from './TripCard';
import { Verdict } from './Verdict';
import { RaceCard } from './RaceCard';
import { FaultContext } from '../../ui/fields';

function BasketButton({ packing }: { packing: PackingView | null }): ReactElement {
  const navigate = useNavigate();
  const inBasket = useBasket(({ lines }) => JSON.stringify(lines) === JSON.stringify(packing?.lines));

  function hint(): string | null {
    if (!packing) return 'No list yet';
    if (!packing.lines.length) return 'Nothing to buy';
    if (packing.atShop) return `${packing.cost}, ${packing.weight}`;
    return inBasket ? 'In the basket, for the next shop' : 'For the next shop: there is none here';
  }

  return (
    <Button
      label="Put the list in the basket"
      hint={hint()}
      icon={ShoppingBasket}
      look="primary"
      disabled={!packing?.lines.length}
      className="max-sm:basis-full!"
      onClick={() => {
        fillBasket(packing?.lines ?? []);
        // The list's odds are for animals that are harnessed and ridden.
        useBasket.setState({ seat: true });
        if (packing?.atShop) void navigate({ to: '/town' });
      }}
    />
  );
}

function Answer({ report, stale }: { report: Report; stale: boolean }): ReactElement {
  return (
    <>
      <Verdict report={report} progress={stale ? 0 : report.progress} />
      {report.races.map((race) => (
        <RaceCard key={race.id} race={race} />
      ))}
      <ArrivalCard arrival={report.arrival} onTravel={report.onTravel} />
      <StoresCard stores={report.stores} />
      <div className="grid gap-3 @2xl:grid-cols-[4fr_3fr]">
        <MembersCard members={report.members} animals={report.animals} />
        <HarmsCard harms={report.harms} />
      </div>
      <PackingCard packing={report.packing} />
      <CompareCard comparison={report.comparison} />
    </>
  );
}

function Planner(): ReactElement {
  const plan = usePlan();
  const { report, refused, stale } = useForecast(plan.draft);
  const current = stale ? null : report;
  const actions = (
    <>
      <BasketButton packing={current?.packing ?? null} />
      <Button
        label="Read a typical trip"
        text="A typical trip"
        icon={BookOpen}
        disabled={!current}
        className="sm:ml-auto"
        onClick={() => openTrip({ option: null, kind: 'typical' })}
      />
      <Button
        label="Read a bad trip"
        text="A bad trip"
        icon={CloudLightning}
        disabled={!current}
        onClick={() => openTrip({ option: null, kind: 'bad' })}
      />
    </>
  );
  return (
    <Page name="Plan" actions={actions}>
      <div className="grid items-start gap-3 @4xl:grid-cols-[20.5rem_minmax(0,1fr)]">
        <div className="grid min-w-0 grid-cols-1 gap-3">
          <FaultContext value={refused}>
            <TripCard {...plan} />
            <ConductCard {...plan} />
          </FaultContext>
        </div>
        <div className="@container flex min-w-0 flex-col gap-3">
          <MeetCard />
          {refused && (
            <Alert tone="warn" icon={TriangleAlert} title="No forecast yet">
              <p>{refused.message}</p>
            </Alert>
          )}
          {report && <Answer report={report} stale={stale} />}
          {!report && !refused && <p className="rounded-2xl bg-card p-6 text-muted">Playing the trip…</p>}
        </div>
      </div>
    </Page>
  );
}

export default function PlanScreen(): ReactElement {
  if (useView('plan').hasParty) return <Planner />;
  return (
    <Page name="Plan">
      <NoParty />
    </Page>
  );
}
