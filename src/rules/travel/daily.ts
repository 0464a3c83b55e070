import type { Campaign } from '../campaign';
import { average } from '../dice/odds';
import { rollOne } from '../dice/table';
import { dayOf, minutesUntil } from '../time/calendar';
import type { Activity } from '../time/schema';
import type { TimedRule } from '../time/timed-rule';
import { weatherAt } from '../weather/sky';
import { miles } from '../words';
import type { Terrain } from './schema';

/** Null until the party first moves today. */
export function todaysMiles(c: Campaign): number | null {
  return c.dailyRoll?.day === dayOf(c.now) ? c.dailyRoll.miles : null;
}

/** A walker's pace this hour. Before the day's roll is made, an average one stands in for it. */
export function dailyMph(c: Campaign, terrain: Terrain): number {
  const { dice, weather } = c.house.dailyDistance;
  return (
    (((todaysMiles(c) ?? average(dice)) / 8) * weather[weatherAt(c, c.now)]) /
    (terrain === 'mountain' ? 2 : 1)
  );
}

function applies(c: Campaign, activity: Activity): boolean {
  return activity === 'travel' && c.house.distance === 'daily';
}

export const dailyDistance: TimedRule = {
  inPlay: applies,
  prepare(c, table) {
    if (todaysMiles(c) !== null) return;
    const why = 'The miles that 8 hours on foot would cover today, in calm weather.';
    const who = { id: 'party', name: 'The party' };
    const { total, record } = rollOne(table, {
      ...c.house.dailyDistance.dice,
      rule: 'travel.daily',
      who,
      roller: 'player',
      title: 'The day’s distance',
      why,
    });
    c.dailyRoll = { day: dayOf(c.now), miles: total };
    table.tell?.({
      kind: 'travel',
      rule: 'travel.daily',
      rolls: [record],
      text: `The snow today allows ${miles(total)} on foot, in a calm.`,
    });
  },
  dueIn: (c) => minutesUntil(c.now, 0),
  pass: () => undefined,
};
