import { DAY, dayOf, HOUR, minutesUntil, timeOfDay } from '../basics/calendar';
import { capitalised } from '../basics/words';
import { destinationOf, placeById } from '../map/whereabouts';
import type { Campaign } from '../state/campaign';
import { mainGroup, Group, playedGroups } from '../state/group';
import type { TimedRule } from '../state/timed-rule';
import { WEATHERS, type Weather } from '../state/weather';
import { spellAt } from '../weather/sky';

/** The calendar looks back this far and the journal to the start, so the state that every tap saves has a ceiling. */
export const DAYS_REMEMBERED = 400;
const LONGEST_NAME = 60;

export interface DayLived {
  where: string;
  /** At the start of each hour; null where none was rolled. */
  weather: (Weather | null)[];
}

export function partyWhere(c: Campaign, { at, journey }: Group): string {
  if (at !== null) return capitalised(placeById(c, at).name);
  return journey ? `To ${placeById(c, destinationOf(journey)).name}` : '';
}

export function weatherOn(c: Campaign, day: number): DayLived['weather'] {
  return Array.from({ length: 24 }, (_, hour) => {
    const moment = day * DAY + hour * HOUR;
    const spell = spellAt(c, moment);
    return spell && spell.from <= moment ? spell.weather : null;
  });
}

/** Before a group parted, it was where the party was. */
export function dayLived(c: Campaign, g: Group, day: number): DayLived | undefined {
  const note = c.past[day];
  return (
    note && {
      where: note[2]?.[g.id] ?? note[0],
      weather: [...note[1]].map((mark) => WEATHERS[Number(mark)] ?? null),
    }
  );
}

/** To be called before the sky forgets the day. */
export function noteDay(c: Campaign, day: number): void {
  const marks = weatherOn(c, day).map((weather) => (weather ? WEATHERS.indexOf(weather) : '-'));
  const kept = Object.entries(c.past).filter(
    ([key]) => Number(key) > day - DAYS_REMEMBERED && Number(key) < day,
  );
  const where = (g: Group): string => partyWhere(c, g).slice(0, LONGEST_NAME);
  const others = playedGroups(c)
    .slice(1)
    .map((g) => [g.id, where(g)] as const);
  const note: [string, string] = [where(mainGroup(c)), marks.join('')];
  c.past = {
    ...Object.fromEntries(kept),
    [day]: others.length ? [...note, Object.fromEntries(others)] : note,
  };
}

/** Like the journal, it is kept only in real play. */
export const daysEnd: TimedRule = {
  inPlay: (_c, _g, _activity, table) => !!table.tell,
  dueIn: (c) => minutesUntil(c.now, 0),
  pass(c) {
    if (timeOfDay(c.now) === 0) noteDay(c, dayOf(c.now) - 1);
  },
};
