import { strFromU8, unzipSync } from 'fflate';
import readExcelFile from 'read-excel-file/universal';
import { readsEitherWay } from '../../text/numbers';
import { MAX_ROWS, TOO_LONG, TOP_ROWS, type Book, type Line } from './sheet';
import { Refusal, refuse } from '../../rules/basics/refusal';

const MAX_UNPACKED_MB = 20;
const MAX_CELLS = 5_000_000;
const DAMAGED = 'It is a damaged workbook, or was cut short. Save it again as .xlsx or CSV.';

/** The XML of each sheet. Sizes are checked first, as a small archive can unpack to gigabytes. */
function sheetsXml(bytes: Uint8Array): string[] {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      size += name.endsWith('.xml') ? originalSize : 0;
      return size <= MAX_UNPACKED_MB * 1e6 && /^xl\/worksheets\/[^/]+\.xml$/.test(name);
    },
  });
  if (size > MAX_UNPACKED_MB * 1e6)
    refuse(`Its cells unpack to more than the ${MAX_UNPACKED_MB} MB that a file can be.`);
  return Object.values(parts).map((part) => strFromU8(part));
}

/** The library makes every cell up to the farthest filled one, so a stray one far out would use up the memory. */
function checkExtent(xml: string): void {
  let [width, height] = [0, 0];
  for (const [, letters = '', row] of xml.matchAll(/\sr="([A-Z]{1,3})(\d+)"[^<>]{0,200}(?<!\/)>/g)) {
    width = Math.max(
      width,
      [...letters].reduce((column, letter) => 26 * column + parseInt(letter, 36) - 9, 0),
    );
    height = Math.max(height, Number(row));
    if (width * height > MAX_CELLS)
      refuse(
        `A sheet reaches as far as cell ${letters}${row}, which is too far to read. Copy its tables to a new workbook.`,
      );
  }
}

/** As a spreadsheet shows it. A number is exact, so it is written in a way that cannot be taken for thousands. */
function textOf(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '';
  if (typeof value !== 'number') return String(value ?? '').trim();
  const text = String(Number(value.toPrecision(15)));
  return readsEitherWay(text) ? `${text}0` : text;
}

function linesOf(rows: readonly (readonly unknown[])[]): Line[] {
  const lines = rows.flatMap((row, index) =>
    row.some((value) => value !== null) ? { number: index + 1, texts: row.map(textOf) } : [],
  );
  return lines.length > TOP_ROWS + MAX_ROWS ? refuse(TOO_LONG) : lines;
}

/** Every sheet of an .xlsx file. A formula gives the value that was saved with it. */
export async function xlsxBook(file: Blob): Promise<Book> {
  const bytes = await file.arrayBuffer();
  try {
    const xml = sheetsXml(new Uint8Array(bytes));
    if (!xml.length)
      refuse(
        'It is an archive, but not an Excel workbook. Unzip it, or from a spreadsheet save as .xlsx or CSV.',
      );
    xml.forEach(checkExtent);
    const sheets = await readExcelFile(bytes);
    // The library gives these as empty cells, which would pass for the usual figure.
    const hasErrors = xml.some((sheet) => / t="e"|<\/f>(<v ?\/>|<v><\/v>)?<\/c>/.test(sheet));
    return {
      sheets: sheets.map(({ sheet, data }) => ({
        name: sheets.length > 1 ? sheet : '',
        delimiter: '',
        lines: linesOf(data),
      })),
      notes: hasErrors ? ['Formulas that show an error or no value are read as empty cells.'] : [],
    };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    refuse(DAMAGED);
  }
}
