import type { Campaign } from '../state/campaign';
import type { TimedRule } from '../state/timed-rule';
import { weatherAt } from '../weather/sky';
import { STEPS_A_MILE } from '../state/travel';
import type { Table } from '../state/table';
import { type Group, partyWord } from '../state/group';
import { say } from '../basics/sentences';

/** It is told even with no drift, as the entry is what gives the players back their distances. */
export function revealCourse(c: Campaign, g: Group, table: Table): void {
  const { journey } = g;
  if (!journey) return;
  table.tell?.({
    kind: 'travel',
    rule: 'travel.blizzard',
    bearings: 'sure',
    to: 'all',
    weight: journey.astray ? 'notable' : 'routine',
    text: journey.astray
      ? say`The ${partyWord(c, g)} finds itself ${{ miles: journey.astray / STEPS_A_MILE }} short of where it thought it was.`
      : `The ${partyWord(c, g)} finds itself on course.`,
  });
  journey.astray = 0;
}

/** The party learns how far off course it went once it can see again. */
export const bearings: TimedRule = {
  inPlay: (_, g, activity) => activity === 'travel' || !!g.journey?.astray,
  dueIn: (c, g) => (g.journey?.astray && weatherAt(c, c.now) !== 'blizzard' ? 1 : Infinity),
  pass(c, g, table) {
    if (g.journey?.astray && weatherAt(c, c.now) !== 'blizzard') revealCourse(c, g, table);
  },
};
