import { written, type Units } from './units';

/** The catalogue's wares that have their size in their names. Any other name is the DM's own, and stays as typed. */
export const SIZED_WARES: ReadonlyMap<
  string,
  readonly [noun: string, measure: 'feet' | 'pounds', size: number]
> = new Map([
  ['Rope, 50 ft', ['Rope', 'feet', 50]],
  ['Hay, 30 lb', ['Hay', 'pounds', 30]],
]);

export function nameIn(units: Units, stored: string): string {
  const sized = SIZED_WARES.get(stored);
  return sized ? `${sized[0]}, ${written(units, sized[1], sized[2])}` : stored;
}

export function storedName(units: Units, shown: string): string {
  return [...SIZED_WARES.keys()].find((stored) => nameIn(units, stored) === shown) ?? shown;
}
