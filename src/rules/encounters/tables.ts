import { find } from '../basics/refusal';
import type { RowMark, Circumstances } from './roll-table';
import type { Campaign } from '../state/campaign';
import type { EncounterTable } from '../state/encounter-tables';
import type { Group } from '../state/group';
import { travellers } from '../party/members';
import { twilightBetween } from '../weather/light';
import { isSevere } from '../state/weather';
import { weatherAt } from '../weather/sky';
import { TERRAINS } from '../state/travel';
import { sum } from '../basics/sums';

/** How many of its latest rows a table that avoids repeating itself passes over. */
export const ROWS_RESTED = 8;

export function tablesOf(c: Campaign): EncounterTable[] {
  return Object.values(c.tables);
}

export function tableById(c: Campaign, id: string): EncounterTable {
  return find(tablesOf(c), id, 'table');
}

export function putTable(c: Campaign, table: EncounterTable): void {
  c.tables = { ...c.tables, [table.id]: table };
}

/** No table is rolled on for a terrain or region that has left the map. */
export function dropLostGrounds(c: Campaign): void {
  const known = [...TERRAINS, ...[...c.terrains, ...c.regions].map(({ id }) => id)];
  for (const table of tablesOf(c)) {
    const grounds = table.grounds.filter((ground) => known.includes(ground));
    if (grounds.length < table.grounds.length) putTable(c, { ...table, grounds });
  }
}

/** The table of the first of these regions and terrains that has one. */
export function tableFor(
  c: Campaign,
  grounds: readonly (string | null | undefined)[],
): EncounterTable | undefined {
  const tables = tablesOf(c);
  return grounds.flatMap(
    (ground) => tables.find((table) => !!ground && table.grounds.includes(ground)) ?? [],
  )[0];
}

/** For an encounter that leaves the DM's card. Only playing it spends a once-only row. Its table may have gone since. */
export function markSeen(c: Campaign, marks: readonly RowMark[], isPlayed: boolean): void {
  for (const { table: id, row } of marks) {
    const table = c.tables[id];
    if (!table) continue;
    const isSpent =
      isPlayed && !table.met.includes(row) && table.rows.some(({ id, once }) => id === row && once);
    if (!isSpent && !table.lately) continue;
    putTable(c, {
      ...table,
      ...(isSpent && { met: [...table.met, row] }),
      ...(table.lately && { lately: [...table.lately, row].slice(-ROWS_RESTED) }),
    });
  }
}

/** The level is the group's average, rounded down. */
export function circumstancesOf(c: Campaign, g: Group, isMoving: boolean): Circumstances {
  const members = travellers(c, g);
  return {
    isDay: twilightBetween(c, c.now, c.now + 1) > 0,
    isSevere: isSevere(weatherAt(c, c.now)),
    isMoving,
    level: Math.floor(sum(members, (member) => member.level) / members.length) || 1,
  };
}
