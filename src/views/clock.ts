import * as v from 'valibot';
import type { Campaign } from '../rules/state/campaign';
import {
  dateOfDay,
  dayOf,
  timeOfDay,
  type HarptosDate,
  type Month,
  MONTHS,
  FESTIVALS,
} from '../rules/basics/calendar';
import { coinText } from '../rules/basics/words';
import { costOf, daysSkipped } from '../rules/play/time/clock-wages';
import { mealQuestion, mealRuling, type MealQuestion, type MealRuling } from '../rules/play/time/clock-meals';
import { ClockSetting, momentOf } from '../rules/play/time/clock-setting';
import type { Option } from './parts';
import type { Group } from '../rules/state/group';
import { passedOver, passedOverText } from '../rules/events/passed-over';

export type DateFields = HarptosDate & { calendar: Campaign['house']['calendar'] };

export function dateFields(c: Campaign, moment: number): DateFields {
  const { calendar } = c.house;
  const date = dateOfDay(dayOf(moment));
  return { ...date, calendar, day: calendar === 'days' ? dayOf(moment) - c.firstDay + 1 : date.day };
}

export type MonthChoice = Option<Month> & { festival: boolean };
export const MONTH_CHOICES = MONTHS.map((value): MonthChoice => ({
  value,
  label: value,
  festival: FESTIVALS.includes(value),
}));

export interface ClockForm {
  setting: { date: DateFields; time: number };
  months: MonthChoice[];
}

export function clockFormAt(c: Campaign, moment: number): ClockForm {
  return { setting: { date: dateFields(c, moment), time: timeOfDay(moment) }, months: MONTH_CHOICES };
}

function clockForm(c: Campaign): ClockForm {
  return clockFormAt(c, c.now);
}

/** A form that is half filled in asks nothing. */
function momentTyped(c: Campaign, typed: unknown): number | null {
  return v.is(ClockSetting, typed) ? momentOf(c, typed) : null;
}

function clockMeals(c: Campaign, _: Group, typed: unknown): MealQuestion | null {
  const moment = momentTyped(c, typed);
  return moment === null ? null : mealQuestion(c, moment);
}

/** Null where the skipped days cost nothing. */
function clockWages(
  c: Campaign,
  _: Group,
  { setting, meals }: { setting: unknown; meals: MealRuling | undefined },
): string | null {
  const moment = momentTyped(c, setting);
  if (moment === null) return null;
  const skipped = daysSkipped(c, moment, mealRuling(c, moment, meals));
  const cp = costOf(c, skipped);
  return cp ? `Pay ${coinText(cp)} in wages and board for the time skipped` : null;
}

function clockPasses(c: Campaign, _: Group, typed: unknown): string {
  const moment = momentTyped(c, typed);
  const missed = moment === null ? [] : passedOver(c, moment);
  return missed.length ? passedOverText(missed) : '';
}

export const clockQueries = { clockForm, clockMeals, clockWages, clockPasses };
