import * as v from 'valibot';
import { DAY, dayOfDate, daysIn, MONTHS } from '../../basics/calendar';
import { TimeOfDay, whole } from '../../basics/fields';
import { refuse } from '../../basics/refusal';
import type { Campaign } from '../../state/campaign';

/** A date and a time as the DM types them. */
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
type ClockSetting = v.InferOutput<typeof ClockSetting>;

/** Null for Shieldmeet in a year that has none. */
export function momentOf(c: Campaign, { date, time }: ClockSetting): number | null {
  if (date.calendar === 'days') return (c.firstDay + date.day - 1) * DAY + time;
  const days = daysIn(date.month, date.year);
  return days ? dayOfDate({ ...date, day: Math.min(date.day, days) }) * DAY + time : null;
}

/** `prefix` is where the setting sits in its command. */
export function checkedMoment(c: Campaign, setting: ClockSetting, prefix = ''): number {
  return (
    momentOf(c, setting) ?? refuse('Shieldmeet falls only in years divisible by 4.', `${prefix}date.month`)
  );
}
