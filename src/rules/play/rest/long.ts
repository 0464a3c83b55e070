import type { Campaign } from '../../state/campaign';
import type { Group } from '../../state/group';
import type { Table } from '../../state/table';
import { beginSleep } from '../stints/sleeping';
import { passStint } from '../time/pass-time';

/** Starts a long rest or goes on with one, for `minutes` or to its end. It is left interrupted if the clock stops first. */
export function sleep(c: Campaign, g: Group, table: Table, minutes?: number): void {
  passStint(c, g, table, beginSleep(c, g, table, minutes));
}
