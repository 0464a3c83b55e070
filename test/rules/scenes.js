import { countersOf } from '../../src/rules/play/party/counter-commands';
import { READY_MADE_BOONS } from '../../src/rules/party/boon-kinds';
import { STEPS_A_MILE } from '../../src/rules/state/travel';
import { Desk } from '../desk';
import { Party } from '../party';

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
  meals: 'skip',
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

export const RUN_THE_DAY = { type: 'runTheDay' };
export const DO_JOBS = { type: 'doJobs' };
export const WARMTH = {
  coldAwake: { exposure: false, warmth: true },
  coldAsleep: { exposure: false, camp: false, warmth: true },
};
export const NO_COLD = { coldAwake: { exposure: false }, coldAsleep: { camp: false } };

export const skilled = (skill, proficiency = 1) => ({ skills: { [skill]: { proficiency, bonus: 0 } } });
export const covered = ({ c }) => Math.round((c.groups[0].journey.covered / STEPS_A_MILE) * 1000) / 1000;
export const counters = (party, name = 'Ada') => countersOf(party.c, party.member(name));
export const setCounters = (party, name, given) =>
  party.do({ type: 'setCounters', member: party.id(name), ...given });
export const setJob = (party, name, job) => party.do({ type: 'setJob', member: party.id(name), job });
export const seat = (party, name, on, driving = true) =>
  party.do({ type: 'seat', member: party.id(name), seat: { on: on.id, driving } });

/** Ada weighs 165 lb dressed, and needs no food, so that no meal stops the clock. */
export function traveller({ house, terrain = 'tundra' } = {}) {
  return new Party({ house })
    .add('Ada')
    .do(boon({ kind: 'needs-no-food' }))
    .headFor(200, terrain);
}

export function mushing(dogs, options) {
  const party = traveller(options).do({ type: 'addTeam', dogs });
  return seat(party, 'Ada', party.c.vehicles[0]);
}

export function riding(kind, { rating = 4, ...options } = {}) {
  const party = traveller(options).do({ type: 'addAnimals', kind, rating });
  return seat(party, 'Ada', party.c.animals[0]);
}

/** Ada drives, as an expert. */
export function driving(kind, horses, options) {
  const party = traveller(options)
    .do({ type: 'addVehicle', kind })
    .do({ type: 'addAnimals', ...horses });
  const [vehicle] = party.c.vehicles;
  for (const { id } of party.c.animals) party.do({ type: 'editAnimal', animal: id, hitchedTo: vehicle.id });
  return seat(party, 'Ada', vehicle).do({ type: 'setLandVehicles', member: party.id('Ada'), proficiency: 2 });
}

/** The members, animals and vehicles that are lost in a blizzard. */
export const lostIds = ({ c }) =>
  [...c.members, ...c.vehicles, ...c.animals].filter(({ group }) => group !== 'party').map(({ id }) => id);
