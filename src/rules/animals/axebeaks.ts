import { birdsHaveTempers } from '../state/house/models';
import type { Campaign } from '../state/campaign';
import { least } from '../basics/sums';
import { HOUR } from '../basics/calendar';
import type { TimedRule } from '../state/timed-rule';
import type { Animal } from '../state/animals';
import { holdUp, greet, testTempers } from './temper';
import type { Conditions } from '../state/conditions';
import type { Carrier, Ride } from '../state/pace';
import { animalsOf } from '../party/roster';
import type { Group } from '../state/group';
import { say } from '../basics/sentences';

export const FORAGING_MINUTES = 4 * HOUR;

export function ridesOf(carriers: readonly Carrier[]): Ride[] {
  const rides: Ride[] = [];
  for (const { of, driver } of carriers)
    if (of.kind === 'axebeak' && driver) rides.push({ bird: of, rider: driver });
  return rides;
}

function ridden(conditions: Conditions): readonly Ride[] {
  const { pace } = conditions;
  return (conditions.rides ??= pace?.stepsAMinute
    ? ridesOf(pace.carriers.map(({ carrier }) => carrier))
    : []);
}

/** Within 100 ft of each other, as roped birds always are. */
export function rideBunched(g: Group, rides: readonly Ride[]): boolean {
  return rides.length > 1 && (g.formation === 'roped' || !g.handling.spreadOut);
}

export function minutesToTemper(bird: Animal): number {
  return bird.rating * HOUR - bird.riddenMinutes;
}

export function isHeldUp(g: Group): boolean {
  return !!g.handling.holdUp?.minutesLeft;
}

function hasAxebeaks(c: Campaign, g: Group): boolean {
  return animalsOf(c, g).some((animal) => animal.kind === 'axebeak');
}

/** A hold-up runs out whatever the party does meanwhile. */
export const waiting: TimedRule = {
  keepsThePace: true,
  inPlay: (c, g, activity) => isHeldUp(g) || (activity === 'travel' && hasAxebeaks(c, g)),
  dueIn: (_, g, { activity }) => (activity === 'travel' && g.handling.holdUp?.minutesLeft) || Infinity,
  pass(_c, { handling }, _table, _conditions, minutes) {
    if (handling.holdUp) handling.holdUp.minutesLeft = Math.max(0, handling.holdUp.minutesLeft - minutes);
  },
};

export const riding: TimedRule = {
  keepsThePace: true,
  inPlay: (c, g, activity) => activity === 'travel' && birdsHaveTempers(c) && hasAxebeaks(c, g),
  dueIn(_, g, conditions) {
    const rides = ridden(conditions);
    return Math.min(
      rideBunched(g, rides) ? HOUR - g.handling.togetherMinutes : Infinity,
      least(rides, ({ bird }) => minutesToTemper(bird)),
    );
  },
  pass(c, g, table, conditions, minutes) {
    const rides = ridden(conditions);
    if (!rides.length) return;
    for (const { bird } of rides) bird.riddenMinutes += minutes;
    const due = rides.filter(({ bird }) => minutesToTemper(bird) <= 0);
    for (const { bird } of due) bird.riddenMinutes = 0;
    if (due.length) testTempers(c, table, due);

    if (!rideBunched(g, rides)) return;
    g.handling.togetherMinutes = (g.handling.togetherMinutes + minutes) % HOUR;
    const greeting = g.handling.togetherMinutes ? 0 : greet(c, table, rides);
    if (greeting) holdUp(c, g, greeting);
  },
};

function isLoose(animal: Animal): boolean {
  return animal.looseMinutes !== null;
}

function loose(c: Campaign, g: Group): Animal[] {
  return animalsOf(c, g).filter(isLoose);
}

/** A bird turned loose feeds itself while the party is stopped and awake. Setting off calls it back. */
export const foraging: TimedRule = {
  inPlay: (c, g, activity) => activity !== 'long-rest' && animalsOf(c, g).some(isLoose),
  dueIn: (c, g) => Math.min(...loose(c, g).map((bird) => FORAGING_MINUTES - (bird.looseMinutes ?? 0))),
  pass(c, g, table, { activity }, minutes) {
    for (const bird of loose(c, g)) {
      bird.looseMinutes = activity === 'travel' || bird.dead ? null : (bird.looseMinutes ?? 0) + minutes;
      if ((bird.looseMinutes ?? 0) < FORAGING_MINUTES) continue;
      Object.assign(bird, { looseMinutes: null, fedItself: true });
      table.tell?.({ kind: 'animals', rule: 'axebeak.care', to: 'all', text: say`${bird} comes back fed.` });
    }
  },
};
