import type { Refused } from './outcome';
import type { Campaign } from '../rules/state/campaign';
import { Forecast } from '../forecast/forecast';
import type { Plan } from '../forecast/plan';
import { journalOf, type TripJournal, type TripKind } from '../views/forecast/journal';
import { reportOf, type Report } from '../views/forecast/report';
import { Refusal } from '../rules/basics/refusal';
import type { Units } from '../text/units';
import { StoryTable } from './story-table';
import { unitsOf } from '../rules/state/units';
import { inUnits } from '../rules/basics/amounts';

/** How long it works before it looks for newer orders, and how often the page is told. */
const SLICE_MS = 40;
const REPORT_MS = 300;

export type Bulletin = { report: Report } | { refused: Refused };

function refusalOf(error: unknown): Refused {
  if (error instanceof Refusal) return { message: error.message, field: error.field };
  console.error(error);
  return { message: `The forecast failed: ${String(error)}`, field: null };
}

/** Everything that the page can ask of the forecast's worker. */
export class Forecaster {
  private forecast: Forecast | null = null;
  private runs = 0;
  private units: Units = 'imperial';

  /** Tells ever sharper answers, until it is done, stopped or started again. */
  async start(c: Campaign, plan: Plan, tell: (bulletin: Bulletin) => void): Promise<void> {
    const run = ++this.runs;
    this.units = unitsOf(c);
    try {
      const forecast = (this.forecast = inUnits(this.units, () => new Forecast(c, plan)));
      const work = forecast.work();
      for (let done = false, toldAt = -Infinity; !done && run === this.runs;) {
        const until = performance.now() + SLICE_MS;
        do done = !!inUnits(this.units, () => work.next()).done;
        while (!done && performance.now() < until);
        if (done || performance.now() - toldAt >= REPORT_MS) {
          tell({ report: inUnits(this.units, () => reportOf(forecast)) });
          toldAt = performance.now();
        }
        await new Promise((resume) => setTimeout(resume));
      }
    } catch (error) {
      tell({ refused: refusalOf(error) });
    }
  }

  stop(): void {
    this.runs += 1;
  }

  /** Plays one of the forecast's trips again, with the journal on. `option` is null for the plan itself. */
  journal(option: number | null, kind: TripKind): TripJournal | null {
    const odds = option === null ? this.forecast?.odds : this.forecast?.compared[option]?.odds;
    return odds ? inUnits(this.units, () => journalOf(odds, kind, (c) => new StoryTable(c, {}))) : null;
  }
}
