import { isHeldUp } from '../animals/axebeaks';
import { dogTeams, isDue, minutesRun, whyNoRecovery } from '../animals/fatigue';
import type { Animal } from '../animals/schema';
import { breakCamp } from '../camp/pitch';
import type { Campaign } from '../campaign';
import { swimmers, whySwimming } from '../cold/frigid';
import { refuse } from '../command';
import type { Table } from '../dice/table';
import { isAble, travellers } from '../party/members';
import { giveUpRest } from '../rest/long';
import { LONG_REST, SHORT_REST } from '../rest/schema';
import { shortRest } from '../rest/short';
import { wrap } from '../sums';
import { DAY } from '../time/calendar';
import { passTime } from '../time/pass-time';
import { capitalised, duration, listed, miles } from '../words';
import { DAYS_MARCH } from './forced-march';
import { STEPS_A_MILE } from './schema';
import { lostMembers } from './search';
import { moverName, partyPace } from './speed';
import { destinationOf, placeById, placeHere } from './whereabouts';

/** Why the party cannot travel now, if it cannot. */
export function whyStuck(c: Campaign): string | null {
  if (!travellers(c).length) return 'There is nobody on the trip.';
  if (!c.journey) return 'Choose a destination first.';
  if (swimmers(c).length) return whySwimming(c);
  const { stepsAMinute, slowest } = partyPace(c);
  if (stepsAMinute || c.search) return null;
  return slowest
    ? `${moverName(slowest)} cannot move: ${listed(slowest.reasons) || 'no speed on this ground'}.`
    : 'Nobody is able to walk.';
}

/** On the move since the party last slept. */
export function minutesMarched(c: Campaign): number {
  let minutes = c.trailMinutes;
  for (const member of c.members) if (isAble(c, member)) minutes = Math.max(minutes, member.marchMinutes);
  return minutes;
}

/** Why a team that is due its rest would get nothing from it, if one would not. */
export function whyDogsAreSpent(c: Campaign): string | null {
  const reason = teamsToRest(c)
    .map((dogs) => whyNoRecovery(c, dogs))
    .find((one) => one !== null);
  return reason ? `The dogs are spent, and cannot recover: they ${reason}.` : null;
}

/** What is left of the day's eight hours, past which walkers are on a forced march. Spent dogs end the day early. */
export function marchMinutesLeft(c: Campaign): number {
  return whyDogsAreSpent(c) ? 0 : Math.max(0, DAYS_MARCH - minutesMarched(c));
}

/** None once it is bedtime, or any time in the night after it. */
export function minutesUntilBedtime(c: Campaign): number {
  const since = wrap(c.now - c.house.bedtime, DAY);
  return since < LONG_REST ? 0 : DAY - since;
}

export function travel(c: Campaign, table: Table, minutes: number): void {
  const { journey } = c;
  const stuck = whyStuck(c);
  if (!journey || stuck) refuse(stuck ?? '');
  if (c.rest) {
    giveUpRest(c, table, {});
    // The cold of a rest given up can bring someone down, which the DM must see before the party moves.
    if (table.stopped) return;
  }

  breakCamp(c, table);
  const here = placeHere(c);
  if (here)
    table.tell?.({
      kind: 'travel',
      rule: 'travel.roads',
      text: `The party leaves ${here.name} for ${placeById(c, destinationOf(journey)).name}.`,
    });
  journey.setOutAt ??= c.now;

  const waiting = lostMembers(c).length > 0 || isHeldUp(c);
  const before = journey.covered;
  const passed = passTime(c, table, minutes, 'travel');
  const gained = (journey.covered - before) / STEPS_A_MILE;
  if (!table.tell || (waiting && !gained)) return;
  const text =
    gained > 0
      ? `The party has covered ${miles(gained)} in ${duration(passed)}.`
      : `${capitalised(duration(passed))} on the trail, and no ground gained.`;
  table.tell({ kind: 'travel', rule: 'travel.speed', secret: true, text });
}

/** The teams that the day's routine would stop for now: those that are due, and all that are owed rest once a rest has begun. */
export function teamsToRest(c: Campaign): Animal[][] {
  if (!c.vehicles.length || !minutesRun(c.animals)) return [];
  const teams = dogTeams(c).filter(([dog]) => dog?.hitchedTo && dog.leftAt === null);
  const last = c.doings.at(-1);
  const begun = last?.to === c.now && last.activity === 'dogs-rest';
  return begun || teams.some((dogs) => isDue(c, dogs))
    ? teams.filter((dogs) => isDue(c, dogs) || (minutesRun(dogs) > 0 && !whyNoRecovery(c, dogs)))
    : [];
}

/** Halts until the teams are paid back. It doubles as a short rest where that is free and would clear some exhaustion. */
export function restTheDogs(c: Campaign, table: Table, teams: readonly Animal[][]): void {
  const until = c.now + Math.max(...teams.map(minutesRun));
  table.tell?.({
    kind: 'animals',
    rule: 'dogs.fatigue',
    text: `The party halts to rest the dogs for ${duration(until - c.now)}.`,
  });
  const weary = travellers(c).some((member) => member.exhaustion.length > 0);
  const doubles = weary && !c.rest && !c.house.rests.limits && until - c.now >= SHORT_REST;
  // The short rest comes last, so that a halt cut short is always seen as a dogs' rest to go on with.
  passTime(c, table, until - c.now - (doubles ? SHORT_REST : 0), 'dogs-rest');
  if (doubles && !table.stopped) shortRest(c, table, {});
}
