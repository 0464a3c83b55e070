import type { Campaign } from './campaign';
import { FESTIVALS, dateOfDay, dayOf } from '../basics/calendar';

export function dateText(c: Campaign, moment: number): string {
  if (c.house.calendar === 'days') return `Day ${dayOf(moment) - c.firstDay + 1}`;
  const { year, month, day } = dateOfDay(dayOf(moment));
  return FESTIVALS.includes(month) ? `${month} ${year}` : `${day} ${month} ${year}`;
}

/** "today", "tomorrow", or the date. */
export function dayText(c: Campaign, moment: number): string {
  return ['today', 'tomorrow'][dayOf(moment) - dayOf(c.now)] ?? dateText(c, moment);
}
