import type { Campaign } from '../state/campaign';
import { hourlyLoss, warmthOf } from '../cold/warmth';
import { travellers } from '../party/members';
import type { Member } from '../state/party';
import { best, least } from '../basics/sums';
import { HOUR } from '../basics/calendar';
import { isSevere, type Weather } from '../state/weather';
import { weatherAt } from '../weather/sky';
import type { Group } from '../state/group';

/** In points: what is kept in hand to make camp with, and in a storm its die besides. */
const RESERVE = 2;
const STORM_DIE = 4;

export function lossInTheOpen(c: Campaign, member: Member, weather: Weather): number {
  return hourlyLoss(c, { member, shelter: 'open' }, weather);
}

function minutesFor(c: Campaign, member: Member, weather: Weather): number {
  const loss = lossInTheOpen(c, member, weather);
  const reserve = RESERVE + (isSevere(weather) ? STORM_DIE : 0);
  return loss ? Math.max(0, Math.floor(((warmthOf(c, member) - reserve) * HOUR) / loss)) : Infinity;
}

/** How long everyone can stay out in the present weather before the coldest must shelter. */
export function minutesOfWarmth(c: Campaign, g: Group): number {
  if (!c.house.coldAwake.warmth) return Infinity;
  const weather = weatherAt(c, c.now);
  return least(travellers(c, g), (member) => minutesFor(c, member, weather));
}

export function coldestOf(c: Campaign, g: Group): Member | undefined {
  const weather = weatherAt(c, c.now);
  return best(travellers(c, g), (member) => -minutesFor(c, member, weather));
}
