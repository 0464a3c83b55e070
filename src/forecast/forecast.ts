import type { Campaign } from '../rules/state/campaign';
import { sum } from '../rules/basics/sums';
import { tripWith } from './alternatives';
import { Odds } from './odds';
import { packFor, type Packing } from './packing';
import { checked, type Plan } from './plan';
import { tripOf, withConduct, type Trip } from './trip';
import { mainGroup } from '../rules/state/group';
import { racesFor, type Race } from './races';

const FIRST_LOOK = 100;
const BATCH = 50;
/** There can be many races, so each is played less often than the plan. */
const RACE_TRIPS = 200;

export interface Compared {
  odds: Odds;
  cp: number;
}

/** One plan's forecast, as far as it has got. */
export class Forecast {
  readonly plan: Plan;
  readonly odds: Odds;
  /** The packing list, and how the trip goes with it. */
  packed: { packing: Packing; odds: Odds } | null = null;
  /** In the order of the plan's options, as each is got ready. */
  readonly compared: Compared[] = [];
  /** The timetables' visits, as each is got ready. */
  readonly races: Race[] = [];
  private readonly trip: Trip;

  /** Refuses a plan that makes no sense. */
  constructor(
    readonly campaign: Campaign,
    given: Plan,
  ) {
    this.plan = checked(given);
    this.trip = tripOf(campaign, mainGroup(campaign), this.plan);
    this.odds = new Odds(withConduct(this.trip, this.plan.conduct));
  }

  /** From 0 to 1. */
  get progress(): number {
    return sum(this.all(), (odds) => odds.trips) / (this.plan.trips * (2 + this.plan.options.length));
  }

  /** Yields after each small piece of work. The plan itself is sharpened while the rest is being got ready. */
  *work(): Generator<void, this> {
    const { trips } = this.plan;
    const firstLook = Math.min(FIRST_LOOK, trips);
    yield* this.odds.playUpTo(firstLook);
    for (const preparing = this.prepare(firstLook); !preparing.next().done;) {
      if (this.odds.trips < trips) this.odds.playOne();
      yield;
    }
    for (let done = firstLook; done < trips; done += BATCH)
      for (const odds of this.all()) yield* odds.playUpTo(Math.min(done + BATCH, trips));
    return this;
  }

  private *prepare(firstLook: number): Generator<void> {
    const { trip } = this.odds;
    for (const race of racesFor(this.campaign, mainGroup(this.campaign), this.plan, this.odds)) {
      if (race.odds) yield* race.odds.playUpTo(Math.min(RACE_TRIPS, this.plan.trips));
      this.races.push(race);
    }
    const packing = yield* packFor(trip);
    const changed = packing.lines.length > 0 || packing.balanced;
    const odds = changed ? new Odds({ ...trip, start: packing.after }) : this.odds;
    this.packed = { packing, odds: yield* odds.playUpTo(firstLook) };
    for (const option of this.plan.options) {
      const other = yield* tripWith(this.trip, this.plan.conduct, option);
      this.compared.push({ odds: yield* new Odds(other.trip).playUpTo(firstLook), cp: other.cp });
    }
  }

  private all(): Odds[] {
    return [this.odds, ...(this.packed ? [this.packed.odds] : []), ...this.compared.map(({ odds }) => odds)];
  }
}
