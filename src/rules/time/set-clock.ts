import type { Campaign } from '../campaign';
import { mealDayAt } from '../food/meal';
import { LONG_REST } from '../rest/schema';
import { endTheDaysMarch } from '../travel/forced-march';
import { rollAhead } from '../weather/sky';
import { DAY } from './calendar';

/** Moves the hands and runs no rule. What was under way keeps the time that it had left, and no meal comes round again. */
export function setClock(c: Campaign, moment: number): void {
  const shift = moment - c.now;
  c.now = moment;
  c.lastMealDay = Math.max(c.lastMealDay, mealDayAt(c, moment));
  c.doings = c.doings.filter((doing) => doing.to <= moment && doing.to > moment - 2 * DAY);
  for (const boon of c.boons) if (boon.endsAt !== null) boon.endsAt += shift;
  if (c.rest) c.rest.from += shift;
  if (c.journey?.setOutAt != null) c.journey.setOutAt = Math.min(c.journey.setOutAt, moment);
  if (c.lastLongRestEnd !== null && c.lastLongRestEnd > moment) c.lastLongRestEnd = null;
  c.handling.holdUp = null;
  // Skipping a night or more is downtime, and nobody is still footsore after it.
  if (shift >= LONG_REST) endTheDaysMarch(c);
  rollAhead(c);
}
