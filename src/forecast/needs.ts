import { stow } from '../rules/animals/loads';
import type { Campaign } from '../rules/state/campaign';
import { CRUMB, wareFor } from '../rules/gear/items';
import { travellers } from '../rules/party/members';
import type { Member } from '../rules/state/party';
import { DAY } from '../rules/basics/calendar';
import type { Move } from '../rules/play/day/routine';
import { lucks, type Luck } from './luck';
import { storesOf, type Store } from './stores';
import { WORN_OUT } from './trial';
import { TrialTable } from './trial-table';
import { dealt, playTrip, type Trip, partyOn } from './trip';
import { lostOf, type Group } from '../rules/state/group';

/** Above 19 in 20, so that a list fitted to these trips still holds on others. */
const COVER = 0.975;

/** Gives the pounds lent. */
function topUp(c: Campaign, g: Group, store: Store): number {
  const ware = store.use && wareFor(c, store.use);
  const wanted = store.mostAtOnce(c, g) - store.held(c, g);
  if (!ware?.pounds || wanted < CRUMB) return 0;
  const count = Math.ceil(wanted / ware.pounds);
  stow(c, g, ware, count);
  return count * ware.pounds;
}

/** A trip cut short by a death would need too little, so whoever is struck down is put back on their feet. */
function revive(party: readonly Member[]): void {
  for (const member of party) {
    if (member.hp && member.exhaustion.length <= WORN_OUT && !member.conLost) continue;
    Object.assign(member, { dead: false, deathSaves: null, exhaustion: [], conLost: 0, hp: member.maxHp });
  }
}

interface Sounding {
  /** Each store's debt at its deepest, which is negative where there was some to spare. */
  debts: number[];
  days: number;
  sleptOut: boolean;
}

/** Plays a trip on which each store is lent what it lacks just in time. */
function sound(trip: Trip, stores: readonly Store[], luck: Luck): Sounding {
  const c = dealt(trip, luck);
  const g = partyOn(trip, c);
  const accounts = stores.map((store) => ({ store, lent: 0, deepest: -Infinity }));
  const party = travellers(c, g);
  let sleptOut = false;
  function settle(move?: Move): void {
    sleptOut ||= g.camp.pitched;
    if (move) revive(party);
    // What someone has strayed off with is not used up, and comes back with them.
    if (lostOf(c, g) && move) return;
    for (const account of accounts) {
      account.deepest = Math.max(account.deepest, account.lent - account.store.held(c, g));
      account.lent += topUp(c, g, account.store);
    }
  }
  settle();
  playTrip(c, g, new TrialTable(c.dice), trip, settle);
  const days = Math.ceil((c.now - trip.start.now) / DAY);
  return { debts: accounts.map(({ deepest }) => deepest), days, sleptOut };
}

/** The least of each that covers all of them at once on `share` of the trips. `trips` has a row of debts for each. */
export function enoughFor(trips: readonly number[][], share: number): number[] {
  const columns = (trips[0] ?? []).map((_, i) => trips.map((debts) => debts[i] ?? 0).sort((a, b) => a - b));
  const wanted = Math.ceil(share * trips.length);
  for (let rank = wanted - 1; ; rank++) {
    const amounts = columns.map((column) => column[rank] ?? 0);
    const covered = trips.filter((debts) => debts.every((debt, i) => debt <= (amounts[i] ?? 0)));
    if (covered.length >= wanted) return amounts;
  }
}

export interface Needs {
  /** The pounds that each store is short by; negative where there is more than enough. */
  short: Map<Store, number>;
  /** How long a slow trip lasts. */
  days: number;
  /** Whether any trip had to make camp. */
  sleepsOut: boolean;
}

export function* needsOf(trip: Trip, trips = 200): Generator<void, Needs> {
  const stores = storesOf(trip.start, partyOn(trip)).filter((store) => store.use);
  const dealer = lucks();
  const soundings: Sounding[] = [];
  while (soundings.length < trips) yield void soundings.push(sound(trip, stores, dealer.next().value));
  const amounts = enoughFor(
    soundings.map(({ debts }) => debts),
    COVER,
  );
  return {
    short: new Map(stores.map((store, i) => [store, amounts[i] ?? 0])),
    days: soundings.map(({ days }) => days).sort((a, b) => a - b)[Math.ceil(COVER * trips) - 1] ?? 0,
    sleepsOut: soundings.some(({ sleptOut }) => sleptOut),
  };
}
