import type { Cause } from '../state/party';
import type { Campaign } from '../state/campaign';
import type { Decision } from '../basics/dice/rolls';
import { HOUR } from '../basics/calendar';
import type { TimedRule } from '../state/timed-rule';
import { inTown } from '../map/whereabouts';
import { names, pounds } from '../basics/words';
import { isStraining } from './carriers';
import { settleAnimals } from './health';
import type { Animal } from '../state/animals';
import { dogPounds } from '../state/stat-blocks';
import type { RollRecord } from '../basics/journal';
import { stopClock, type Table } from '../state/table';
import type { Conditions } from '../state/conditions';
import { type Pace, type CarrierSpeed, type Carrier, isUnderOwnPower } from '../state/pace';
import { animalsOf, vehiclesOf } from '../party/roster';
import type { Group } from '../state/group';
import { say } from '../basics/sentences';

const HALVES_AN_HOUR = 2 * HOUR;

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

/** The adventure knows only hours pulled: any pace tires, any rest serves, and no dog drops out. */
export function tiresByTheBook({ house }: Campaign): boolean {
  return house.animals.fatigue === 'adventure';
}

/** By the book a team never owes more than one rest, whatever it had run under other rules. */
export function capRestOwed(c: Campaign, dog: Animal): void {
  if (tiresByTheBook(c))
    dog.ranHalfMinutes = Math.min(dog.ranHalfMinutes, c.house.animals.runHours * HALVES_AN_HOUR);
}

/** Why rest does a team no good, if it does none. */
export function whyNoRecovery(c: Campaign, g: Group, dogs: readonly Animal[]): string | null {
  if (tiresByTheBook(c)) return null;
  if (dogs.some((dog) => dog.daysWithoutFood > 0)) return 'missed their last feed';
  return g.withoutWater && !inTown(c, g) && dogs.some((dog) => dog.leftAt === null) ? 'have no water' : null;
}

/** Every team, and each unhitched dog as a team of one. */
export function dogTeams(c: Campaign, g: Group): Animal[][] {
  const teams: Animal[][] = [];
  for (const dog of animalsOf(c, g)) {
    if (dog.kind !== 'dog' || dog.dead || dog.lost) continue;
    const team = dog.hitchedTo && teams.find((dogs) => dogs[0]?.hitchedTo === dog.hitchedTo);
    if (team) team.push(dog);
    else teams.push([dog]);
  }
  return teams;
}

/** Half minutes of running time for each minute on the move. */
export function tiringRate(c: Campaign, { carrier, mph }: CarrierSpeed, pace: Pace): number {
  if (tiresByTheBook(c)) return 2;
  // With nobody driving, the team is led on foot.
  if (!carrier.driver || (pace.atWalkingPace && pace.mph < mph)) return 0;
  return (isStraining(carrier) ? 4 : 2) / (pace.mph <= mph / 2 ? 2 : 1);
}

function running(c: Campaign, { pace }: Conditions): { carrier: Carrier; rate: number }[] {
  if (!pace?.stepsAMinute) return [];
  return pace.carriers
    .filter(({ carrier }) => carrier.of.kind === 'dogsled')
    .map((speed) => ({ carrier: speed.carrier, rate: tiringRate(c, speed, pace) }));
}

function resting(c: Campaign, g: Group, { pace }: Conditions): Animal[][] {
  const moving = isUnderOwnPower(pace);
  if (!animalsOf(c, g).some((dog) => dog.ranHalfMinutes > 0 && !(moving && dog.leftAt === null))) return [];
  return dogTeams(c, g).filter(
    (dogs) => mostRun(dogs) > 0 && !(moving && dogs[0]?.leftAt === null) && !whyNoRecovery(c, g, dogs),
  );
}

interface Dropout {
  sled: string;
  dog: Animal;
  rolls: RollRecord[];
}

/** From each team the most exhausted dog, and among equals one at random. */
function dropouts(table: Table, teams: readonly Carrier[]): Dropout[] {
  const weariest = teams.map(({ of, pulling }) => {
    const alive = pulling.filter((dog) => !dog.dead);
    const worst = Math.max(...alive.map((dog) => dog.exhaustion.length));
    return { who: of, dogs: alive.filter((dog) => dog.exhaustion.length === worst) };
  });
  const picks = table.roll(
    weariest
      .filter(({ dogs }) => dogs.length > 1)
      .map(({ who, dogs }) => {
        const why = `${dogs.map((dog, index) => `${index + 1} ${dog.name}`).join(', ')}.`;
        return {
          rule: 'dogs.fatigue',
          who,
          roller: 'dm',
          title: 'Which dog drops out',
          why,
          count: 1,
          sides: dogs.length,
          bonus: 0,
        } as const;
      }),
  );
  return weariest.flatMap(({ who, dogs }) => {
    const pick = picks.find(({ asked }) => asked.who === who);
    const dog = dogs[(pick?.total ?? 1) - 1];
    return dog ? { sled: who.name, dog, rolls: pick ? [pick.record] : [] } : [];
  });
}

function rideOrLeave(dropout: Dropout): Decision & Dropout {
  const choices = [
    { value: 'rides', label: `Rides on the sled, +${pounds(dogPounds(dropout.dog))}` },
    { value: 'left', label: 'Is left behind' },
  ];
  return {
    ...dropout,
    rule: 'dogs.fatigue',
    who: dropout.dog,
    title: 'A dog can run no further',
    why: 'The team is one dog weaker either way.',
    note: dropout.sled,
    choices,
  };
}

function overrun(c: Campaign, table: Table, teams: Carrier[]): void {
  for (const { of, pulling } of teams) {
    for (const dog of pulling) dog.exhaustion.push('march');
    table.tell?.({
      kind: 'animals',
      rule: 'dogs.fatigue',
      to: 'all',
      weight: 'notable',
      text: say`${of}’s team has run ${tiresByTheBook(c) ? 'on without its rest' : `${Math.floor(mostRun(pulling) / HALVES_AN_HOUR)} hours`}, and every running dog gains a level of exhaustion.`,
    });
    settleAnimals(c, table, pulling);
  }
  if (!tiresByTheBook(c)) return dropOut(table, teams);
  for (const dog of teams.flatMap(({ pulling }) => pulling)) capRestOwed(c, dog);
}

function dropOut(table: Table, teams: Carrier[]): void {
  const spent = dropouts(table, teams);
  for (const { asked, choice } of table.decide(spent.map(rideOrLeave))) {
    const { dog, sled, rolls } = asked;
    dog[choice === 'rides' ? 'riding' : 'lost'] = true;
    table.tell?.({
      kind: 'animals',
      rule: 'dogs.fatigue',
      rolls,
      to: 'all',
      weight: 'notable',
      text: say`${dog} can run no further, and ${dog.lost ? 'is left behind' : say`rides on ${{ name: sled }}`}.`,
    });
  }
  if (spent.length) stopClock(table, 'animals', `${names(spent.map(({ dog }) => dog))} dropped out.`);
}

function payBack(c: Campaign, table: Table, dogs: Animal[], minutes: number): void {
  for (const dog of dogs) dog.ranHalfMinutes = Math.max(0, dog.ranHalfMinutes - 2 * minutes);
  if (mostRun(dogs) > 0) return;
  const stays = (cause: Cause): boolean => cause !== 'march' || tiresByTheBook(c);
  const worn = dogs.filter((dog) => dog.riding || !dog.exhaustion.every(stays));
  for (const dog of worn) Object.assign(dog, { riding: false, exhaustion: dog.exhaustion.filter(stays) });
  const sled = worn.length ? c.vehicles.find((vehicle) => vehicle.id === dogs[0]?.hitchedTo) : undefined;
  if (sled)
    table.tell?.({
      kind: 'animals',
      rule: 'dogs.fatigue',
      to: 'all',
      text: say`${sled}’s team is rested, and every dog can run again.`,
    });
}

export const dogFatigue: TimedRule = {
  inPlay: (c, g, activity) =>
    (activity === 'travel' && vehiclesOf(c, g).length > 0) || mostRun(animalsOf(c, g)) > 0,
  dueIn(c, g, conditions) {
    let soonest = Infinity;
    for (const { carrier, rate } of running(c, conditions)) {
      const ran = mostRun(carrier.pulling);
      const mark = Math.max(c.house.animals.runHours, Math.floor(ran / HALVES_AN_HOUR) + 1) * HALVES_AN_HOUR;
      if (rate) soonest = Math.min(soonest, Math.ceil((mark - ran) / rate));
    }
    for (const dogs of resting(c, g, conditions)) soonest = Math.min(soonest, minutesRun(dogs));
    return soonest;
  },
  pass(c, g, table, conditions, minutes) {
    for (const dogs of resting(c, g, conditions)) payBack(c, table, dogs, minutes);
    const { runHours } = c.house.animals;
    const overrunning: Carrier[] = [];
    let due = false;
    for (const { carrier, rate } of running(c, conditions)) {
      const before = mostRun(carrier.pulling);
      const after = before + rate * minutes;
      for (const dog of carrier.pulling) dog.ranHalfMinutes = after;
      const hours = Math.floor(after / HALVES_AN_HOUR);
      if (hours === Math.floor(before / HALVES_AN_HOUR)) continue;
      if (hours > runHours) overrunning.push(carrier);
      due ||= hours === runHours;
    }
    if (due) stopClock(table, 'dogs-due', 'The dogs are due their rest.');
    if (overrunning.length) overrun(c, table, overrunning);
  },
};
