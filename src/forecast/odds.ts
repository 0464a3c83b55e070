import type { Campaign } from '../rules/state/campaign';
import { everyoneWith } from '../rules/party/members';
import { sum } from '../rules/basics/sums';
import { DAY, HOUR } from '../rules/basics/calendar';
import { whyStuck } from '../rules/play/day/march';
import { lucks, type Luck } from './luck';
import { Spread } from './spread';
import { storesOf, type Store } from './stores';
import { runTrial, type Cause, type Trial } from './trial';
import { STRANDED_NIGHTS, type Fate, type Trip, partyOn } from './trip';
import { sameGroup, type Group } from '../rules/state/group';

/** In how many trips each befell. */
export interface Risks {
  wornOut: number;
  down: number;
  dead: number;
}

export interface StoreOdds {
  store: Store;
  ranOut: number;
  /** What is held at the start and on each morning after. A trip that is over keeps what it ended with. */
  mornings: Spread[];
  atTheEnd: Spread;
}

/** Deaths count most, then not arriving, falls, lost animals and exhaustion, and last the hours taken. */
function badnessOf({ fate, fortunes, animalsLost, end }: Trial, start: number): number {
  const terms = [
    sum(fortunes, ({ member }) => Number(member.dead)),
    Number(fate !== 'arrived'),
    Number(fortunes.some((fortune) => fortune.down)),
    Number(animalsLost > 0),
    Number(fortunes.some((fortune) => fortune.wornOut)),
  ];
  return terms.reduce((all, term) => all * 2 + term) * 10_000 + Math.round((end.now - start) / HOUR);
}

/** A starved team leaves its sled overloaded, but the cure is feed and not a lighter load. */
function whyStranded(start: Campaign, g: Group, c: Campaign): string | null {
  const starved = c.animals.some(
    (animal) => animal.leftAt === null && animal.daysWithoutFood > STRANDED_NIGHTS,
  );
  return starved && !whyStuck(start, g)
    ? 'The animals go unfed, and give out.'
    : whyStuck(c, sameGroup(c, g));
}

function noteStore(odds: StoreOdds, held: readonly number[]): void {
  const last = Math.round(held.at(-1) ?? 0);
  while (odds.mornings.length < held.length) odds.mornings.push(odds.atTheEnd.copy());
  odds.mornings.forEach((morning, day) => morning.add(Math.round(held[day] ?? last)));
  odds.atTheEnd.add(last);
}

/** The running count of how one trip has gone. No trial is kept. */
export class Odds {
  trips = 0;
  /** Trips that arrived with nobody dead. */
  safe = 0;
  inTime = 0;
  lostAnimal = 0;
  anyRanOut = 0;
  readonly fates: Record<Fate, number> = { arrived: 0, dead: 0, stranded: 0, overdue: 0 };
  /** What held the stranded trips, with how many each held. */
  readonly holdUps = new Map<string, number>();
  /** Infinity for a trip that never arrives. */
  readonly arrivals = new Spread();
  readonly farEnd = new Spread();
  /** How many days each trip lasted, however it ended. */
  readonly days = new Spread();
  /** How many encounters each trip had. */
  readonly encounters = new Spread();
  readonly anyone: Risks = { wornOut: 0, down: 0, dead: 0 };
  readonly members: (Risks & { id: string; name: string })[];
  readonly stores: StoreOdds[];
  readonly harms = new Map<Cause, number>();
  /** How many died with each as the last harm that they took. */
  readonly killers = new Map<Cause, number>();
  private readonly badness = new Spread();
  private readonly examples = new Map<number, Luck>();
  private readonly lucks = lucks();

  constructor(readonly trip: Trip) {
    this.members = everyoneWith(trip.start, partyOn(trip)).map(({ id, name }) => ({
      id,
      name,
      wornOut: 0,
      down: 0,
      dead: 0,
    }));
    this.stores = storesOf(trip.start, partyOn(trip)).map((store) => ({
      store,
      ranOut: 0,
      mornings: [],
      atTheEnd: new Spread(),
    }));
  }

  playOne(): void {
    const luck = this.lucks.next().value;
    const stores = this.stores.map(({ store }) => store);
    const trial = runTrial(this.trip, stores, luck);
    this.trips += 1;
    this.noteEnding(trial);
    this.noteHarm(trial);
    this.encounters.add(trial.encounters);
    this.stores.forEach((odds, i) => {
      odds.ranOut += Number(trial.ranOut[i]);
      noteStore(odds, trial.mornings[i] ?? []);
    });
    this.anyRanOut += Number(trial.ranOut.includes(true));

    const badness = badnessOf(trial, this.trip.start.now);
    this.badness.add(badness);
    if (!this.examples.has(badness)) this.examples.set(badness, luck);
  }

  /** Yields after each trip, so that the caller can pause or give up. */
  *playUpTo(trips: number): Generator<void, this> {
    while (this.trips < trips) yield this.playOne();
    return this;
  }

  /** The dice of a trip that went as badly as the worst of the best `share`. */
  luckAt(share: number): Luck | undefined {
    return this.examples.get(this.badness.at(share));
  }

  private noteEnding({ fate, farEndAt, end, fortunes }: Trial): void {
    const arrival = fate === 'arrived' ? end.now : Infinity;
    this.fates[fate] += 1;
    const stuck = fate === 'stranded' && whyStranded(this.trip.start, partyOn(this.trip), end);
    if (stuck) this.holdUps.set(stuck, (this.holdUps.get(stuck) ?? 0) + 1);
    this.arrivals.add(arrival);
    this.farEnd.add(farEndAt ?? Infinity);
    this.days.add(Math.ceil((end.now - this.trip.start.now) / DAY));
    this.safe += Number(fate === 'arrived' && !fortunes.some(({ member }) => member.dead));
    this.inTime += Number(arrival <= (this.trip.deadline ?? -Infinity));
  }

  private noteHarm({ fortunes, animalsLost, harms }: Trial): void {
    const befell = fortunes.map(({ wornOut, down, member: { dead } }) => ({ wornOut, down, dead }));
    for (const risk of ['wornOut', 'down', 'dead'] as const) {
      this.members.forEach((member, i) => (member[risk] += Number(befell[i]?.[risk])));
      this.anyone[risk] += Number(befell.some((one) => one[risk]));
    }
    for (const { member, lastHarm } of fortunes)
      if (member.dead) this.killers.set(lastHarm, (this.killers.get(lastHarm) ?? 0) + 1);
    this.lostAnimal += Number(animalsLost > 0);
    for (const [cause, amount] of harms) this.harms.set(cause, (this.harms.get(cause) ?? 0) + amount);
  }
}
