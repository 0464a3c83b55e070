import * as v from 'valibot';
import { DAY, HOUR } from '../../basics/calendar';
import { amount, Id, Name, Prose, TimeOfDay } from '../../basics/fields';
import { checkRoom, find, refuse } from '../../basics/refusal';
import { say } from '../../basics/sentences';
import { placeById } from '../../map/whereabouts';
import { newId, type Campaign } from '../../state/campaign';
import { command } from '../../state/command';
import { EveryDays, Festival, MOST_EVENTS, type CalendarEvent, type Schedule } from '../../state/events';
import type { Table } from '../../state/table';
import { checkedMoment, ClockSetting } from '../time/clock-setting';

/** A time as the DM gives it. */
const When = v.variant('kind', [
  v.object({ kind: v.literal('once'), ...ClockSetting.entries }),
  v.object({ kind: v.literal('span'), days: amount(0, 3650), hours: v.optional(amount(0, 10_000), 0) }),
  v.object({ kind: v.literal('every'), days: EveryDays, ...ClockSetting.entries }),
  v.object({ kind: v.literal('festival'), festival: Festival, time: TimeOfDay }),
  v.object({ kind: v.picklist(['new-moon', 'full-moon']), time: TimeOfDay }),
]);

function scheduleOf(c: Campaign, when: v.InferOutput<typeof When>): Schedule {
  switch (when.kind) {
    case 'once':
      return { kind: 'once', at: checkedMoment(c, when, 'when.') };
    case 'every':
      return { kind: 'every', at: checkedMoment(c, when, 'when.'), days: when.days };
    case 'span': {
      const minutes = Math.round(when.days * DAY + when.hours * HOUR);
      return { kind: 'once', at: c.now + (minutes || refuse('Enter how long from now.', 'when.days')) };
    }
    default:
      return when;
  }
}

export function eventById(c: Campaign, id: string): CalendarEvent {
  return find(c.events, id, 'event');
}

function note(table: Table, event: CalendarEvent, what: string): void {
  table.tell?.({ kind: 'ruling', rule: 'event.dates', to: 'dm', text: say`${what} the calendar: ${event}.` });
}

export const dateCommands = {
  addEvent: command({
    input: v.object({
      name: Name,
      when: When,
      place: v.optional(v.nullable(Id), null),
      secret: v.optional(v.boolean(), true),
      notes: v.optional(Prose, ''),
    }),
    label: () => 'Add an event',
    run(c, _, table, { when, ...given }) {
      checkRoom(c.events, MOST_EVENTS, 'events');
      if (given.place) placeById(c, given.place);
      const event = { id: newId(c, 'event'), ...given, when: scheduleOf(c, when) };
      c.events = [...c.events, event];
      note(table, event, 'Put on');
    },
  }),

  editEvent: command({
    input: v.object({
      event: Id,
      name: v.optional(Name),
      when: v.optional(When),
      place: v.optional(v.nullable(Id)),
      secret: v.optional(v.boolean()),
      notes: v.optional(Prose),
    }),
    label: () => 'Edit an event',
    run(c, _, table, input) {
      const old = eventById(c, input.event);
      const { name = old.name, place = old.place, secret = old.secret, notes = old.notes } = input;
      if (input.place) placeById(c, input.place);
      const when = input.when ? scheduleOf(c, input.when) : old.when;
      const event = { id: old.id, name, place, secret, notes, when };
      c.events = c.events.map((one) => (one === old ? event : one));
      note(table, event, 'Changed on');
    },
  }),

  removeEvent: command({
    input: v.object({ event: Id }),
    label: () => 'Remove an event',
    run(c, _, table, input) {
      const event = eventById(c, input.event);
      c.events = c.events.filter((one) => one !== event);
      note(table, event, 'Taken off');
    },
  }),
};
