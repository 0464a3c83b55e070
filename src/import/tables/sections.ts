import { quoted } from '../found';
import { filled, follows, type Line } from '../spreadsheet/sheet';
import { columnFor, namesDice } from './headers';
import { dateParts, rangeIn } from './numbers';

/** A line of a sheet or of pasted text, with what it is to the table. */
export interface Part extends Line {
  is: 'title' | 'header' | 'row' | 'aside';
}

/** One table's lines. */
export interface Section {
  title: string;
  header: string[];
  lines: Line[];
}

export function isNumbering(cell: string | undefined): boolean {
  return !!cell && (rangeIn(cell) !== null || dateParts(cell) !== null);
}

const hasNumbering = (line: Line | undefined): boolean => !!line?.texts.some(isNumbering);

/** "1d4" heads a column of ranges, but is a count in a row. "d4" is never a count, so it needs no row below it. */
export function isHeader(line: Line, next: Line | undefined): boolean {
  const cells = filled(line);
  if (isNumbering(cells[0])) return false;
  const known = cells.filter(columnFor).length;
  const headsRanges = (cell: string, at: number): boolean =>
    next ? namesDice(cell) && isNumbering(next.texts[at]) : known > 0 && /^d\d+$/i.test(cell);
  return 2 * known > cells.length || line.texts.some(headsRanges);
}

/** The lines of a spreadsheet, where nothing but their cells says which are rows. */
export function partsOfSheet(lines: readonly Line[]): Part[] {
  const isLone = (line: Line | undefined): boolean => !!line && filled(line).length === 1;
  const wide = lines.filter((line) => !isLone(line));
  const isNumbered = 2 * wide.filter(hasNumbering).length > wide.length;
  const firstHeader = lines.slice(0, 10).findIndex((line, at) => isHeader(line, lines[at + 1]));
  const firstRow = isNumbered ? lines.findIndex((line) => !isLone(line) && hasNumbering(line)) : 0;
  const top = firstHeader < 0 ? firstRow : firstHeader;

  function roleOf(line: Line, at: number): Part['is'] {
    const [next, after] = [lines[at + 1], lines[at + 2]];
    if (next && isLone(line) && !hasNumbering(line) && !isLone(next) && isHeader(next, after))
      return at < top && at ? 'aside' : 'title';
    if (isHeader(line, next) && (!isLone(line) || !follows(line, lines[at - 1]) || at === top))
      return 'header';
    if (at >= top) return 'row';
    if (firstHeader < 0 && at === top - 1 && !isLone(line)) return 'header';
    return at ? 'aside' : 'title';
  }
  return lines.map((line, at) => ({ ...line, is: roleOf(line, at) }));
}

export function sectionsOf(parts: readonly Part[]): Section[] {
  const sections: Section[] = [];
  let open: Section = { title: '', header: [], lines: [] };
  for (const part of parts.filter(({ is }) => is !== 'aside')) {
    if (part.is !== 'row' && open.lines.length) open = { title: '', header: [], lines: [] };
    if (part.is === 'title') open.title = filled(part).join(' ').replace(/:$/, '');
    else if (part.is === 'header') open.header = part.texts;
    else if (open.lines.push(part) === 1) sections.push(open);
  }
  return sections;
}

export function asidesOf(parts: readonly Part[]): string[] {
  return parts.flatMap((part) => (part.is === 'aside' ? quoted(filled(part).join(' ')) : []));
}
