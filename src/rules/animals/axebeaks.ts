import type { Campaign } from '../campaign';
import { HOUR } from '../time/calendar';
import type { Conditions } from '../time/conditions';
import type { TimedRule } from '../time/timed-rule';
import type { Carrier } from './carriers';
import type { Animal } from './schema';
import { holdUp, meet, testTempers, type Ride } from './temper';

export const FORAGING_MINUTES = 4 * HOUR;

export function ridesOf(carriers: readonly Carrier[]): Ride[] {
  const rides: Ride[] = [];
  for (const { of, driver } of carriers)
    if (of.kind === 'axebeak' && driver) rides.push({ bird: of, rider: driver });
  return rides;
}

function ridden({ pace }: Conditions): Ride[] {
  return pace?.stepsAMinute ? ridesOf(pace.carriers.map((speed) => speed.carrier)) : [];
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
      ...rides.map(({ bird }) => minutesToTemper(bird)),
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

function loose(c: Campaign): Animal[] {
  return c.animals.filter((animal) => animal.looseMinutes !== null);
}

/** A bird turned loose feeds itself while the party is stopped and awake. Setting off calls it back. */
export const foraging: TimedRule = {
  inPlay: (c, activity) => activity !== 'long-rest' && loose(c).length > 0,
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
