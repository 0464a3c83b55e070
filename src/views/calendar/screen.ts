import { clockText, dayOf } from '../../rules/basics/calendar';
import { capitalised } from '../../rules/basics/words';
import { nextTime, placeOf } from '../../rules/events/dates';
import { progressOf, timingOf } from '../../rules/events/rounds';
import { siteName } from '../../rules/events/timetables';
import type { Campaign } from '../../rules/state/campaign';
import type { Round, Schedule, Timetable } from '../../rules/state/events';
import { whenText } from '../forecast/names';
import { monthView, type MonthView } from './month';
import { briefly } from './races';
import { Group } from '../../rules/state/group';

export interface EventLine {
  id: string;
  name: string;
  secret: boolean;
  deadline: boolean;
  when: string;
  /** Empty for one that has passed. */
  left: string;
}

export interface TimetableLine {
  id: string;
  name: string;
  secret: boolean;
  state: 'idle' | 'running' | 'over';
  status: string;
  stops: { name: string; times: string; timing: 'before' | 'during' | 'after' }[];
}

export interface CalendarView {
  month: MonthView;
  /** Soonest first, and then those that have passed. */
  events: EventLine[];
  moreEvents: number;
  timetables: TimetableLine[];
}

const EVENTS_SHOWN = 8;

function repeatText(when: Schedule): string {
  if (when.kind === 'every') return when.days === 1 ? 'Every day' : `Every ${when.days} days`;
  if (when.kind === 'festival') return `Every ${when.festival}`;
  return { once: '', 'new-moon': 'Every new moon', 'full-moon': 'Every full moon' }[when.kind];
}

export function eventLines(c: Campaign, most = Infinity): EventLine[] {
  const timed = c.events.map((event) => {
    const next = nextTime(event.when, c.now);
    return { event, next, at: event.when.kind === 'once' ? event.when.at : next };
  });
  return timed
    .sort((a, b) => (a.next === b.next ? b.at - a.at : a.next - b.next))
    .slice(0, most)
    .map(({ event, next, at }) => {
      const place = placeOf(c, event);
      const parts = [capitalised(whenText(c, at)), place && `at ${place.name}`, repeatText(event.when)];
      return {
        id: event.id,
        name: event.name,
        secret: event.secret,
        deadline: !!place,
        when: parts.filter(Boolean).join(' · '),
        left: next < Infinity ? `in ${briefly(next - c.now)}` : '',
      };
    });
}

function statusOf(c: Campaign, round: Round): string {
  const progress = progressOf(round, c.now);
  if (!('visit' in progress))
    return progress.state === 'over' ? 'It has made its last stop' : `Sets out ${whenText(c, round.since)}`;
  const { visit } = progress;
  return progress.state === 'there'
    ? `At ${siteName(c, visit)} for ${briefly(visit.to - c.now)} more`
    : `Reaches ${siteName(c, visit)} in ${briefly(visit.from - c.now)}`;
}

export function visitText(c: Campaign, { from, to }: { from: number; to: number }): string {
  const until = dayOf(to) === dayOf(from) ? clockText(to) : whenText(c, to);
  return capitalised(to > from ? `${whenText(c, from)} to ${until}` : whenText(c, from));
}

function timetableLine(c: Campaign, { id, name, secret, stops, round }: Timetable): TimetableLine {
  if (!round) {
    const status = `Not started · ${stops.map((stop) => siteName(c, stop)).join(', ')}`;
    return { id, name, secret, state: 'idle', status, stops: [] };
  }
  return {
    id,
    name,
    secret,
    state: progressOf(round, c.now).state === 'over' ? 'over' : 'running',
    status: statusOf(c, round),
    stops: round.visits.map((visit) => ({
      name: siteName(c, visit),
      times: visitText(c, visit),
      timing: timingOf(visit, c.now),
    })),
  };
}

export function calendarView(c: Campaign, g: Group): CalendarView {
  return {
    month: monthView(c, g, dayOf(c.now)),
    events: eventLines(c, EVENTS_SHOWN),
    moreEvents: Math.max(0, c.events.length - EVENTS_SHOWN),
    timetables: c.timetables.map((timetable) => timetableLine(c, timetable)),
  };
}
