import Papa from 'papaparse';
import { best } from '../../rules/basics/sums';
import { MAX_ROWS, TOO_LONG, TOP_ROWS, type Book, type Line } from './sheet';
import { refuse } from '../../rules/basics/refusal';

/** A spreadsheet can save this many empty rows below a table, and no more. */
const SHEET_ROWS = 2 ** 20;
const DELIMITERS = ['\t', ',', ';', '|'];

/** Stops after `most` lines. */
function linesOf(text: string, delimiter: string, most: number): { lines: Line[]; unclosed: number | null } {
  const lines: Line[] = [];
  let number = 0;
  let unclosed: number | null = null;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text before the first step.
    fastMode: false,
    step({ data, errors }, parser) {
      if (number++ > SHEET_ROWS) refuse(TOO_LONG);
      if (errors.some((error) => error.type === 'Quotes')) unclosed ??= number;
      const texts = data.map((cell) => cell.trim());
      if (texts.some(Boolean)) lines.push({ number, texts });
      if (lines.length >= most) parser.abort();
    },
  });
  return { lines, unclosed };
}

/** The delimiter is the one that makes the top rows fit best: `fit` counts the headers that the caller knows in them. */
export function csvBook(source: string, fit: (top: Line[]) => number): Book {
  const text = source.replace(/\r\n?/g, '\n');
  const delimiter = best(DELIMITERS, (one) => fit(linesOf(text.slice(0, 1e6), one, TOP_ROWS).lines)) ?? ',';
  const { lines, unclosed } = linesOf(text, delimiter, TOP_ROWS + MAX_ROWS + 1);
  if (lines.length > TOP_ROWS + MAX_ROWS) refuse(TOO_LONG);
  if (unclosed) refuse(`Row ${unclosed}: a quotation mark opens a cell and does not close it.`);
  return { sheets: [{ name: '', delimiter, lines }], notes: [] };
}
