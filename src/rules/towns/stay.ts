import * as v from 'valibot';
import { makeCamp, standingStill } from '../camp/pitch';
import type { Campaign } from '../campaign';
import { command, refuse } from '../command';
import type { Table } from '../dice/table';
import { whole } from '../fields';
import { travellers } from '../party/members';
import { sleep } from '../rest/long';
import { LONG_REST } from '../rest/schema';
import { clamp } from '../sums';
import { DAY, minutesUntil } from '../time/calendar';
import { passTime } from '../time/pass-time';
import { minutesUntilBedtime } from '../travel/day';
import { whereText } from '../travel/whereabouts';
import { ONSETS } from '../weather/sky';
import { counted, duration } from '../words';
import { standingAt } from './ties';

export const StayDays = whole(1, 60);

/** A party that woke in the small hours does not go straight back to bed. */
function minutesAwake(c: Campaign): number {
  if (c.rest) return 0;
  const justWoken = c.lastLongRestEnd !== null && c.now - c.lastLongRestEnd < LONG_REST;
  return minutesUntilBedtime(c) || (justWoken ? minutesUntil(c.now, c.house.bedtime) % DAY : 0);
}

/** The days left of a stay here that the clock stopped; 0 if there is none. */
export function daysStillToStay(c: Campaign): number {
  const { stay: left } = c.towns;
  return left?.place === c.at ? clamp(Math.ceil((left.until - c.now) / DAY), 0, left.nights) : 0;
}

/** A party that is going nowhere need not be asked about a blizzard, only about what it does to them. */
function goesOn(table: Table): boolean {
  if (table.stopped === ONSETS.blizzard) table.stopped = null;
  return !table.stopped;
}

function passUntil(c: Campaign, table: Table, moment: number): void {
  while (c.now < moment && goesOn(table)) passTime(c, table, moment - c.now, standingStill(c));
}

/** Gives whether the night's rest came to its end. */
function stayTheNight(c: Campaign, table: Table): boolean {
  passUntil(c, table, c.now + minutesAwake(c));
  if (!goesOn(table)) return false;
  do sleep(c, table);
  while (c.rest && goesOn(table));
  return !c.rest;
}

/** A long rest each night, and then on to the hour at which the stay began, unless that is past bedtime. */
export function stay(c: Campaign, table: Table, days: number): void {
  const start = c.now;
  const until = (days === daysStillToStay(c) ? c.towns.stay?.until : null) ?? start + days * DAY;
  makeCamp(c, table);
  let nights = days;
  while (nights && goesOn(table) && stayTheNight(c, table)) nights -= 1;
  passUntil(c, table, Math.min(until, c.now + minutesAwake(c)));
  c.towns.stay = nights ? { place: standingAt(c).id, nights, until } : null;
  const text = `The party has stayed ${duration(c.now - start)} ${whereText(c)}.`;
  table.tell?.({ kind: 'town', rule: 'town.stay', text });
}

export const stayCommands = {
  stay: command({
    input: v.object({ days: StayDays }),
    label: (_, { days }) => `Stay ${counted(days, 'day')}`,
    run(c, table, { days }) {
      standingAt(c);
      if (!travellers(c).length) refuse('There is nobody on the trip to stay.');
      stay(c, table, days);
    },
  }),
};
