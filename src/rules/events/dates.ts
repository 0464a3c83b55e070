import { DAY, dateOfDay, dayOf, dayOfDate, daysIn, nextMoon, type Month } from '../basics/calendar';
import { joined, say, type Words } from '../basics/sentences';
import { publicName } from '../map/position';
import type { Campaign } from '../state/campaign';
import type { CalendarEvent, Schedule } from '../state/events';
import type { Place } from '../state/map';
import { stopClock, type Table } from '../state/table';
import type { TimedRule } from '../state/timed-rule';
import { groupsAt, isSplit } from '../state/group';

function nextFestival(month: Month, time: number, after: number): number {
  for (let { year } = dateOfDay(dayOf(after)); ; year++) {
    const moment = dayOfDate({ year, month, day: 1 }) * DAY + time;
    if (daysIn(month, year) && moment > after) return moment;
  }
}

function nextDayOfMoon(phase: 'new' | 'full', time: number, after: number): number {
  const firstDay = dayOf(after - time) + 1;
  return dayOf(nextMoon(phase, firstDay * DAY)) * DAY + time;
}

/** Infinity for what will not come again. Times are reckoned and not stored, so setting the clock cannot upset them. */
export function nextTime(when: Schedule, after: number): number {
  switch (when.kind) {
    case 'once':
      return when.at > after ? when.at : Infinity;
    case 'every':
      return when.at + Math.max(0, Math.floor((after - when.at) / (when.days * DAY)) + 1) * when.days * DAY;
    case 'festival':
      return nextFestival(when.festival, when.time, after);
    default:
      return nextDayOfMoon(when.kind === 'new-moon' ? 'new' : 'full', when.time, after);
  }
}

export interface Occasion {
  event: CalendarEvent;
  at: number;
}

interface Coming {
  /** The list holds from this moment until the first of its occasions. */
  since: number;
  occasions: Occasion[];
}

/** For each list of events, the last few answers: a preview runs ahead of the clock, and must not push out the present's. */
const reckoned = new WeakMap<Campaign['events'], Coming[]>();
const ANSWERS_KEPT = 8;

/** The next time of each event that is still to come, soonest first. It is worked out afresh only once one has passed. */
export function comingAfter({ events }: Campaign, after: number): readonly Occasion[] {
  const known = reckoned.get(events) ?? [];
  for (const { since, occasions } of known)
    if (since <= after && after < (occasions[0]?.at ?? Infinity)) return occasions;
  const occasions = events
    .map((event) => ({ event, at: nextTime(event.when, after) }))
    .filter(({ at }) => at < Infinity)
    .sort((a, b) => a.at - b.at);
  reckoned.set(events, [{ since: after, occasions }, ...known].slice(0, ANSWERS_KEPT));
  return occasions;
}

/** The first time of each event that falls after one moment and no later than another. */
export function occasionsBetween(c: Campaign, after: number, until: number): Occasion[] {
  const coming = comingAfter(c, after);
  const later = coming.findIndex(({ at }) => at > until);
  return coming.slice(0, later < 0 ? undefined : later);
}

/** Undefined too once the place has been taken off the map. */
export function placeOf(c: Campaign, { place }: { place: string | null }): Place | undefined {
  return place === null ? undefined : c.places.find(({ id }) => id === place);
}

function newsOf(c: Campaign, event: CalendarEvent): Words {
  const place = placeOf(c, event);
  if (!place) return say`The time has come: ${event}.`;
  const name = event.secret ? place.name : publicName(c, place);
  const news = say`Time is up: ${event}, at ${{ name }}.`;
  return isSplit(c)
    ? news
    : say`${news} The party is ${groupsAt(c, place.id).length ? 'there' : 'not there'}.`;
}

/** For the DM alone, since one group knows nothing of another. */
function groupsThere(c: Campaign, { place }: CalendarEvent): Words[] {
  if (place === null || !isSplit(c)) return [];
  const there = groupsAt(c, place);
  return [there.length ? say`There in time: ${there}.` : 'Nobody is there.'];
}

function comeToPass(c: Campaign, table: Table, event: CalendarEvent): void {
  const [text, there] = [newsOf(c, event), groupsThere(c, event)];
  table.tell?.({
    kind: 'event',
    rule: 'event.dates',
    to: event.secret ? 'dm' : 'all',
    weight: event.place ? 'turning' : 'notable',
    text,
    details: [...there, event.notes].filter(Boolean),
  });
  stopClock(table, 'event', joined([text, ...there], ' '));
}

export const eventsFall: TimedRule = {
  inPlay: (c) => c.events.length > 0,
  dueIn: (c) => (comingAfter(c, c.now)[0]?.at ?? Infinity) - c.now,
  pass(c, _, table, _conditions, minutes) {
    for (const { event } of occasionsBetween(c, c.now - minutes, c.now)) comeToPass(c, table, event);
  },
};

/** For looking ahead at a journey, which the calendar interrupts but never changes. */
export const BLANK_CALENDAR: Pick<Campaign, 'events' | 'timetables' | 'past'> = {
  events: [],
  timetables: [],
  past: {},
};
