import { lucks } from '../../src/forecast/luck';
import { runTrial } from '../../src/forecast/trial';
import { ridersOverThePass, sledWeek, walkersWithPackHorses } from '../forecast/trips';

export const [ROUNDS, TRIALS] = [7, 1000];

const TRIPS = {
  'A week, 6 members, 8 dogs': sledWeek,
  'Axebeaks over a pass': ridersOverThePass,
  // Never profile this one: it shows what a trip gets that the rules were not tuned for.
  'Walkers with pack horses': walkersWithPackHorses,
};

/** Each by its name, with encounters on. */
export function parties() {
  return Object.entries(TRIPS).map(([name, party]) => [
    name,
    party().do({ type: 'setEncounters', often: 'usual' }),
  ]);
}

/** The trials that a forecast of the trip plays, and the hours that they last in all. */
export function trialsOf(trip) {
  const dealer = lucks();
  const trials = Array.from({ length: TRIALS }, () => {
    const luck = dealer.next().value;
    return { luck, end: runTrial(trip, [], luck).end.now };
  });
  return { trials, hours: trials.reduce((all, { end }) => all + (end - trip.start.now) / 60, 0) };
}
