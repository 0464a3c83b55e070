import * as v from 'valibot';
import { isStore, Ware } from '../gear';
import { PackItem } from './pack-items';
import { thousands } from '../../basics/words';

export type Named = string | { name: string };

export function nameOf(entry: Named): string {
  return typeof entry === 'string' ? entry : entry.name;
}

/** Entries are known by their names, so no two can share one. */
export function listOf<Input, Entry extends Named>(
  entry: v.GenericSchema<Input, Entry>,
  most: number,
): v.GenericSchema<Input[], Entry[]> {
  return v.pipe(
    v.array(entry),
    v.maxLength(most, () => `This list holds at most ${thousands(most)}.`),
    v.check((list) => new Set(list.map(nameOf)).size === list.length, 'Two in this list have the same name.'),
  );
}

export const CatalogueWare = v.pipe(
  Ware,
  v.forward(
    v.check(
      ({ countsAs, pounds }) => pounds >= 0.01 || !isStore(countsAs),
      'Food and wood are used by weight, so give it one.',
    ),
    ['pounds'],
  ),
);

export const PackEntry = v.object({ ...PackItem.entries, ware: CatalogueWare });
