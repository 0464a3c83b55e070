import { isHeldUp } from '../../animals/axebeaks';
import { dogTeams, isDue, minutesRun, whyNoRecovery } from '../../animals/fatigue';
import type { Animal } from '../../state/animals';
import { breakCamp } from '../../camp/pitch';
import type { Campaign } from '../../state/campaign';
import { swimmers, whySwimming } from '../../cold/frigid';
import { isAble, travellers } from '../../party/members';
import { giveUpRest } from '../../rest/long';
import { SHORT_REST } from '../../state/rest';
import { passTime } from '../time/pass-time';
import { listed } from '../../basics/words';
import { DAYS_MARCH } from '../../travel/forced-march';
import { STEPS_A_MILE } from '../../state/travel';
import { moverName, presentPace } from '../../travel/speed';
import { destinationOf, placeById, placeHere, passageAhead, passageUnderWay } from '../../map/whereabouts';
import { refuse } from '../../basics/refusal';
import type { Table } from '../../state/table';
import { restWithTheDogs } from '../rest/short';
import { membersOf, vehiclesOf, animalsOf } from '../../party/roster';
import { lostOf, type Group } from '../../state/group';
import { publicName } from '../../map/position';
import { say } from '../../basics/sentences';
import { minutesUntilBedtime } from '../../camp/bedtime';
import { HOUR } from '../../basics/calendar';

/** Why the party cannot travel now, if it cannot. */
export function whyStuck(c: Campaign, g: Group): string | null {
  if (!travellers(c, g).length) return 'There is nobody on the trip.';
  if (!g.journey) return 'Choose a destination first.';
  if (swimmers(c, g).length) return whySwimming(c, g);
  const { stepsAMinute, slowest } = presentPace(c, g);
  if (stepsAMinute || lostOf(c, g)) return null;
  return slowest
    ? `${moverName(slowest)} cannot move: ${listed(slowest.reasons) || 'no speed on this ground'}.`
    : 'Nobody is able to walk.';
}

/** On the move since the party last slept. */
export function minutesMarched(c: Campaign, g: Group): number {
  let minutes = g.trailMinutes;
  for (const member of membersOf(c, g))
    if (isAble(c, member)) minutes = Math.max(minutes, member.marchMinutes);
  return minutes;
}

/** Why a team that is due its rest would get nothing from it, if one would not. */
export function whyDogsAreSpent(c: Campaign, g: Group): string | null {
  const reason = teamsToRest(c, g)
    .map((dogs) => whyNoRecovery(c, g, dogs))
    .find((one) => one !== null);
  return reason ? `The dogs are spent, and cannot recover: they ${reason}.` : null;
}

/**
 * What is left of the day's eight hours, past which walkers are on a forced march. Spent dogs end the day
 * early. A passage uses none of them, and its day ends at bedtime, though it can be boarded at any hour.
 */
export function marchMinutesLeft(c: Campaign, g: Group): number {
  if (passageAhead(g)) return minutesUntilBedtime(c) || (passageUnderWay(g) ? 0 : HOUR);
  return whyDogsAreSpent(c, g) ? 0 : Math.max(0, DAYS_MARCH - minutesMarched(c, g));
}

export function travel(c: Campaign, g: Group, table: Table, minutes: number): void {
  const { journey } = g;
  const stuck = whyStuck(c, g);
  if (!journey || stuck) refuse(stuck ?? '');
  if (g.rest) {
    giveUpRest(c, g, table, {});
    // The cold of a rest given up can bring someone down, which the DM must see before the party moves.
    if (table.stopped) return;
  }

  breakCamp(c, g, table);
  const here = placeHere(c, g);
  if (here)
    table.tell?.({
      kind: 'travel',
      rule: 'travel.roads',
      bearings: 'sure',
      to: 'all',
      weight: 'notable',
      beat: { deed: 'left', name: here.name },
      text: say`The party leaves ${here} for ${{ name: publicName(c, placeById(c, destinationOf(journey))) }}.`,
    });
  journey.setOutAt ??= c.now;

  const waiting = !!lostOf(c, g) || isHeldUp(g);
  const before = journey.covered;
  const passed = passTime(c, g, table, minutes, 'travel');
  const gained = (journey.covered - before) / STEPS_A_MILE;
  if (!table.tell || (waiting && !gained)) return;
  const text =
    gained > 0
      ? say`The party has covered ${{ miles: gained }} in ${{ minutes: passed }}.`
      : say`${{ minutes: passed }} on the trail, and no ground gained.`;
  table.tell({ kind: 'travel', rule: 'travel.speed', to: 'dm', text });
}

/** When the dogs' halt that is under way began, if one is. */
function dogsRestingSince(c: Campaign, g: Group): number | null {
  const last = g.doings.at(-1);
  return last?.to === c.now && last.activity === 'dogs-rest' ? last.from : null;
}

/** The teams that the day's routine would stop for now: those that are due, and all that are owed rest once a rest has begun. */
export function teamsToRest(c: Campaign, g: Group): Animal[][] {
  if (!vehiclesOf(c, g).length || !minutesRun(animalsOf(c, g)) || passageAhead(g)) return [];
  const teams = dogTeams(c, g).filter(([dog]) => dog?.hitchedTo && dog.leftAt === null);
  const begun = dogsRestingSince(c, g) !== null;
  return begun || teams.some((dogs) => isDue(c, dogs))
    ? teams.filter((dogs) => isDue(c, dogs) || (minutesRun(dogs) > 0 && !whyNoRecovery(c, g, dogs)))
    : [];
}

/** Halts until the teams are paid back. It doubles as a short rest where that is free and would clear some exhaustion. */
export function restTheDogs(c: Campaign, g: Group, table: Table, teams: readonly Animal[][]): void {
  const until = c.now + Math.max(...teams.map(minutesRun));
  table.tell?.({
    kind: 'animals',
    rule: 'dogs.fatigue',
    to: 'all',
    text: say`The party halts to rest the dogs for ${{ minutes: until - c.now }}.`,
  });
  const weary = c.house.recovery === 'all' && travellers(c, g).some((member) => member.exhaustion.length > 0);
  const halted = until - (dogsRestingSince(c, g) ?? c.now);
  const doubles = weary && !g.rest && !c.house.rests.limits && halted >= SHORT_REST;
  const resting = doubles ? Math.min(SHORT_REST, until - c.now) : 0;
  passTime(c, g, table, until - c.now - resting, 'dogs-rest');
  if (resting && !table.stopped) restWithTheDogs(c, g, table, resting);
}
