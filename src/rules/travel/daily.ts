import type { Campaign } from '../state/campaign';
import { average } from '../basics/dice/odds';
import { dayOf, minutesUntil } from '../basics/calendar';
import type { TimedRule } from '../state/timed-rule';
import { weatherAt } from '../weather/sky';
import type { Terrain } from '../state/travel';
import { rollOne } from '../state/table';
import { isAloft } from './flight';
import { type Group, partyWord } from '../state/group';
import { say } from '../basics/sentences';
import { passageAhead } from '../map/whereabouts';
import { miles } from '../basics/words';

/** Null until the party first moves today. */
export function todaysMiles(c: Campaign, g: Group): number | null {
  return g.dailyRoll?.day === dayOf(c.now) ? g.dailyRoll.miles : null;
}

/** A walker's pace this hour. Before the day's roll is made, an average one stands in for it. */
export function dailyMph(c: Campaign, g: Group, terrain: Terrain): number {
  const { dice, weather } = c.house.dailyDistance;
  return (
    (((todaysMiles(c, g) ?? average(dice)) / 8) * weather[weatherAt(c, c.now)]) /
    (terrain === 'mountain' ? 2 : 1)
  );
}

export const dailyDistance: TimedRule = {
  inPlay: ({ house }, g, activity) => activity === 'travel' && house.distance === 'daily' && !g.search,
  prepare(c, g, table) {
    if (todaysMiles(c, g) !== null || isAloft(c, g) || passageAhead(g)) return;
    const why = `How far 8 hours on foot would go today, in calm weather: ${miles(1)} for each point.`;
    const who = { id: 'party', name: `The ${partyWord(c, g)}` };
    const { total, record } = rollOne(table, {
      ...c.house.dailyDistance.dice,
      rule: 'travel.daily',
      who,
      roller: 'player',
      title: 'The day’s distance',
      why,
    });
    g.dailyRoll = { day: dayOf(c.now), miles: total };
    table.tell?.({
      kind: 'travel',
      rule: 'travel.daily',
      rolls: [record],
      to: 'all',
      text: say`The snow today allows ${{ miles: total }} on foot, in a calm.`,
    });
  },
  dueIn: (c) => minutesUntil(c.now, 0),
};
