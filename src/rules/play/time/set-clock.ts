import type { Campaign } from '../../state/campaign';
import { mealDayAt } from '../../food/meal';
import { LONG_REST } from '../../state/rest';
import { endTheDaysMarch } from '../../travel/forced-march';
import { rollAhead } from '../../weather/sky';
import { DAY, dayOf } from '../../basics/calendar';
import type { Group } from '../../state/group';
import { noteDay } from '../../events/past';

function shiftGroup(c: Campaign, g: Group, shift: number): void {
  const { now } = c;
  g.lastMealDay = Math.max(g.lastMealDay, mealDayAt(c, now));
  g.doings = g.doings.filter((doing) => doing.to <= now && doing.to > now - 2 * DAY);
  if (g.rest) g.rest.from += shift;
  if (g.journey?.setOutAt != null) g.journey.setOutAt = Math.min(g.journey.setOutAt, now);
  if (g.lastLongRestEnd !== null && g.lastLongRestEnd > now) g.lastLongRestEnd = null;
  g.handling.holdUp = null;
  // Skipping a night or more is downtime, and nobody is still footsore after it.
  if (shift >= LONG_REST) endTheDaysMarch(c, g);
}

/** Moves the hands and runs no rule. What was under way keeps the time that it had left, and no meal comes round again. */
export function setClock(c: Campaign, moment: number): void {
  const shift = moment - c.now;
  if (dayOf(moment) > dayOf(c.now)) noteDay(c, dayOf(c.now));
  c.now = moment;
  for (const boon of c.boons) if (boon.endsAt !== null) boon.endsAt += shift;
  for (const g of c.groups) shiftGroup(c, g, shift);
  rollAhead(c);
}
