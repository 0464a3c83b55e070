import type { Campaign } from '../state/campaign';
import { hourlyLoss, warmthApplies } from '../cold/warmth';
import { bandOf } from '../party/bands';
import { lastingUntil, groupBoons } from '../party/boons';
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
import { withBedtimeSpells } from './night-spells';
import { standingSpells } from '../party/spells';
import { membersOf } from '../party/roster';
import { isPackSpell } from '../gear/packs';

const D20 = Array.from({ length: 20 }, (_, i) => i + 1);

function burnsNoWood(c: Campaign, g: Group): boolean {
  return g.camp.fire.plan === 'none' || groupBoons(c, g, 'magic-fire').length > 0;
}

/** How the party would be placed if it made camp here, before any fire. */
export function campSpots(c: Campaign, g: Group): Spot[] {
  return bandBerths(c, g, bandOf(c, g), true);
}

function warmthLost(c: Campaign, spot: Spot, activity: Activity, from: number, to: number): number {
  if (!warmthApplies(c, activity)) return 0;
  return sum(c.sky.spells, (spell) => {
    const minutes = Math.min(to, spell.to) - Math.max(from, spell.from);
    return minutes > 0 ? (hourlyLoss(c, spot, spell.weather) * minutes) / HOUR : 0;
  });
}

/** The campaign at bedtime, with whatever the party's standing orders will have cast. */
function nightOf(c: Campaign, g: Group, evening: number, morning: number): Campaign {
  const cast = withBedtimeSpells(c, g, evening);
  return cast === c ? c : lastingUntil(cast, morning);
}

/**
 * The pounds that a camp made here would burn from now to morning, in the weather as rolled. Magic that ends sooner is
 * not counted on, which errs towards too much wood.
 */
export function woodTonight(actual: Campaign, g: Group, evening = eveningLeft(actual, g)): number {
  const bedtime = actual.now + evening;
  const morning = bedtime + sleepLeft(g.rest);
  const c = lastingUntil(actual, morning);
  if (inTown(c, g) || burnsNoWood(c, g)) return 0;
  const night = nightOf(c, g, evening, morning);
  const fed = burnsNoWood(night, g) ? 0 : morning - bedtime;
  const { plan, poundsAnHour } = g.camp.fire;
  if (plan !== 'needed') return (poundsAnHour * (fed + (plan === 'now' ? evening : 0))) / HOUR;

  const awake = campSpots(c, g);
  const beds = night === c ? awake : campSpots(night, g);
  let [forWarmth, forSaves] = [0, 0];
  for (const [index, spot] of awake.entries()) {
    const bed = beds[index] ?? spot;
    const asleep = fireSpares(night, 'long-rest', { ...bed, active: false }) ? fed : 0;
    forSaves = Math.max(
      forSaves,
      fireSpares(c, 'camp', spot) ? spot.member.wetMinutes || evening + asleep : asleep,
    );
    if (!warmthApplies(c, 'camp') && !warmthApplies(c, 'long-rest')) continue;
    const lost =
      warmthLost(c, spot, 'camp', c.now, bedtime) +
      warmthLost(night, bed, 'long-rest', bedtime, bedtime + fed);
    forWarmth = Math.max(forWarmth, warmthLacking(c, spot) + lost);
  }
  return Math.max(forWarmth, forSaves / HOUR);
}

function usualLoss(c: Campaign, spot: Spot, activity: Activity, minutes: number): number {
  if (!warmthApplies(c, activity)) return 0;
  return (sum(D20, (face) => hourlyLoss(c, spot, weatherOfFace(c, face))) * minutes) / D20.length / HOUR;
}

/** The pounds for an ordinary day in the wild: a march, an evening and a night, in average weather. */
export function woodADay(actual: Campaign, actualGroup: Group): number {
  const c = lastingUntil(actual, actual.now + DAY);
  const g = { ...actualGroup, at: null, rest: null };
  if (burnsNoWood(c, g)) return 0;
  const evening = DAY - DAYS_MARCH - LONG_REST;
  // Packs run out, so a spell that they pay for is not counted on night after night.
  const runsOut = standingSpells(c, membersOf(c, g), 'bedtime').some(({ spell }) =>
    isPackSpell(c, spell.name),
  );
  const night = runsOut ? c : nightOf(c, g, evening, c.now + evening + LONG_REST);
  const fed = burnsNoWood(night, g) ? 0 : LONG_REST;
  const { plan, poundsAnHour } = g.camp.fire;
  if (plan !== 'needed') return (poundsAnHour * (fed + (plan === 'now' ? evening : 0))) / HOUR;
  const beds = campSpots(night, g);
  const needs = campSpots(c, g).flatMap((spot, index) => {
    const bed = beds[index] ?? spot;
    return [
      fireSpares(night, 'long-rest', { ...bed, active: false }) ? fed / HOUR : 0,
      usualLoss(c, { ...spot, shelter: 'open' }, 'travel', DAYS_MARCH) +
        usualLoss(c, spot, 'camp', evening) +
        usualLoss(night, bed, 'long-rest', fed),
    ];
  });
  return Math.ceil(Math.max(0, ...needs));
}
