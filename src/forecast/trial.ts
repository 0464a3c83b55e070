import { animalsOnTrip } from '../rules/animals/stable';
import type { Campaign } from '../rules/campaign';
import type { Harm } from '../rules/party/harm';
import { travellers } from '../rules/party/members';
import type { Member } from '../rules/party/schema';
import { LONG_REST } from '../rules/rest/schema';
import { DAY, minutesUntil } from '../rules/time/calendar';
import type { Move } from '../rules/travel/routine';
import type { Luck } from './luck';
import type { Store } from './stores';
import { TrialTable } from './trial-table';
import { dealt, playTrip, type Ending, type Trip } from './trip';

export const WORN_OUT = 3;

/** The night's cold is told apart by where it was met, since that is what a plan can change. */
export type Cause = Harm | 'night-under-cover';

interface Fortune {
  member: Member;
  wornOut: boolean;
  down: boolean;
  lastHarm: Cause;
}

/** What became of one trip. */
export interface Trial extends Ending {
  /** The campaign as the trip left it. */
  end: Campaign;
  fortunes: Fortune[];
  animalsLost: number;
  /** For each store: what is held at the start, each morning, and at the end. */
  mornings: number[][];
  ranOut: boolean[];
  harms: Map<Cause, number>;
}

export function firstMorning(c: Campaign): number {
  return c.now + minutesUntil(c.now, c.house.bedtime + LONG_REST);
}

function noteFortunes(fortunes: readonly Fortune[]): void {
  for (const fortune of fortunes) {
    fortune.wornOut ||= fortune.member.exhaustion.length >= WORN_OUT;
    fortune.down ||= fortune.member.hp === 0;
  }
}

export function runTrial(trip: Trip, stores: readonly Store[], luck: Luck): Trial {
  const c = dealt(trip, luck);
  const table = new TrialTable(c.dice);
  const animals = animalsOnTrip(c).length;
  const fortunes = travellers(c).map((member): Fortune => ({
    member,
    wornOut: false,
    down: false,
    lastHarm: 'other',
  }));
  const mornings = stores.map((store) => [store.held(c)]);
  const ranOut = stores.map(() => false);
  const harms = new Map<Cause, number>();
  let [morning, lastMealDay] = [firstMorning(c), c.lastMealDay];

  const takeStock = (): void => stores.forEach((store, i) => mornings[i]?.push(store.held(c)));
  table.harmed = (member, harm, amount) => {
    const cause = harm === 'night' && c.rest?.members[member.id]?.covered ? 'night-under-cover' : harm;
    harms.set(cause, (harms.get(cause) ?? 0) + amount);
    for (const fortune of fortunes) if (fortune.member === member) fortune.lastHarm = cause;
    // A rest can clear a third level before the move that brought it is over.
    noteFortunes(fortunes);
  };
  function watch(move: Move): void {
    const past = { meal: c.lastMealDay !== lastMealDay, night: move.type === 'longRest' };
    lastMealDay = c.lastMealDay;
    stores.forEach((store, i) => (ranOut[i] ||= past[store.drawnAt] && store.fellShort(c)));
    for (; morning <= c.now; morning += DAY) takeStock();
    noteFortunes(fortunes);
  }

  noteFortunes(fortunes);
  const { fate, farEndAt } = playTrip(c, table, trip, watch);
  takeStock();
  c.dice = table.dice;
  const animalsLost = animals - animalsOnTrip(c).length;
  return { fate, farEndAt, end: c, fortunes, animalsLost, mornings, ranOut, harms };
}
