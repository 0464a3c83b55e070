import type { Ware } from '../rules/gear/schema';
import type { Found } from './found';
import { readJson } from './json-file';
import { contentsOf } from './spreadsheet/book';
import { readSpreadsheet, type ReadAs, type TableFound } from './spreadsheet/read';

/** Anything that cannot be read is refused, with the cause. `chosen` is what the DM has said each of its tables is. */
export async function readFile(
  file: Blob,
  catalogue: readonly Ware[],
  chosen: readonly (ReadAs | null)[] = [],
): Promise<Found & { tables: TableFound[] }> {
  const contents = await contentsOf(file);
  return typeof contents === 'string' && /^\s*(\{|\[\s*[[\]{"])/.test(contents)
    ? { ...readJson(contents, catalogue), tables: [] }
    : readSpreadsheet(contents, catalogue, chosen);
}
