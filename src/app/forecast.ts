import { proxy, wrap, type Remote } from 'comlink';
import { startTransition, useEffect, useState } from 'react';
import type { Refused } from '../engine/engine';
import type { Bulletin, Forecaster } from '../engine/forecaster';
import type { Plan } from '../forecast/plan';
import type { Report } from '../views/forecast/report';
import { report as showProblem } from './store';
import { useQuery } from './use-query';

/** A forecast takes a whole core, which the tap that asked for it needs first. */
const PAINT_FIRST_MS = 60;

let remote: Remote<Forecaster> | undefined;

/** Started at first use, and kept, since a warm worker answers sooner. */
export function forecaster(): Remote<Forecaster> {
  if (remote) return remote;
  const worker = new Worker(new URL('../workers/forecast.ts', import.meta.url), { type: 'module' });
  worker.onerror = () => showProblem('The forecast could not be loaded. Reload the page and try again.');
  return (remote = wrap<Forecaster>(worker));
}

export interface Forecasting {
  /** The last answer stays until the next one comes, so that the screen does not jump. */
  report: Report | null;
  refused: Refused | null;
  /** The report is for an earlier plan or campaign. */
  stale: boolean;
}

/** Forecasts the plan afresh whenever it or the campaign changes. */
export function useForecast(plan: Plan): Forecasting {
  const campaign = useQuery('campaignToForecast');
  const [heard, setHeard] = useState<{ bulletin: Bulletin; about: unknown[] } | null>(null);
  useEffect(() => {
    if (!campaign) return;
    let wanted = true;
    const onBulletin = (bulletin: Bulletin): void => {
      // A tap comes before the drawing of a sharper answer.
      if (wanted) startTransition(() => setHeard({ bulletin, about: [campaign, plan] }));
    };
    const timer = setTimeout(
      () => void forecaster().start(campaign, plan, proxy(onBulletin)),
      PAINT_FIRST_MS,
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
      void remote?.stop();
    };
  }, [campaign, plan]);

  const bulletin = heard?.bulletin;
  return {
    report: bulletin && 'report' in bulletin ? bulletin.report : null,
    refused: bulletin && 'refused' in bulletin ? bulletin.refused : null,
    stale: heard?.about[0] !== campaign || heard?.about[1] !== plan,
  };
}
