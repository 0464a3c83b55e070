import { makeCamp } from '../../camp/pitch';
import type { Campaign } from '../../state/campaign';
import { minutesToWake, rollWaking } from '../../party/waking';
import { halt } from '../time/halt';
import type { Table } from '../../state/table';
import { yetToWake } from '../../rest/vigil';
import type { Group } from '../../state/group';

/** The party sits in camp until the last of them comes round. */
export function waitToWake(c: Campaign, g: Group, table: Table): void {
  makeCamp(c, g, table);
  rollWaking(c, g, table);
  halt(c, g, table, Math.max(...yetToWake(c, g).map((member) => minutesToWake(member) ?? 0)));
}
