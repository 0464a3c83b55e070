import { DAY } from './calendar';
import type { TimedRule } from './timed-rule';

export const logDoings: TimedRule = {
  dueIn: () => Infinity,
  pass(c, _, { activity }, minutes) {
    const last = c.doings.at(-1);
    if (last?.activity === activity && last.to === c.now - minutes) last.to = c.now;
    else c.doings.push({ from: c.now - minutes, to: c.now, activity });
    while ((c.doings[0]?.to ?? Infinity) <= c.now - 2 * DAY) c.doings.shift();
  },
};
