import type { Campaign } from '../state/campaign';
import { LONG_REST } from '../state/rest';
import { wrap } from '../basics/sums';
import { DAY } from '../basics/calendar';

/** None once it is bedtime, or any time in the night after it. */
export function minutesUntilBedtime(c: Campaign): number {
  const since = wrap(c.now - c.house.bedtime, DAY);
  return since < LONG_REST ? 0 : DAY - since;
}
