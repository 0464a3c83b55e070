import { minutesUntilBedtime } from '../../camp/bedtime';
import { makeCamp } from '../../camp/pitch';
import type { Campaign } from '../../state/campaign';
import type { Group } from '../../state/group';
import type { Table } from '../../state/table';
import { beginEvening, beginJobs } from '../stints/working';
import { passStint } from '../time/pass-time';

export function doJobs(c: Campaign, g: Group, table: Table, minutes: number): void {
  passStint(c, g, table, beginJobs(c, g, table, minutes));
}

/** Makes camp, does the jobs that are not yet done, and sits until bedtime. */
export function passEvening(c: Campaign, g: Group, table: Table): void {
  makeCamp(c, g, table);
  while (!table.stopped && minutesUntilBedtime(c)) passStint(c, g, table, beginEvening(c, g, table));
}
