import type { Campaign } from '../campaign';
import { least } from '../sums';
import { HOUR } from '../time/calendar';
import type { Conditions } from '../time/conditions';
import type { TimedRule } from '../time/timed-rule';
import type { Carrier } from './carriers';
import type { Animal } from './schema';
import { holdUp, meet, testTempers, type Ride } from './temper';

export const FORAGING_MINUTES = 4 * HOUR;

function rideOn({ of, driver }: Carrier): Ride | null {
  return of.kind === 'axebeak' && driver ? { bird: of, rider: driver } : null;
}

export function ridesOf(carriers: readonly Carrier[]): Ride[] {
  return carriers.flatMap((carrier) => rideOn(carrier) ?? []);
}

function ridden({ pace }: Conditions): Ride[] {
  const rides: Ride[] = [];
  if (!pace?.stepsAMinute) return rides;
  for (const { carrier } of pace.carriers) {
    const ride = rideOn(carrier);
    if (ride) rides.push(ride);
  }
  return rides;
}

/** Within 100 ft of each other, as roped birds always are. */
export function areTogether(c: Campaign, rides: readonly Ride[]): boolean {
  return rides.length > 1 && (c.formation === 'roped' || !c.handling.spreadOut);
}

export function minutesToTemper(bird: Animal): number {
  return bird.rating * HOUR - bird.riddenMinutes;
}

export function isHeldUp(c: Campaign): boolean {
  return !!c.handling.holdUp?.minutesLeft;
}

function hasAxebeaks(c: Campaign): boolean {
  return c.animals.some((animal) => animal.kind === 'axebeak');
}

/** A hold-up runs out whatever the party does meanwhile. */
export const waiting: TimedRule = {
  inPlay: (c) => isHeldUp(c) || hasAxebeaks(c),
  dueIn: (c) => c.handling.holdUp?.minutesLeft || Infinity,
  pass({ handling }, _table, _conditions, minutes) {
    if (handling.holdUp) handling.holdUp.minutesLeft = Math.max(0, handling.holdUp.minutesLeft - minutes);
  },
};

export const riding: TimedRule = {
  inPlay: (c, activity) => activity === 'travel' && hasAxebeaks(c),
  dueIn(c, conditions) {
    const rides = ridden(conditions);
    return Math.min(
      areTogether(c, rides) ? HOUR - c.handling.togetherMinutes : Infinity,
      least(rides, ({ bird }) => minutesToTemper(bird)),
    );
  },
  pass(c, table, conditions, minutes) {
    const rides = ridden(conditions);
    if (!rides.length) return;
    for (const { bird } of rides) bird.riddenMinutes += minutes;
    const due = rides.filter(({ bird }) => minutesToTemper(bird) <= 0);
    for (const { bird } of due) bird.riddenMinutes = 0;
    if (due.length) testTempers(c, table, due);

    if (!areTogether(c, rides)) return;
    c.handling.togetherMinutes = (c.handling.togetherMinutes + minutes) % HOUR;
    const greeting = c.handling.togetherMinutes ? 0 : meet(c, table, rides);
    if (greeting) holdUp(c, greeting);
  },
};

function isLoose(animal: Animal): boolean {
  return animal.looseMinutes !== null;
}

function loose(c: Campaign): Animal[] {
  return c.animals.filter(isLoose);
}

/** A bird turned loose feeds itself while the party is stopped and awake. Setting off calls it back. */
export const foraging: TimedRule = {
  inPlay: (c, activity) => activity !== 'long-rest' && c.animals.some(isLoose),
  dueIn: (c) => Math.min(...loose(c).map((bird) => FORAGING_MINUTES - (bird.looseMinutes ?? 0))),
  pass(c, table, { activity }, minutes) {
    for (const bird of loose(c)) {
      bird.looseMinutes = activity === 'travel' || bird.dead ? null : (bird.looseMinutes ?? 0) + minutes;
      if ((bird.looseMinutes ?? 0) < FORAGING_MINUTES) continue;
      Object.assign(bird, { looseMinutes: null, fedItself: true });
      table.tell?.({ kind: 'animals', rule: 'axebeak.care', text: `${bird.name} comes back fed.` });
    }
  },
};
