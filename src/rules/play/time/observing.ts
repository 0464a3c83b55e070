import { HOUR } from '../../basics/calendar';
import { wrap } from '../../basics/sums';
import type { TimedRule } from '../../state/timed-rule';

/** Shows each stretch to a table that asks to see it. It changes nothing. */
export const observing: TimedRule = {
  inPlay: (_c, _, _activity, table) => !!table.observe,
  dueIn: (c, g, _, table) => (table.observesHours ? HOUR - wrap(g.rest?.minutes ?? c.now, HOUR) : Infinity),
  pass: (_, _g, table, conditions, minutes) => table.observe?.(conditions, minutes),
};
