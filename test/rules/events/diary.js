import { clockText } from '../../../src/rules/basics/calendar';
import { dateText } from '../../../src/rules/state/dates';
import { stopsPreview } from '../../../src/views/calendar/timetable-form';
import { Party } from '../../party';

/** Ada, with food and a bed, at 08:00 on 1 Hammer 1489 in Bryn Shander. The app rolls. */
export function walker(options) {
  return new Party({ diceMode: 'app', ...options })
    .add('Ada', { level: 10, scores: { str: 20 } })
    .do({ type: 'outfit', foodDays: 5, woodPounds: 0 });
}

export const on = (day, time, month = 'Hammer', year = 1489) => ({
  date: { calendar: 'harptos', year, month, day },
  time: time * 60,
});

export const stamp = (c, moment = c.now) => `${dateText(c, moment)} ${clockText(moment)}`;

export const event = (name, when, rest) => ({ type: 'addEvent', name, when, ...rest });

export const inHours = (hours) => ({ kind: 'span', days: 0, hours });

export function stopsIn(party, text) {
  const { origin, stops, problem } = stopsPreview(party.c, { id: null, text, offMap: false });
  if (problem) throw new Error(problem);
  return { origin, stops };
}

/** Adds a timetable from typed lines, and starts it. */
export function start(party, text, given) {
  party.do({ type: 'addTimetable', name: 'The wyrm', ...stopsIn(party, text), ...given });
  return party.do({ type: 'startTimetable', timetable: party.c.timetables.at(-1).id });
}
