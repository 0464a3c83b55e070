import type { Campaign } from '../state/campaign';
import { LONG_REST } from '../state/rest';
import { wrap } from '../basics/sums';
import { DAY, minutesUntil } from '../basics/calendar';
import type { Group } from '../state/group';

/** None once it is bedtime, or any time in the night after it. */
export function minutesUntilBedtime(c: Campaign): number {
  const since = wrap(c.now - c.house.bedtime, DAY);
  return since < LONG_REST ? 0 : DAY - since;
}

/** In minutes. A group that is resting has none. */
export function eveningLeft(c: Campaign, g: Group): number {
  return g.rest ? 0 : minutesUntilBedtime(c);
}

/** Until it next turns in. A party that woke in the small hours does not go straight back to bed. */
export function minutesAwake(c: Campaign, g: Group): number {
  if (g.rest) return 0;
  const justWoken = g.lastLongRestEnd !== null && c.now - g.lastLongRestEnd < LONG_REST;
  return minutesUntilBedtime(c) || (justWoken ? minutesUntil(c.now, c.house.bedtime) % DAY : 0);
}
