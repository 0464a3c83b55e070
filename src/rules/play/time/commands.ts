import * as v from 'valibot';
import { command } from '../../state/command';
import { Name, StepMinutes } from '../../basics/fields';
import { duration } from '../../basics/words';
import { clockText } from '../../basics/calendar';
import { inTown } from '../../map/whereabouts';
import { MEAL_RULINGS, mealRuling, settleMeals } from './clock-meals';
import { daysSkipped, payFor } from './clock-wages';
import { tellMeeting } from '../encounters/playing';
import { halt } from './halt';
import { noteCommands } from './note-commands';
import { setClock } from './set-clock';
import { dateText } from '../../state/dates';
import { passedOver, passedOverText } from '../../events/passed-over';
import { stopClock } from '../../state/table';
import { checkedMoment, ClockSetting } from './clock-setting';

export const timeCommands = {
  halt: command({
    /** `met` names those with whom an encounter ended in talk. */
    input: v.object({ minutes: StepMinutes, met: v.optional(Name) }),
    label: (c, g, { minutes }) =>
      `${g.camp.pitched || inTown(c, g) ? 'Pass' : 'Halt for'} ${duration(minutes)}`,
    run(c, g, table, { minutes, met }) {
      if (met) tellMeeting(c, g, table, met);
      halt(c, g, table, minutes);
    },
  }),

  setClock: command({
    input: v.object({
      ...ClockSetting.entries,
      meals: v.optional(v.picklist(MEAL_RULINGS)),
      /** Free unless the DM says, since a clock is set as often to correct it as to skip days. */
      paysWages: v.optional(v.boolean(), false),
    }),
    label: () => 'Set the time',
    run(c, _, table, input) {
      table.about = undefined;
      const was = `${clockText(c.now)}, ${dateText(c, c.now)}`;
      const moment = checkedMoment(c, input);
      const missed = passedOver(c, moment);
      const eaten = new Map(c.groups.map((g) => [g, g.lastMealDay]));
      const ruling = mealRuling(c, moment, input.meals);
      const skipped = daysSkipped(c, moment, ruling);
      setClock(c, moment);
      table.tell?.({
        kind: 'ruling',
        rule: 'time.clock',
        to: 'dm',
        text: `The DM sets the clock, from ${was}.`,
      });
      if (missed.length) {
        const text = passedOverText(missed);
        table.tell?.({
          kind: 'event',
          rule: 'event.dates',
          to: 'dm',
          weight: 'notable',
          text,
          details: missed,
        });
        stopClock(table, 'event', text);
      }
      if (input.paysWages) payFor(c, table, skipped);
      settleMeals(c, table, eaten, ruling);
    },
  }),

  ...noteCommands,
};
