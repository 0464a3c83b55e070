import type { NewRow } from '../state/encounter-tables';

export interface Linking {
  name: string;
  rows: readonly NewRow[];
}

export function isSameName(a: string, b: string): boolean {
  return a.trim().toLowerCase() === b.trim().toLowerCase();
}

export function tableCalled<T extends { name: string }>(tables: readonly T[], name: string): T | undefined {
  return tables.find((table) => isSameName(table.name, name));
}

const links = new WeakMap<Linking['rows'], string[]>();

/** The names of the tables that its rows lead to. */
export function linksOf({ rows }: Linking): string[] {
  const names = links.get(rows) ?? [...new Set(rows.flatMap((row) => row.leadsTo ?? []))];
  links.set(rows, names);
  return names;
}

/** The shortest way by which a table leads back to itself, as names from it round to it again. */
export function circleFrom(start: Linking, tables: readonly Linking[]): string[] | null {
  const ways = new Map([[start, [start.name]]]);
  for (const [table, way] of ways)
    for (const name of linksOf(table)) {
      if (isSameName(name, start.name)) return [...way, start.name];
      const next = tableCalled(tables, name);
      if (next && !ways.has(next)) ways.set(next, [...way, next.name]);
    }
  return null;
}
