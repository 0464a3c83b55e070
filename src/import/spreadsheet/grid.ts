import { best } from '../../rules/basics/sums';
import { fitOf, kindOf, LAYOUTS, type Kind } from './kinds';
import { filled, follows, TOP_ROWS, type Line, type Sheet } from './sheet';
import { refuse } from '../../rules/basics/refusal';

/** One table of a sheet. */
export interface Grid {
  delimiter: string;
  /** Headers down the first column, and a character in each of the others. */
  sideways: boolean;
  header: Line;
  lines: Line[];
  /** What stands above the header. */
  titles: Line[];
}

type Section = Pick<Grid, 'header' | 'lines' | 'titles'>;

/** Every row is tried as a header, so only by this many of its cells. */
const FIRST_CELLS = 20;

const isLone = (line: Line): boolean => filled(line).length === 1;
const figuresIn = ({ texts }: Line): number => texts.filter((text) => /^[+-]?\d/.test(text)).length;
const kindIn = ({ header }: Section): Kind => kindOf(header).kind;

function column(lines: readonly Line[], index: number): Line {
  const texts: string[] = [];
  for (const line of lines) texts[line.number - 1] = line.texts[index] ?? '';
  return { number: index + 1, texts: Array.from(texts, (text = '') => text) };
}

/** The first column, as the header of a table on its side. */
function sideHeader(lines: readonly Line[]): Line {
  const wide = lines.filter((line) => line.number <= 1000 && !isLone(line));
  return column(wide, Math.min(...wide.map(({ texts }) => texts.findIndex(Boolean))));
}

/** How many known headers the best row or the first column has. */
export function topFit(lines: Line[]): number {
  return Math.max(...[...lines, sideHeader(lines)].map((line) => fitOf(line)));
}

/** Below a table, one known header is not enough, since an item can be called Gear: it has to stand apart. */
function opensTable(line: Line, open: Section | undefined): boolean {
  if (!open) return fitOf(line) > figuresIn(line) || fitOf(line) > 1;
  const fit = figuresIn(line) ? 0 : fitOf({ ...line, texts: filled(line).slice(0, FIRST_CELLS) });
  if (fit !== 1) return fit > 1;
  if (isLone(open.header) && open.lines.length <= 2) return true;
  const [before = open.header, last = open.header] = [open.lines.at(-2), open.lines.at(-1)];
  const isApart = !follows(line, last) || (isLone(last) && !follows(last, before));
  return isApart && fitOf(line, [LAYOUTS[kindIn(open) === 'gear' ? 'members' : 'gear']]) > 0;
}

/** A title such as "Characters" passes for a header until the real one comes. */
function isTitle(open: Section, next: Section): boolean {
  const { header, lines } = open;
  if (fitOf(header) > 1 || lines.length > 2) return false;
  const touches = follows(next.titles[0] ?? next.header, lines.at(-1));
  return !lines.length || touches || kindIn(open) === kindIn(next);
}

/** Takes the next table's title off the end of the table above. */
function titleBelow({ lines }: Section, header: Line): Line[] {
  const [last, others] = [lines.at(-1), lines.slice(0, -1)];
  if (!last || !others.length || !isLone(last) || !follows(header, last)) return [];
  return !follows(last, others.at(-1)) || !others.some(isLone) ? lines.splice(-1) : [];
}

function sectionsOf(lines: readonly Line[]): Section[] {
  const sections: Section[] = [];
  for (const [at, line] of lines.entries()) {
    const open = sections.at(-1);
    if (!open && at >= TOP_ROWS) break;
    if (!opensTable(line, open)) {
      open?.lines.push(line);
      continue;
    }
    const next = { header: line, lines: [], titles: open ? titleBelow(open, line) : lines.slice(0, at) };
    if (open && isTitle(open, next)) {
      next.titles.unshift(...open.titles, open.header, ...open.lines);
      sections.pop();
    }
    sections.push(next);
  }
  return sections;
}

/** The section on its side, if its first column makes a better header than its first row. */
function turned(section: Section): Section | undefined {
  const all = [...section.titles, section.header, ...section.lines];
  const header = sideHeader(all);
  const fit = fitOf(header);
  if (fit <= fitOf(section.header) || (fit < 3 && fit < filled(header).length)) return undefined;
  const top = header.texts.findIndex((text) => LAYOUTS[kindOf(header).kind].columnFor(text));
  const table = all.filter((line) => line.number > top);
  const width = best(table, (line) => line.texts.length)?.texts.length ?? 0;
  if (width > 200 || (table.at(-1)?.number ?? 0) > 1000)
    refuse('Its headers run down the side, and it is too large to be a party.');
  const columns = Array.from({ length: width }, (_, index) => column(table, index));
  return {
    header: columns[header.number - 1] ?? header,
    lines: columns.slice(header.number).filter((line) => filled(line).length),
    titles: all.filter((line) => line.number <= top),
  };
}

/** Members and gear can stand side by side, with an empty column between them. */
function sideBySide(section: Section): Section[] {
  const between = (from: number, to = Infinity): Section => {
    const cut = ({ number, texts }: Line): Line => ({
      number,
      texts: texts.slice(0, to).map((text, index) => (index < from ? '' : text)),
    });
    return {
      header: cut(section.header),
      lines: section.lines.map(cut).filter((line) => filled(line).length),
      titles: from ? [] : section.titles,
    };
  };
  const { number, texts } = section.header;
  const gap = texts.slice(0, 200).findIndex((text, index) => {
    if (text || !texts[index + 1]) return false;
    const [left, right] = [
      { number, texts: texts.slice(0, index) },
      { number, texts: texts.slice(index) },
    ];
    return fitOf(left) > 1 && fitOf(right) > 1 && kindOf(left).kind !== kindOf(right).kind;
  });
  return gap < 0 ? [section] : [between(0, gap + 1), between(gap + 1)];
}

/** Every table of members or gear in a sheet. */
export function gridsOf({ delimiter, lines }: Sheet): Grid[] {
  return sectionsOf(lines).flatMap((section) => {
    const onItsSide = fitOf(section.header) < 2 && turned(section);
    const tables = onItsSide ? [onItsSide] : sideBySide(section);
    return tables.map((table) => ({ ...table, delimiter, sideways: !!onItsSide }));
  });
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
