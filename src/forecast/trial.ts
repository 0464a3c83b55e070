import type { Campaign } from '../rules/state/campaign';
import type { Harm } from '../rules/state/harm';
import { everyoneWith } from '../rules/party/members';
import type { Member } from '../rules/state/party';
import { LONG_REST } from '../rules/state/rest';
import { DAY, minutesUntil } from '../rules/basics/calendar';
import type { Move } from '../rules/play/day/routine';
import type { Luck } from './luck';
import type { Store } from './stores';
import { TrialTable } from './trial-table';
import { dealt, playTrip, type Ending, type Trip, partyOn } from './trip';
import { animalsOnTrip } from '../rules/party/roster';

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
  const g = partyOn(trip, c);
  const table = new TrialTable(c.dice);
  const animals = animalsOnTrip(c, g).length;
  const fortunes = everyoneWith(c, g).map((member): Fortune => ({
    member,
    wornOut: false,
    down: false,
    lastHarm: 'other',
  }));
  const mornings = stores.map((store) => [store.held(c, g)]);
  const ranOut = stores.map(() => false);
  const harms = new Map<Cause, number>();
  let [morning, lastMealDay] = [firstMorning(c), g.lastMealDay];

  const takeStock = (): void => stores.forEach((store, i) => mornings[i]?.push(store.held(c, g)));
  const noteShortfalls = (at: Store['drawnAt']): void =>
    stores.forEach((store, i) => (ranOut[i] ||= store.drawnAt === at && store.fellShort(c, g)));
  table.harmed = (member, harm, amount) => {
    const cause = harm === 'night' && g.rest?.members[member.id]?.covered ? 'night-under-cover' : harm;
    harms.set(cause, (harms.get(cause) ?? 0) + amount);
    for (const fortune of fortunes) if (fortune.member === member) fortune.lastHarm = cause;
    // A rest can clear a third level before the move that brought it is over.
    noteFortunes(fortunes);
  };
  function watch(move: Move): void {
    if (g.lastMealDay !== lastMealDay) noteShortfalls('meal');
    if (move.type === 'longRest') noteShortfalls('night');
    lastMealDay = g.lastMealDay;
    for (; morning <= c.now; morning += DAY) takeStock();
    noteFortunes(fortunes);
  }

  noteFortunes(fortunes);
  const { fate, farEndAt, encounters } = playTrip(c, g, table, trip, watch);
  takeStock();
  c.dice = table.dice;
  const animalsLost = animals - animalsOnTrip(c, g).length;
  return { fate, farEndAt, encounters, end: c, fortunes, animalsLost, mornings, ranOut, harms };
}
