import { wrap } from '../sums';
import { HOUR } from './calendar';
import type { TimedRule } from './timed-rule';

/** Shows each stretch to a table that asks to see it, at least once an hour. It changes nothing. */
export const observing: TimedRule = {
  inPlay: (_c, _activity, table) => !!table.observe,
  dueIn: (c) => HOUR - wrap(c.rest?.minutes ?? c.now, HOUR),
  pass: (_, table, conditions, minutes) => table.observe?.(conditions, minutes),
};
