import type { Campaign } from '../campaign';
import { rollOne, stopClock, THE_DM, type Table } from '../dice/table';
import { HOUR } from '../time/calendar';
import type { Conditions } from '../time/conditions';
import type { TimedRule } from '../time/timed-rule';
import type { Pace } from '../travel/speed';
import { inTown } from '../travel/whereabouts';
import { names, pounds } from '../words';
import { isStraining, type Carrier } from './carriers';
import { settleAnimals } from './health';
import type { Animal } from './schema';
import type { CarrierSpeed } from './speed';
import { dogPounds } from './stat-blocks';

const HALVES_AN_HOUR = 2 * HOUR;

export const DOGS_ARE_DUE = 'The dogs are due their rest.';

function mostRun(dogs: readonly Animal[]): number {
  let most = 0;
  for (const dog of dogs) most = Math.max(most, dog.ranHalfMinutes);
  return most;
}

/** A team's running time, which is also the rest that it is owed. */
export function minutesRun(dogs: readonly Animal[]): number {
  return Math.ceil(mostRun(dogs) / 2);
}

export function isDue(c: Campaign, dogs: readonly Animal[]): boolean {
  return mostRun(dogs) >= c.house.animals.runHours * HALVES_AN_HOUR;
}

/** Why rest does a team no good, if it does none. */
export function whyNoRecovery(c: Campaign, dogs: readonly Animal[]): string | null {
  if (dogs.some((dog) => dog.daysWithoutFood > 0)) return 'missed their last feed';
  return c.withoutWater && !inTown(c) && dogs.some((dog) => dog.leftAt === null) ? 'have no water' : null;
}

/** Every team, and each unhitched dog as a team of one. */
export function dogTeams(c: Campaign): Animal[][] {
  const teams = new Map<string, Animal[]>();
  for (const dog of c.animals) {
    if (dog.kind !== 'dog' || dog.dead || dog.lost) continue;
    const team = teams.get(dog.hitchedTo ?? dog.id);
    if (team) team.push(dog);
    else teams.set(dog.hitchedTo ?? dog.id, [dog]);
  }
  return [...teams.values()];
}

/** Half minutes of running time for each minute on the move. */
export function tiringRate({ carrier, mph }: CarrierSpeed, pace: Pace): number {
  if (pace.atWalkingPace && pace.mph < mph) return 0;
  return (isStraining(carrier) ? 4 : 2) / (pace.mph <= mph / 2 ? 2 : 1);
}

function running({ pace }: Conditions): { carrier: Carrier; rate: number }[] {
  if (!pace?.stepsAMinute) return [];
  return pace.carriers
    .filter(({ carrier }) => carrier.of.kind === 'dogsled')
    .map((speed) => ({ carrier: speed.carrier, rate: tiringRate(speed, pace) }));
}

function resting(c: Campaign, { pace }: Conditions): Animal[][] {
  const moving = !!pace?.stepsAMinute;
  return dogTeams(c).filter(
    (dogs) => mostRun(dogs) > 0 && !(moving && dogs[0]?.leftAt === null) && !whyNoRecovery(c, dogs),
  );
}

/** The most exhausted, and among those one at random. */
function weariest(table: Table, { of, pulling }: Carrier): Animal | undefined {
  const alive = pulling.filter((dog) => !dog.dead);
  const worst = Math.max(...alive.map((dog) => dog.exhaustion.length));
  const dogs = alive.filter((dog) => dog.exhaustion.length === worst);
  if (dogs.length < 2) return dogs[0];
  const why = `Which of ${of.name}’s dogs drops out: ${dogs.map((dog, index) => `${index + 1} ${dog.name}`).join(', ')}.`;
  return dogs[
    rollOne(table, {
      rule: 'dogs.fatigue',
      who: THE_DM,
      roller: 'dm',
      title: 'Which dog drops out',
      why,
      count: 1,
      sides: dogs.length,
      bonus: 0,
    }).total - 1
  ];
}

function overrun(c: Campaign, table: Table, teams: Carrier[]): void {
  const dropouts = teams.flatMap((carrier) => {
    const { of, pulling } = carrier;
    for (const dog of pulling) dog.exhaustion.push('march');
    table.tell?.({
      kind: 'animals',
      rule: 'dogs.fatigue',
      text: `${of.name}’s team has run ${Math.floor(mostRun(pulling) / HALVES_AN_HOUR)} hours, and every running dog gains a level of exhaustion.`,
    });
    settleAnimals(c, table, pulling);
    const who = weariest(table, carrier);
    if (!who) return [];
    const choices = [
      { value: 'rides', label: `Rides on the sled, +${pounds(dogPounds(who))}` },
      { value: 'left', label: 'Is left behind' },
    ];
    return {
      rule: 'dogs.fatigue',
      who,
      title: 'A dog can run no further',
      why: 'The team is one dog weaker either way.',
      note: of.name,
      choices,
    } as const;
  });
  for (const { asked, choice } of table.decide(dropouts)) {
    const dog = asked.who;
    dog[choice === 'rides' ? 'riding' : 'lost'] = true;
    table.tell?.({
      kind: 'animals',
      rule: 'dogs.fatigue',
      text: `${dog.name} can run no further, and ${dog.lost ? 'is left behind' : `rides on ${asked.note}`}.`,
    });
  }
  if (dropouts.length) stopClock(table, `${names(dropouts.map((dropout) => dropout.who))} dropped out.`);
}

function payBack(c: Campaign, table: Table, dogs: Animal[], minutes: number): void {
  for (const dog of dogs) dog.ranHalfMinutes = Math.max(0, dog.ranHalfMinutes - 2 * minutes);
  if (mostRun(dogs) > 0) return;
  const worn = dogs.filter((dog) => dog.riding || dog.exhaustion.includes('march'));
  for (const dog of worn)
    Object.assign(dog, { riding: false, exhaustion: dog.exhaustion.filter((cause) => cause !== 'march') });
  const sled = worn.length ? c.vehicles.find((vehicle) => vehicle.id === dogs[0]?.hitchedTo) : undefined;
  if (sled)
    table.tell?.({
      kind: 'animals',
      rule: 'dogs.fatigue',
      text: `${sled.name}’s team is rested, and every dog can run again.`,
    });
}

export const dogFatigue: TimedRule = {
  dueIn(c, conditions) {
    let soonest = Infinity;
    for (const { carrier, rate } of running(conditions)) {
      const ran = mostRun(carrier.pulling);
      const mark = Math.max(c.house.animals.runHours, Math.floor(ran / HALVES_AN_HOUR) + 1) * HALVES_AN_HOUR;
      if (rate) soonest = Math.min(soonest, Math.ceil((mark - ran) / rate));
    }
    for (const dogs of resting(c, conditions)) soonest = Math.min(soonest, minutesRun(dogs));
    return soonest;
  },
  pass(c, table, conditions, minutes) {
    for (const dogs of resting(c, conditions)) payBack(c, table, dogs, minutes);
    const { runHours } = c.house.animals;
    const overrunning: Carrier[] = [];
    let due = false;
    for (const { carrier, rate } of running(conditions)) {
      const before = mostRun(carrier.pulling);
      const after = before + rate * minutes;
      for (const dog of carrier.pulling) dog.ranHalfMinutes = after;
      const hours = Math.floor(after / HALVES_AN_HOUR);
      if (hours === Math.floor(before / HALVES_AN_HOUR)) continue;
      if (hours > runHours) overrunning.push(carrier);
      due ||= hours === runHours;
    }
    if (due) stopClock(table, DOGS_ARE_DUE);
    if (overrunning.length) overrun(c, table, overrunning);
  },
};
