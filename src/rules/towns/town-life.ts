import { dayOf } from '../time/calendar';
import type { TimedRule } from '../time/timed-rule';
import { deliver, minutesToNextDelivery } from './deliveries';
import { payUpkeep } from './upkeep';

export const townLife: TimedRule = {
  // A meal that was served early is billed as soon as the clock moves.
  dueIn: (c) => (c.towns.billedDay === c.lastMealDay ? minutesToNextDelivery(c) : 0),
  pass(c, table) {
    // Setting the clock also moves the last meal, and the days that it skips are free.
    if (c.towns.billedDay !== c.lastMealDay && c.lastMealDay >= dayOf(c.now)) payUpkeep(c, table);
    c.towns.billedDay = c.lastMealDay;
    deliver(c, table);
  },
};
