import * as v from 'valibot';
import type { Campaign } from '../rules/state/campaign';
import {
  dateOfDay,
  dayOf,
  FESTIVALS,
  MONTHS,
  timeOfDay,
  type HarptosDate,
  type Month,
} from '../rules/basics/calendar';
import { mealQuestion, type MealQuestion } from '../rules/play/time/clock-meals';
import { ClockSetting, momentOf } from '../rules/play/time/commands';
import type { Option } from './parts';
import type { Group } from '../rules/state/group';

export interface ClockForm {
  calendar: Campaign['house']['calendar'];
  date: HarptosDate;
  dayNumber: number;
  time: number;
  months: (Option<Month> & { festival: boolean })[];
}

function clockForm(c: Campaign): ClockForm {
  const months = MONTHS.map((value) => ({ value, label: value, festival: FESTIVALS.includes(value) }));
  return {
    calendar: c.house.calendar,
    date: dateOfDay(dayOf(c.now)),
    dayNumber: dayOf(c.now) - c.firstDay + 1,
    time: timeOfDay(c.now),
    months,
  };
}

/** A form that is half filled in asks nothing. */
function clockMeals(c: Campaign, g: Group, typed: unknown): MealQuestion | null {
  const moment = v.is(ClockSetting, typed) ? momentOf(c, typed) : null;
  return moment === null ? null : mealQuestion(c, g, moment);
}

export const clockQueries = { clockForm, clockMeals };
