import type { Campaign } from '../state/campaign';
import { wrap } from '../basics/sums';
import { weatherAt } from './sky';
import { DAY, HOUR, minutesUntil, sinceFullMoon, timeOfDay } from '../basics/calendar';
import type { TimedRule } from '../state/timed-rule';

const FULL_MOON_MINUTES = 36 * HOUR;

/** What makes it dim rather than dark, or else why it is dark. */
export type Light = 'twilight' | 'aurora' | 'moon' | 'blizzard' | 'night';

function twilightMinutes({ house }: Campaign): number {
  return wrap(house.twilightTo - house.twilightFrom, DAY);
}

export function lightAt(c: Campaign, moment: number): Light {
  if (weatherAt(c, moment) === 'blizzard') return 'blizzard';
  if (wrap(moment - c.house.twilightFrom, DAY) < twilightMinutes(c)) return 'twilight';
  if (c.sky.aurora) return 'aurora';
  return Math.abs(sinceFullMoon(moment)) <= FULL_MOON_MINUTES ? 'moon' : 'night';
}

/** How much of the present twilight has gone, from 0 to 1. */
export function throughTwilight(c: Campaign): number {
  return wrap(c.now - c.house.twilightFrom, DAY) / twilightMinutes(c);
}

export function isDim(light: Light): boolean {
  return light !== 'blizzard' && light !== 'night';
}

/** Every moment in the day after `from` at which the light might change, in order. */
export function lightChanges(c: Campaign, from: number): number[] {
  const fullMoon = from - sinceFullMoon(from);
  return [
    from + minutesUntil(from, c.house.twilightFrom),
    from + minutesUntil(from, c.house.twilightTo),
    fullMoon - FULL_MOON_MINUTES,
    fullMoon + FULL_MOON_MINUTES + 1,
    ...c.sky.spells.map((spell) => spell.to),
  ]
    .filter((moment) => moment > from && moment <= from + DAY)
    .sort((a, b) => a - b);
}

/** When it next turns from dim to dark or back, if it does within a day. */
export function nextChangeOfLight(c: Campaign): number | undefined {
  const dim = isDim(lightAt(c, c.now));
  return lightChanges(c, c.now).find((moment) => isDim(lightAt(c, moment)) !== dim);
}

/** The minutes of twilight between two moments. */
export function twilightBetween(c: Campaign, from: number, to: number): number {
  const length = twilightMinutes(c);
  const upTo = (moment: number): number => {
    const since = moment - c.house.twilightFrom;
    return Math.floor(since / DAY) * length + Math.min(length, wrap(since, DAY));
  };
  return upTo(to) - upTo(from);
}

/** Whether a rest begun at `from` has taken in a whole twilight, with no hour of it spent awake. */
export function sleptThroughTwilight(c: Campaign, from: number, sleptInTwilight: number): boolean {
  return takesInTwilight(c, from, c.now) && sleptInTwilight > Math.max(0, twilightMinutes(c) - HOUR);
}

function takesInTwilight(c: Campaign, from: number, to: number): boolean {
  return twilightMinutes(c) > 0 && from + wrap(c.house.twilightFrom - from, DAY) + twilightMinutes(c) <= to;
}

export const twilight: TimedRule = {
  inPlay: (_c, _, _activity, table) => !!table.tell,
  dueIn: (c) => Math.min(minutesUntil(c.now, c.house.twilightFrom), minutesUntil(c.now, c.house.twilightTo)),
  pass(c, _, table) {
    if (!table.tell || !twilightMinutes(c) || weatherAt(c, c.now) === 'blizzard') return;
    const time = timeOfDay(c.now);
    if (time === c.house.twilightFrom)
      table.tell({ kind: 'weather', rule: 'time.light', to: 'all', text: 'Twilight rises.' });
    if (time === c.house.twilightTo)
      table.tell({ kind: 'weather', rule: 'time.light', to: 'all', text: 'Twilight fades.' });
  },
};
