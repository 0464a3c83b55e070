import { HOUR } from '../rules/basics/calendar';
import { splitAt } from '../rules/map/legs';
import { inTown, placeById } from '../rules/map/whereabouts';
import { minutesMarched } from '../rules/play/day/march';
import type { Campaign } from '../rules/state/campaign';
import type { Group } from '../rules/state/group';
import { DAYS_MARCH } from '../rules/travel/forced-march';
import { timerFor } from '../rules/travel/roads';

/** The most of a day's march that is worth giving up for a bed. */
const WORTH_AN_INN = 2 * HOUR;

/** At a town on the way: whether going on would only mean a camp just outside it, while staying adds no night to the journey. */
export function isInnWorthIt(c: Campaign, g: Group): boolean {
  if (!g.journey || !inTown(c, g)) return false;
  const left = DAYS_MARCH - minutesMarched(c, g);
  if (left <= 0 || left > WORTH_AN_INN) return false;
  const [ahead, hoursFor] = [splitAt(g.journey.legs, g.journey.covered)[1], timerFor(c, g)];
  const nextBed = ahead.findIndex(({ to, passage }) => !!passage || (to !== null && placeById(c, to).town));
  const toNextBed = ahead.slice(0, nextBed + (ahead[nextBed]?.passage ? 0 : 1));
  if (nextBed >= 0 && hoursFor(toNextBed) * HOUR <= left) return false;
  // Nobody camps less than an hour short of the end.
  const days = (toGo: number): number => Math.ceil((toGo - (HOUR - 1)) / DAYS_MARCH);
  const toGo = Math.round(hoursFor(ahead) * HOUR);
  return days(toGo - left) > 0 && days(toGo - left) === days(toGo);
}
