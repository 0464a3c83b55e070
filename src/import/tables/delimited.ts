import { filled, type Book, type Line, TOO_LONG, follows } from '../spreadsheet/sheet';
import { columnFor, namesDice } from './headers';
import { isNumbering } from './sections';
import { hasMarkdownTable } from '../spreadsheet/markdown';
import { orRefusal, Refusal, refuse } from '../../rules/basics/refusal';
import { csvBook } from '../spreadsheet/csv';

/** How many of the lines a delimiter parts into a range and more. A header speaks for all that follow it. */
function gridFit(lines: Line[]): number {
  const wide = lines.filter((line) => filled(line).length > 1);
  const isHeaded = wide.some(
    (line) =>
      filled(line).every((cell) => cell.length <= 40) &&
      filled(line).filter((cell) => columnFor(cell) || (namesDice(cell) && !cell.includes(' '))).length > 1,
  );
  const ranged = wide.filter((line) => isNumbering(filled(line)[0]) || isNumbering(filled(line).at(-1)));
  return isHeaded ? wide.length : ranged.length;
}

/** Commas are in every sentence, so text counts as CSV only if most of its lines part into cells. */
export function asGrid(text: string): Book | null {
  if (hasMarkdownTable(text)) return null;
  const fits: number[] = [];
  const book = orRefusal(() =>
    csvBook(text, (top) => {
      const share = gridFit(top) / (top.length || 1);
      fits.push(share);
      return share;
    }),
  );
  if (Math.max(...fits) < 0.5) return null;
  // Pasted cells and pipes can hold a stray quotation mark or a wrapped row, which the reader of text takes.
  if (book instanceof Refusal)
    return /\t|\|/.test(text) && book.message !== TOO_LONG ? null : refuse(book.message);
  const [{ delimiter, lines } = { delimiter: '', lines: [] }] = book.sheets;
  const hasLooseLines = lines.some(
    (line, at) =>
      line.texts.length === 1 && isNumbering(lines[at - 1]?.texts[0]) && follows(line, lines[at - 1]),
  );
  return delimiter === '|' || (delimiter === '\t' && hasLooseLines) ? null : book;
}
