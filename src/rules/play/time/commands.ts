import * as v from 'valibot';
import type { Campaign } from '../../state/campaign';
import { command } from '../../state/command';
import { Prose, StepMinutes, TimeOfDay, whole } from '../../basics/fields';
import { duration, mentions } from '../../basics/words';
import { clockText, DAY, dayOfDate, daysIn, MONTHS } from '../../basics/calendar';
import { inTown } from '../../map/whereabouts';
import { MEAL_RULINGS, mealRuling, settleMeals } from './clock-meals';
import { halt } from './halt';
import { setClock } from './set-clock';
import { refuse } from '../../basics/refusal';
import { dateText } from '../../state/dates';

export const ClockSetting = v.object({
  date: v.variant('calendar', [
    v.object({
      calendar: v.literal('harptos'),
      year: whole(1, 3000),
      month: v.picklist(MONTHS),
      day: whole(1, 30),
    }),
    v.object({ calendar: v.literal('days'), day: whole(1, 100_000) }),
  ]),
  time: TimeOfDay,
});

/** Null for Shieldmeet in a year that has none. */
export function momentOf(c: Campaign, { date, time }: v.InferOutput<typeof ClockSetting>): number | null {
  if (date.calendar === 'days') return (c.firstDay + date.day - 1) * DAY + time;
  const days = daysIn(date.month, date.year);
  return days ? dayOfDate({ ...date, day: Math.min(date.day, days) }) * DAY + time : null;
}

export const timeCommands = {
  halt: command({
    input: v.object({ minutes: StepMinutes }),
    label: (c, g, { minutes }) =>
      `${g.camp.pitched || inTown(c, g) ? 'Pass' : 'Halt for'} ${duration(minutes)}`,
    run: (c, g, table, { minutes }) => halt(c, g, table, minutes),
  }),

  setClock: command({
    input: v.object({ ...ClockSetting.entries, meals: v.optional(v.picklist(MEAL_RULINGS)) }),
    label: () => 'Set the time',
    run(c, g, table, input) {
      const was = `${clockText(c.now)}, ${dateText(c, c.now)}`;
      const moment =
        momentOf(c, input) ?? refuse('Shieldmeet falls only in years divisible by 4.', 'date.month');
      const [eatenDay, ruling] = [g.lastMealDay, mealRuling(c, g, moment, input.meals)];
      setClock(c, moment);
      table.tell?.({
        kind: 'ruling',
        rule: 'time.clock',
        to: 'dm',
        text: `The DM sets the clock, from ${was}.`,
      });
      settleMeals(c, g, table, eatenDay, ruling);
    },
  }),

  addNote: command({
    input: v.object({ text: v.pipe(Prose, v.trim(), v.nonEmpty('Write something first.')) }),
    label: () => 'Add a note',
    run(c, _, table, { text }) {
      const who = c.members.filter((member) => mentions(text, member.name));
      table.tell?.({ kind: 'note', to: 'dm', weight: 'turning', who, text });
    },
  }),
};
