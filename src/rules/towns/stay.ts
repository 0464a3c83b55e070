import * as v from 'valibot';
import { makeCamp, standingStill } from '../camp/pitch';
import type { Campaign } from '../campaign';
import { command, refuse } from '../command';
import type { Table } from '../dice/table';
import { whole } from '../fields';
import { travellers } from '../party/members';
import { sleep } from '../rest/long';
import { LONG_REST } from '../rest/schema';
import { DAY, minutesUntil } from '../time/calendar';
import { passTime } from '../time/pass-time';
import { minutesUntilBedtime } from '../travel/day';
import { whereText } from '../travel/whereabouts';
import { counted, duration } from '../words';
import { standingAt } from './ties';

export const StayDays = whole(1, 60);

/** A party that woke in the small hours does not go straight back to bed. */
function minutesAwake(c: Campaign): number {
  if (c.rest) return 0;
  const justWoken = c.lastLongRestEnd !== null && c.now - c.lastLongRestEnd < LONG_REST;
  return minutesUntilBedtime(c) || (justWoken ? minutesUntil(c.now, c.house.bedtime) % DAY : 0);
}

/** A long rest each night, and then on to the hour at which the stay began, unless that is past bedtime. */
export function stay(c: Campaign, table: Table, days: number): void {
  const start = c.now;
  makeCamp(c, table);
  const activity = standingStill(c);
  for (let night = 0; night < days && !table.stopped; night++) {
    passTime(c, table, minutesAwake(c), activity);
    if (!table.stopped) sleep(c, table);
  }
  if (!table.stopped) passTime(c, table, Math.min(start + days * DAY - c.now, minutesAwake(c)), activity);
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
