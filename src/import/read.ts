import type { Units } from '../text/units';
import type { Ware } from '../rules/state/gear';
import type { Found } from './found';
import { looksLikeJson } from './json';
import { readJson } from './json-file';
import { bookOrTextIn, guessNote } from './spreadsheet/book';
import { readSpreadsheet, type ReadAs, type TableFound } from './spreadsheet/read';
import { inUnits } from '../rules/basics/amounts';

/** Anything that cannot be read is refused, with the cause. `chosen` is what the DM has said each of its tables is. */
export async function readFile(
  file: Blob,
  catalogue: readonly Ware[],
  chosen: readonly (ReadAs | null)[] = [],
  units: Units = 'imperial',
): Promise<Found & { tables: TableFound[] }> {
  const contents = await bookOrTextIn(file);
  return inUnits(units, () => {
    if (!('text' in contents)) return readSpreadsheet(contents, catalogue, chosen);
    const { text } = contents;
    const found = looksLikeJson(text)
      ? { ...readJson(text, catalogue), tables: [] }
      : readSpreadsheet(text, catalogue, chosen);
    return { ...found, notes: [...found.notes, ...guessNote(contents)] };
  });
}
