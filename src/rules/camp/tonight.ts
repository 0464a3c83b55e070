import type { Campaign } from '../state/campaign';
import { hourlyLoss, warmthApplies } from '../cold/warmth';
import { bandOf } from '../party/bands';
import { bandBoons } from '../party/boons';
import { isConscious } from '../party/members';
import { LONG_REST, sleepLeft } from '../state/rest';
import { sum } from '../basics/sums';
import { DAY, HOUR } from '../basics/calendar';
import type { Activity } from '../state/doings';
import { DAYS_MARCH } from '../travel/forced-march';
import { inTown } from '../map/whereabouts';
import { weatherOfFace } from '../weather/sky';
import { fireSpares, warmthLacking } from './fuel';
import { bandBerths } from './shelter';
import type { Spot } from '../state/conditions';
import { eveningLeft } from './bedtime';
import type { Group } from '../state/group';

const D20 = Array.from({ length: 20 }, (_, i) => i + 1);

function burnsNoWood(c: Campaign, g: Group): boolean {
  return g.camp.fire.plan === 'none' || bandBoons(c, bandOf(c, g), 'magic-fire').length > 0;
}

/** How the party would be placed if it made camp here, before any fire. */
export function campSpots(c: Campaign, g: Group): Spot[] {
  return bandBerths(c, g, bandOf(c, g), true).map(({ member, shelter, bedroll }) => ({
    member,
    shelter,
    bedroll,
    active: isConscious(c, member),
    byFire: false,
  }));
}

function warmthLost(c: Campaign, spot: Spot, activity: Activity, from: number, to: number): number {
  if (!warmthApplies(c, activity)) return 0;
  return sum(c.sky.spells, (spell) => {
    const minutes = Math.min(to, spell.to) - Math.max(from, spell.from);
    return minutes > 0 ? (hourlyLoss(c, spot, spell.weather) * minutes) / HOUR : 0;
  });
}

/** Magic that ends before `moment` is not counted on, which errs towards too much wood. */
export function lastingUntil(c: Campaign, moment: number): Campaign {
  const boons = c.boons.filter(({ endsAt }) => endsAt === null || endsAt >= moment);
  return boons.length === c.boons.length ? c : { ...c, boons };
}

/** The pounds that a camp made here would burn from now to morning, in the weather as rolled. */
export function woodTonight(actual: Campaign, g: Group, evening = eveningLeft(actual, g)): number {
  const asleep = sleepLeft(g.rest);
  const c = lastingUntil(actual, actual.now + evening + asleep);
  if (inTown(c, g) || burnsNoWood(c, g)) return 0;
  const { plan, poundsAnHour } = g.camp.fire;
  if (plan !== 'needed') return (poundsAnHour * (asleep + (plan === 'now' ? evening : 0))) / HOUR;

  const bedtime = c.now + evening;
  let [forWarmth, forSaves] = [0, 0];
  for (const spot of campSpots(c, g)) {
    if (fireSpares(c, 'camp', spot))
      forSaves = Math.max(forSaves, spot.member.wetMinutes || evening + asleep);
    else if (fireSpares(c, 'long-rest', { ...spot, active: false })) forSaves = Math.max(forSaves, asleep);
    if (!warmthApplies(c, 'camp') && !warmthApplies(c, 'long-rest')) continue;
    const lost =
      warmthLost(c, spot, 'camp', c.now, bedtime) +
      warmthLost(c, spot, 'long-rest', bedtime, bedtime + asleep);
    forWarmth = Math.max(forWarmth, warmthLacking(c, spot) + lost);
  }
  return Math.max(forWarmth, forSaves / HOUR);
}

/** The pounds for an ordinary day in the wild: a march, an evening and a night, in average weather. */
export function woodADay(actual: Campaign, actualGroup: Group): number {
  const c = lastingUntil(actual, actual.now + DAY);
  const g = { ...actualGroup, at: null };
  if (burnsNoWood(c, g)) return 0;
  const { plan, poundsAnHour } = g.camp.fire;
  const evening = DAY - DAYS_MARCH - LONG_REST;
  if (plan !== 'needed') return (poundsAnHour * (LONG_REST + (plan === 'now' ? evening : 0))) / HOUR;
  const lost = (spot: Spot, activity: Activity, minutes: number): number =>
    warmthApplies(c, activity)
      ? (sum(D20, (face) => hourlyLoss(c, spot, weatherOfFace(c, face))) * minutes) / D20.length / HOUR
      : 0;
  const needs = campSpots(c, g).flatMap((spot) => [
    fireSpares(c, 'long-rest', { ...spot, active: false }) ? LONG_REST / HOUR : 0,
    lost({ ...spot, shelter: 'open' }, 'travel', DAYS_MARCH) +
      lost(spot, 'camp', evening) +
      lost(spot, 'long-rest', LONG_REST),
  ]);
  return Math.ceil(Math.max(0, ...needs));
}
