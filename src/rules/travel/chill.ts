import { woodGathered } from '../camp/errands';
import { fireWorksIn, woodHeld } from '../camp/fire';
import { isCovered } from '../camp/schema';
import { campSpots } from '../camp/tonight';
import type { Campaign } from '../campaign';
import { hourlyLoss, warmthOf } from '../cold/warmth';
import { mainBand } from '../party/bands';
import { bandBoons } from '../party/boons';
import { travellers } from '../party/members';
import type { Member } from '../party/schema';
import { best, least } from '../sums';
import { HOUR } from '../time/calendar';
import { isSevere } from '../weather/schema';
import { weatherAt } from '../weather/sky';

/** In points: what is kept in hand to make camp with, and in a storm its die besides. */
const RESERVE = 2;
const STORM_DIE = 4;

function lossInTheOpen(c: Campaign, member: Member): number {
  return hourlyLoss(c, { member, shelter: 'open' }, weatherAt(c, c.now));
}

function minutesFor(c: Campaign, member: Member): number {
  const loss = lossInTheOpen(c, member);
  const reserve = RESERVE + (isSevere(weatherAt(c, c.now)) ? STORM_DIE : 0);
  return loss ? Math.max(0, Math.floor(((warmthOf(c, member) - reserve) * HOUR) / loss)) : Infinity;
}

/** How long everyone can stay out in the present weather before the coldest must shelter. */
export function minutesOfWarmth(c: Campaign): number {
  return c.house.coldAwake.warmth ? least(travellers(c), (member) => minutesFor(c, member)) : Infinity;
}

export function coldestOf(c: Campaign): Member | undefined {
  return best(travellers(c), (member) => -minutesFor(c, member));
}

/** Whether a camp here would give the coldest a fire, or at least cover from a storm. If not, stopping only wastes time. */
export function campWouldHelp(c: Campaign): boolean {
  const [weather, coldest] = [weatherAt(c, c.now), coldestOf(c)];
  const spot = campSpots(c).find(({ member }) => member === coldest);
  if (!spot) return false;
  if (isSevere(weather)) return isCovered(spot.shelter);
  if (c.camp.fire.plan !== 'needed' && c.camp.fire.plan !== 'now') return false;
  if (!fireWorksIn(c, spot.shelter, weather)) return false;
  if (woodHeld(c) >= 1 || bandBoons(c, mainBand(c), 'magic-fire').length) return true;
  return woodGathered(c) > 2 * lossInTheOpen(c, spot.member);
}
