import type { Campaign } from '../campaign';
import type { Table } from '../dice/table';
import type { TimedRule } from '../time/timed-rule';
import { weatherAt } from '../weather/sky';
import { miles } from '../words';
import { STEPS_A_MILE } from './schema';

export function revealCourse({ journey }: Campaign, table: Table): void {
  if (!journey?.astray) return;
  table.tell?.({
    kind: 'travel',
    rule: 'travel.blizzard',
    text: `The party finds itself ${miles(journey.astray / STEPS_A_MILE)} short of where it thought it was.`,
  });
  journey.astray = 0;
}

/** The party learns how far off course it went once it can see again. */
export const bearings: TimedRule = {
  inPlay: (c, activity) => activity === 'travel' || !!c.journey?.astray,
  dueIn: (c) => (c.journey?.astray && weatherAt(c, c.now) !== 'blizzard' ? 1 : Infinity),
  pass(c, table) {
    if (c.journey?.astray && weatherAt(c, c.now) !== 'blizzard') revealCourse(c, table);
  },
};
