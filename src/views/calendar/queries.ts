import { outlookOf } from '../../forecast/outlook';
import { DAY, dayOf, HOUR, timeOfDay, type Month } from '../../rules/basics/calendar';
import { capitalised } from '../../rules/basics/words';
import { comingAfter, nextTime, placeOf } from '../../rules/events/dates';
import { placeById } from '../../rules/map/whereabouts';
import { placesAhead } from '../../rules/play/day/travel-until';
import { eventById } from '../../rules/play/events/date-commands';
import type { Campaign } from '../../rules/state/campaign';
import type { Schedule } from '../../rules/state/events';
import type { Group } from '../../rules/state/group';
import {
  clockFormAt,
  dateFields,
  MONTH_CHOICES,
  type ClockForm,
  type DateFields,
  type MonthChoice,
} from '../clock';
import { whenText, roughlyWhen } from '../forecast/names';
import { optionsFrom, optionsOf, type Option } from '../parts';
import { dayView, monthView, type MonthView } from './month';
import { eventLines } from './screen';
import type { TypedStops, WhichStops } from './timetable-form';

const KINDS = {
  span: 'In a while',
  once: 'On a date',
  every: 'Every so many days',
  festival: 'Every year, at a festival',
  'new-moon': 'Every new moon',
  'full-moon': 'Every full moon',
};

export interface EventForm {
  event: { name: string; notes: string; secret: boolean; place: string | null };
  when: {
    kind: keyof typeof KINDS;
    date: DateFields;
    time: number;
    days: number;
    hours: number;
    festival: Month;
  };
  kinds: Option<keyof typeof KINDS>[];
  places: Option<string | null>[];
  months: MonthChoice[];
}

function whenFields(c: Campaign, when: Schedule): Omit<EventForm['when'], 'kind'> {
  const at = 'at' in when ? when.at : nextTime(when, c.now);
  return {
    date: dateFields(c, at),
    time: timeOfDay(at),
    days: 'days' in when ? when.days : 7,
    hours: 0,
    festival: 'festival' in when ? when.festival : 'Midwinter',
  };
}

/** For a new event, `day` is the one that was tapped, if any. */
function eventForm(c: Campaign, _: Group, { id, day }: { id: string | null; day: number | null }): EventForm {
  const old = id === null ? null : eventById(c, id);
  const when = old?.when ?? { kind: 'once', at: (day ?? dayOf(c.now) + 1) * DAY + 18 * HOUR };
  const { name = '', notes = '', secret = true } = old ?? {};
  const hasFestivals = c.house.calendar === 'harptos' || when.kind === 'festival';
  const places = optionsOf(c.places.filter((place) => !place.unnamed || place.id === old?.place));
  return {
    event: { name, notes, secret, place: (old && placeOf(c, old)?.id) ?? null },
    when: { ...whenFields(c, when), kind: !old && day === null ? 'span' : when.kind },
    months: MONTH_CHOICES,
    kinds: optionsFrom(KINDS).filter(({ value }) => value !== 'festival' || hasFestivals),
    places: [{ value: null, label: 'No deadline' }, ...places.sort((a, b) => a.label.localeCompare(b.label))],
  };
}

export interface UntilForm extends ClockForm {
  places: { id: string; name: string; hint: string }[];
  events: { id: string; name: string; hint: string }[];
}

const EVENTS_OFFERED = 4;

function untilForm(c: Campaign, g: Group): UntilForm {
  const { reached, arrival } = outlookOf(c, g);
  const aboutText = (at: number | undefined): string =>
    at === undefined ? '' : capitalised(roughlyWhen(c, at));
  const suggested = (Math.floor(c.now / HOUR) + 4) * HOUR;
  return {
    places: [...new Set(placesAhead(g))].map((id) => ({
      id,
      name: capitalised(placeById(c, id).name),
      hint: aboutText(reached[id]),
    })),
    events: comingAfter(c, c.now)
      .slice(0, EVENTS_OFFERED)
      .map(({ event: { id, name }, at }) => ({
        id,
        name,
        hint: `${capitalised(whenText(c, at))}${arrival !== null && arrival < at ? ', or on arriving' : ''}`,
      })),
    ...clockFormAt(c, suggested),
  };
}

const timetableForms = (): Promise<typeof import('./timetable-form')> => import('./timetable-form');

export const calendarQueries = {
  /** Null asks for none: the screen's own view has the present month. */
  calendarMonth: (c: Campaign, g: Group, day: number | null): MonthView | null =>
    day === null ? null : monthView(c, g, day),
  calendarDay: dayView,
  allEvents: (c: Campaign) => eventLines(c),
  eventForm,
  untilForm,
  timetableForm: async (c: Campaign, _: Group, which: WhichStops) =>
    (await timetableForms()).timetableForm(c, which),
  stopsPreview: async (c: Campaign, _: Group, typed: TypedStops) =>
    (await timetableForms()).stopsPreview(c, typed),
};
