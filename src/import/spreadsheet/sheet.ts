import { thousands } from '../../rules/basics/words';

export const MAX_ROWS = 10_000;
/** How far down the first header can be. */
export const TOP_ROWS = 40;
export const TOO_LONG = `It has more than the ${thousands(MAX_ROWS)} rows that a file can have.`;

/** A row with something in it, or a column where the table lies on its side. */
export interface Line {
  /** From 1, as a spreadsheet counts, empty ones included. */
  number: number;
  texts: string[];
}

/** Rows of cells, whatever kind of file they came from and whatever they are about. */
export interface Sheet {
  /** Its tab in a workbook; otherwise empty. */
  name: string;
  /** What parted the cells, which hints at the decimal mark; empty in a workbook. */
  delimiter: string;
  lines: Line[];
}

export interface Book {
  sheets: Sheet[];
  /** What the file held that is in none of its sheets. */
  notes: string[];
}

export function filled({ texts }: Line): string[] {
  return texts.filter(Boolean);
}

/** Whether the two lines touch, with no empty row between them. */
export function follows(line: Line | undefined, before: Line | undefined): boolean {
  return !!line && !!before && line.number === before.number + 1;
}
