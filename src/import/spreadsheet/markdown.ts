import { someOf } from '../../rules/basics/words';
import { quoted } from '../found';
import { MAX_ROWS, TOO_LONG, TOP_ROWS, type Book, type Line } from './sheet';
import { refuse } from '../../rules/basics/refusal';

/** The row of dashes under a header. */
const RULE = /^(?=[^|\n]{0,500}\|)(?=[^-\n]{0,500}-)[-:+| \t]{3,5000}$/m;
const MOST_LINES = 3 * MAX_ROWS + TOP_ROWS;

export function hasMarkdownTable(text: string): boolean {
  return RULE.test(text.slice(0, 1e6));
}

/** Without the marks for bold, italics, code and links. */
export function plain(cell: string): string {
  return cell
    .trim()
    .replace(/\[([^[\]]{1,200})\]\((?:[^()\s]|\([^()\s]{0,100}\)){1,500}\)/g, '$1')
    .replace(/(?<![\w\\])(\*{1,3}|_{1,3}|`)(\S.{0,200}?)\1(?!\w)/g, '$2')
    .replace(/<br ?\/?>/gi, '\n')
    .replace(/\\([|*_`\\])/g, '$1');
}

export function cellsOf(row: string): string[] {
  return row
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/)
    .map(plain);
}

/** Each table is a sheet. A row's number is its line in the text. */
export function markdownBook(text: string): Book {
  const rows = text.split(/\r\n?|\n/, MOST_LINES + 1).map((row) => row.trim());
  if (rows.length > MOST_LINES) refuse(TOO_LONG);
  const tables: Line[][] = [];
  const prose: string[] = [];
  rows.forEach((row, index) => {
    if (!row.includes('|')) return void (/^[^#`]/.test(row) && prose.push(quoted(row)));
    if (!rows[index - 1]?.includes('|')) tables.push([]);
    const texts = RULE.test(row) ? [] : cellsOf(row);
    if (texts.some(Boolean)) tables.at(-1)?.push({ number: index + 1, texts });
  });
  return {
    sheets: tables.map((lines) => ({ name: '', delimiter: '|', lines })),
    notes: prose.length ? [`Text outside the tables is not read: ${someOf(prose, 3)}.`] : [],
  };
}
