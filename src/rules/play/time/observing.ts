import { wrap } from '../../basics/sums';
import { HOUR } from '../../basics/calendar';
import type { TimedRule } from '../../state/timed-rule';

/** Shows each stretch to a table that asks to see it, at least once an hour. It changes nothing. */
export const observing: TimedRule = {
  inPlay: (_c, _, _activity, table) => !!table.observe,
  dueIn: (c, g) => HOUR - wrap(g.rest?.minutes ?? c.now, HOUR),
  pass: (_, _g, table, conditions, minutes) => table.observe?.(conditions, minutes),
};
