import { dogTeams, isDue, minutesRun, whyNoRecovery } from '../../animals/fatigue';
import type { Animal } from '../../state/animals';
import type { Campaign } from '../../state/campaign';
import { swimmers, whySwimming } from '../../cold/frigid';
import { isAble, travellers } from '../../party/members';
import { listed } from '../../basics/words';
import { DAYS_MARCH } from '../../travel/forced-march';
import { moverName, presentPace } from '../../travel/speed';
import { passageAhead, passageUnderWay } from '../../map/whereabouts';
import { membersOf, vehiclesOf, animalsOf } from '../../party/roster';
import { lostOf, type Group } from '../../state/group';
import { minutesUntilBedtime } from '../../camp/bedtime';
import { lengthOf } from '../../map/legs';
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
 * What is left of a day of `minutes` on the move. Nobody camps less than an hour short of the journey's end, since
 * only a whole hour more calls for a save.
 */
export function minutesLeftOf(c: Campaign, g: Group, minutes: number): number {
  const left = minutes - minutesMarched(c, g);
  if (left > 0) return left;
  if (!g.journey || g.camp.pitched || g.rest || lostOf(c, g) || left <= -HOUR) return 0;
  const lastStretch = Math.ceil(
    (lengthOf(g.journey.legs) - g.journey.covered) / presentPace(c, g).stepsAMinute,
  );
  return lastStretch < HOUR + left ? lastStretch : 0;
}

/**
 * What is left of the day's eight hours, past which walkers are on a forced march. Spent dogs end the day
 * early. A passage uses none of them, and its day ends at bedtime, though it can be boarded at any hour.
 */
export function marchMinutesLeft(c: Campaign, g: Group): number {
  if (passageAhead(g)) return minutesUntilBedtime(c) || (passageUnderWay(g) ? 0 : HOUR);
  return whyDogsAreSpent(c, g) ? 0 : minutesLeftOf(c, g, DAYS_MARCH);
}

/** When the dogs' halt that is under way began, if one is. */
export function dogsRestingSince(c: Campaign, g: Group): number | null {
  const last = g.doings.at(-1);
  return last?.to === c.now && last.activity === 'dogs-rest' ? last.from : null;
}

/** A team with no driver does not tire, so there is nothing to stop for if rest would not mend it. */
function isLedForWantOfRest(c: Campaign, g: Group, dogs: readonly Animal[]): boolean {
  return (
    whyNoRecovery(c, g, dogs) !== null &&
    !travellers(c, g).some(({ seat }) => seat?.driving && seat.on === dogs[0]?.hitchedTo)
  );
}

/** The teams that the day's routine would stop for now: those that are due, and all that are owed rest once a rest has begun. */
export function teamsToRest(c: Campaign, g: Group): Animal[][] {
  if (!vehiclesOf(c, g).length || !minutesRun(animalsOf(c, g)) || passageAhead(g)) return [];
  const teams = dogTeams(c, g).filter(
    (dogs) => dogs[0]?.hitchedTo && dogs[0].leftAt === null && !isLedForWantOfRest(c, g, dogs),
  );
  const begun = dogsRestingSince(c, g) !== null;
  return begun || teams.some((dogs) => isDue(c, dogs))
    ? teams.filter((dogs) => isDue(c, dogs) || (minutesRun(dogs) > 0 && !whyNoRecovery(c, g, dogs)))
    : [];
}
