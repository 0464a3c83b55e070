import { READY_MADE_BOONS } from '../../src/rules/party/boon-kinds';
import { Desk } from '../desk';

export const DRESSED = { 'Cold weather clothing': 1 };
export const BEDDED = { ...DRESSED, 'Winter bedroll': 1 };
/** Safe from the cold of a tundra night. */
export const TENTED = { ...BEDDED, 'Canvas tent': 1 };
export const LONG_REST = { type: 'longRest' };

export const halt = (hours) => ({ type: 'halt', minutes: hours * 60 });
export const travel = (hours) => ({ type: 'travel', minutes: hours * 60 });
export const fire = (plan, poundsAnHour = 1) => ({ type: 'setFire', plan, poundsAnHour });
export const levels = (count, cause = 'cold') => Array(count).fill(cause);

/** On the first day, or the `day` given. No rule runs. */
export const setTime = (hour, day = 1) => ({
  type: 'setClock',
  date: { calendar: 'days', day },
  time: hour * 60,
});

/** A ready-made boon by its name, or one named Charm with the effect given. */
export function boon(what, holder = null) {
  const made = READY_MADE_BOONS.find(({ name }) => name === what) ?? {
    name: 'Charm',
    effects: [what],
    hours: null,
  };
  return { type: 'giveBoon', ...made, holder };
}

/** Passes every save and check, and rolls the least on every other die. */
export const lucky = (ask) => (ask.dc === null ? ask.min : ask.dc);

export const viewOf = async (party, screen) => (await Desk.of(party)).view(screen);
export const shellOf = async (party) => (await Desk.of(party)).shell;
export const clockOf = ({ c }) => new Date(c.now * 60_000).toISOString().slice(11, 16);
export const milesOf = async (party) => parseFloat((await viewOf(party, 'travel')).route.progress);
export const lastRoll = ({ journal }) => journal.flatMap((entry) => entry.rolls).at(-1);

/** Serves the next meal on each of `days` days, with nothing else happening in between. */
export function meals(party, days) {
  for (let i = 0; i < days; i++) {
    party.do({ type: 'serveMeal' });
    party.do(setTime(8, Math.floor(party.c.now / (24 * 60)) - party.c.firstDay + 2));
  }
  return party;
}
