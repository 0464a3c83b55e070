import { makeCamp } from '../camp/pitch';
import type { Campaign } from '../campaign';
import type { Table } from '../dice/table';
import { travellers } from '../party/members';
import type { Member } from '../party/schema';
import { minutesToWake, rollWaking } from '../party/waking';
import { halt } from '../time/halt';

/** The stable, to whom a long rest begun now would give nothing. */
export function yetToWake(c: Campaign): Member[] {
  return c.rest ? [] : travellers(c).filter((member) => member.deathSaves?.stable);
}

/** The party sits in camp until the last of them comes round. */
export function waitToWake(c: Campaign, table: Table): void {
  makeCamp(c, table);
  rollWaking(c, table);
  halt(c, table, Math.max(...yetToWake(c).map((member) => minutesToWake(member) ?? 0)));
}
