import type { Campaign } from '../state/campaign';
import { exposureApplies, protectionOf } from '../cold/exposure';
import { fireEasesTheNight } from '../cold/night';
import { hourlyLoss, maxWarmth, warmthApplies, warmthOf } from '../cold/warmth';
import { LONG_REST, sleepLeft } from '../state/rest';
import { HOUR, minutesUntil } from '../basics/calendar';
import type { Activity } from '../state/doings';
import type { Weather } from '../state/weather';
import { needsFire } from './jobs';
import { isIndoors } from '../state/camp';
import type { Spot, Fuel } from '../state/conditions';
import type { Group } from '../state/group';

/** The most that a party burns in an hour without being told to. */
export const BIGGEST_FIRE = 16;

export const NO_FUEL: Fuel = { poundsAnHour: 0, minutes: Infinity };

export function warmthLacking(c: Campaign, { member }: Spot): number {
  return maxWarmth(c, member) - warmthOf(c, member);
}

/** The steadiest fire that has everyone fully warm by morning. It burns a pound less as soon as that would do. */
function forWarmth(
  c: Campaign,
  g: Group,
  activity: Activity,
  weather: Weather,
  spots: readonly Spot[],
): Fuel {
  if (!warmthApplies(c, activity)) return NO_FUEL;
  const evening = activity === 'long-rest' ? null : minutesUntil(c.now, c.house.bedtime);
  const toMorning = evening === null ? sleepLeft(g.rest) : evening + LONG_REST;
  let poundMinutes = 0;
  for (const spot of spots) {
    const own = warmthLacking(c, spot) * HOUR + hourlyLoss(c, spot, weather) * toMorning;
    // Warmth is kept in 120ths, so this is a whole number of halves but for binary rounding.
    poundMinutes = Math.max(poundMinutes, Math.round(own * 2) / 2);
  }
  if (!poundMinutes) return NO_FUEL;
  const poundsAnHour = Math.min(BIGGEST_FIRE, Math.ceil(poundMinutes / toMorning));
  const minutes = Math.ceil(poundMinutes - (poundsAnHour - 1) * toMorning);
  return { poundsAnHour, minutes: Math.min(minutes, evening ?? Infinity) };
}

/** Whether a fire would spare them a save, or make one easier. */
export function fireSpares(c: Campaign, activity: Activity, spot: Spot): boolean {
  if (spot.member.wetMinutes > 0 && !isIndoors(spot.shelter)) return true;
  if (activity === 'long-rest' && fireEasesTheNight(c, spot)) return true;
  return spot.bedroll && exposureApplies(c, activity) && !protectionOf(c, spot);
}

/** What the DM has ordered, or else what those in `spots` need. */
export function fuelFor(
  c: Campaign,
  g: Group,
  activity: Activity,
  weather: Weather,
  spots: readonly Spot[],
): Fuel {
  const { plan, poundsAnHour } = g.camp.fire;
  const forJobs = activity === 'jobs' && spots.some((spot) => needsFire(c, spot.member));
  if (plan !== 'needed') {
    const wanted = forJobs || plan === 'now' || (plan === 'night' && activity === 'long-rest');
    return wanted ? { poundsAnHour, minutes: Infinity } : NO_FUEL;
  }
  const fuel = forWarmth(c, g, activity, weather, spots);
  if (fuel.poundsAnHour) return fuel;
  return forJobs || spots.some((spot) => fireSpares(c, activity, spot))
    ? { poundsAnHour: 1, minutes: Infinity }
    : NO_FUEL;
}
