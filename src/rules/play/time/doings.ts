import { DAY } from '../../basics/calendar';
import type { TimedRule } from '../../state/timed-rule';

export const logDoings: TimedRule = {
  pass(c, g, _, { activity: ordered, pace }, minutes) {
    const activity = ordered === 'travel' && pace?.passage ? 'passage' : ordered;
    const last = g.doings.at(-1);
    if (last?.activity === activity && last.to === c.now - minutes) last.to = c.now;
    else g.doings.push({ from: c.now - minutes, to: c.now, activity });
    while ((g.doings[0]?.to ?? Infinity) <= c.now - 2 * DAY) g.doings.shift();
  },
};
