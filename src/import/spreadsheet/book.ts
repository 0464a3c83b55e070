import { textIn, type Decoded } from '../../text/decode';
import { csvBook } from './csv';
import { hasMarkdownTable, markdownBook } from './markdown';
import type { Book, Line } from './sheet';
import { refuse } from '../../rules/basics/refusal';

const MAX_FILE_MB = 20;

/** The sheets of an .xlsx workbook, or else the file's text. It goes by what is in the file, never by its name. */
export async function bookOrTextIn(file: Blob): Promise<Book | Decoded> {
  if (file.size > MAX_FILE_MB * 1e6) refuse(`It is larger than the ${MAX_FILE_MB} MB that a file can be.`);
  const opening = await file.slice(0, 4).text();
  if (opening === 'PK\x03\x04') return (await import('./xlsx')).xlsxBook(file);
  const decoded = opening === '%PDF' ? null : await textIn(file);
  if (!decoded)
    refuse(
      'It is not text or an .xlsx workbook. A PDF, a picture, an old .xls, a locked file or text with stray zero bytes cannot be read: save it as .xlsx or CSV, or paste its cells.',
    );
  return decoded.text.trim() ? decoded : refuse('It is empty.');
}

/** Markdown tables, or delimited text. `fit` counts the headers that the caller knows in the top rows. */
export function textBook(text: string, fit: (top: Line[]) => number): Book {
  return hasMarkdownTable(text) ? markdownBook(text) : csvBook(text, fit);
}

export function guessNote({ guess }: Decoded): string[] {
  return guess
    ? [`Its letters are taken to be in ${guess}. If a name looks wrong, save the file as UTF-8.`]
    : [];
}
