import type { Campaign } from '../../state/campaign';
import type { Group } from '../../state/group';
import type { Table } from '../../state/table';
import { beginHalt } from '../stints/halting';
import { passStint } from './pass-time';

/** Time awake wherever the party is: on the trail, in camp or in town. */
export function halt(c: Campaign, g: Group, table: Table, minutes: number): void {
  passStint(c, g, table, beginHalt(c, g, minutes));
}
