import Papa from 'papaparse';
import { refuse } from '../../rules/command';
import { best } from '../../rules/sums';
import { GEAR, MEMBERS, type Layout } from './columns';

const MAX_ROWS = 10_000;
/** A spreadsheet can save this many empty rows below a table, and no more. */
const SHEET_ROWS = 2 ** 20;
const TOO_LONG = `It has more than the ${MAX_ROWS.toLocaleString('en')} rows that a file can have.`;
/** How far down the header can be. */
const TOP_ROWS = 40;
const DELIMITERS = ['\t', ',', ';', '|'];

/** A row with something in it, or a column where the table lies on its side. */
export interface Line {
  /** From 1, as a spreadsheet counts, empty ones included. */
  number: number;
  texts: string[];
}

export interface Grid {
  layout: Layout;
  delimiter: string;
  /** Headers down the first column, and a character in each of the others. */
  sideways: boolean;
  header: Line;
  lines: Line[];
}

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

/** How many different columns it has; 0 unless one of them holds names. */
function fit(layout: Layout, { texts }: Line): number {
  const keys = new Set(texts.slice(0, 200).flatMap((text) => layout.columnFor(text)?.key ?? []));
  if (!layout.names.some((key) => keys.has(key))) return 0;
  // "Name, Weight" fits both, and is a list of things.
  return keys.size + (layout === GEAR && keys.has('pounds') ? 0.5 : 0);
}

function column(lines: readonly Line[], index: number): Line {
  const texts: string[] = [];
  for (const line of lines) texts[line.number - 1] = line.texts[index] ?? '';
  return { number: index + 1, texts: Array.from(texts, (text = '') => text) };
}

function turned(lines: readonly Line[], header: Line): Line[] {
  const top = header.texts.findIndex((text) => MEMBERS.columnFor(text));
  const table = lines.filter((line) => line.number > top);
  const width = best(table, (line) => line.texts.length)?.texts.length ?? 0;
  if (width > 200 || (table.at(-1)?.number ?? 0) > 1000)
    refuse('Its headers run down the side, and it is too large to be a party.');
  return Array.from({ length: width - 1 }, (_, index) => column(table, index + 1)).filter((line) =>
    line.texts.some(Boolean),
  );
}

/** The delimiter and the header are found together, as the pair that gives the most columns that Coldtrail knows. */
function findHeader(text: string): Omit<Grid, 'lines'> {
  const readings = DELIMITERS.flatMap((delimiter) => {
    const { lines } = linesOf(text.slice(0, 1e6), delimiter, TOP_ROWS);
    const upright = lines.flatMap((header) =>
      [MEMBERS, GEAR].map((layout) => ({ layout, delimiter, sideways: false, header })),
    );
    const header = column(
      lines.filter((line) => line.number <= 200 && line.texts.length > 1),
      0,
    );
    return [...upright, { layout: MEMBERS, delimiter, sideways: true, header }];
  });
  const found = best(readings, ({ layout, header }) => fit(layout, header));
  if (!found || !fit(found.layout, found.header))
    refuse('No header row was found. Members need a column headed “Name”, and gear one headed “Item”.');
  return found;
}

export function gridOf(source: string): Grid {
  const text = source.replace(/\r\n?/g, '\n');
  const found = findHeader(text);
  const { delimiter, sideways, header } = found;
  const { lines: all, unclosed } = linesOf(text, delimiter, TOP_ROWS + MAX_ROWS + 1);
  if (unclosed) refuse(`Row ${unclosed}: a quotation mark opens a cell and does not close it.`);
  const lines = sideways ? turned(all, header) : all.filter((line) => line.number > header.number);
  if (lines.length > MAX_ROWS) refuse(TOO_LONG);
  return { ...found, lines };
}

function letters(number: number): string {
  return number ? letters(Math.floor((number - 1) / 26)) + String.fromCharCode(65 + ((number - 1) % 26)) : '';
}

/** "Row 4, column C", as the spreadsheet shows it. */
export function placeOf({ sideways }: Grid, line: Line, index: number): string {
  return sideways
    ? `Row ${index + 1}, column ${letters(line.number)}`
    : `Row ${line.number}, column ${letters(index + 1)}`;
}
