import { wrap } from './sums';

export const HOUR = 60;
export const DAY = 24 * HOUR;

const EPOCH_YEAR = 1372;
const LEAP_CYCLE_DAYS = 4 * 365 + 1;
const MOON_MINUTES = 43_830;

/** The year of Harptos: months of 30 days, and festivals of one. */
export const MONTHS = [
  'Hammer',
  'Midwinter',
  'Alturiak',
  'Ches',
  'Tarsakh',
  'Greengrass',
  'Mirtul',
  'Kythorn',
  'Flamerule',
  'Midsummer',
  'Shieldmeet',
  'Eleasis',
  'Eleint',
  'Highharvestide',
  'Marpenoth',
  'Uktar',
  'Feast of the Moon',
  'Nightal',
] as const;
export type Month = (typeof MONTHS)[number];

export const FESTIVALS: readonly Month[] = [
  'Midwinter',
  'Greengrass',
  'Midsummer',
  'Shieldmeet',
  'Highharvestide',
  'Feast of the Moon',
];

export interface HarptosDate {
  year: number;
  month: Month;
  day: number;
}

export function daysIn(month: Month, year: number): number {
  if (month === 'Shieldmeet') return year % 4 === 0 ? 1 : 0;
  return FESTIVALS.includes(month) ? 1 : 30;
}

function firstDayOf(year: number): number {
  return (year - EPOCH_YEAR) * 365 + Math.ceil((year - EPOCH_YEAR) / 4);
}

export function dayOfDate({ year, month, day }: HarptosDate): number {
  const before = MONTHS.slice(0, MONTHS.indexOf(month));
  return before.reduce((days, earlier) => days + daysIn(earlier, year), firstDayOf(year) + day - 1);
}

export function dateOfDay(days: number): HarptosDate {
  let year = EPOCH_YEAR + 4 * Math.floor(days / LEAP_CYCLE_DAYS);
  while (firstDayOf(year + 1) <= days) year++;
  let day = days - firstDayOf(year) + 1;
  for (const month of MONTHS) {
    if (day <= daysIn(month, year)) return { year, month, day };
    day -= daysIn(month, year);
  }
  throw new Error('A day fell outside its year.');
}

export function dayOf(moment: number): number {
  return Math.floor(moment / DAY);
}

export function timeOfDay(moment: number): number {
  return wrap(moment, DAY);
}

/** Minutes until the clock next reads `time`: a whole day if it does now. */
export function minutesUntil(moment: number, time: number): number {
  return wrap(time - moment, DAY) || DAY;
}

export function clockText(moment: number): string {
  const time = timeOfDay(moment);
  return [Math.floor(time / HOUR), time % HOUR].map((part) => String(part).padStart(2, '0')).join(':');
}

/** Minutes from the nearest full moon; negative before it. */
export function sinceFullMoon(moment: number): number {
  return wrap(moment + MOON_MINUTES / 2, MOON_MINUTES) - MOON_MINUTES / 2;
}

/** From 0 at new, through a half at full. */
export function moonAge(moment: number): number {
  return 0.5 + sinceFullMoon(moment) / MOON_MINUTES;
}

/** The first such moon at or after a moment. */
export function nextMoon(phase: 'new' | 'full', moment: number): number {
  return moment + wrap((phase === 'new' ? MOON_MINUTES / 2 : 0) - moment, MOON_MINUTES);
}
