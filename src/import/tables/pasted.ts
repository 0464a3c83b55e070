import type { Range } from '../../rules/encounters/ranges';
import { filled } from '../spreadsheet/sheet';
import { columnFor } from './headers';
import { textLines, type TextLine } from './lines';
import { diceIn, rangeIn } from './numbers';
import { isHeader, type Part } from './sections';
import { LIMITS } from '../../rules/basics/fields';
import { refuse } from '../../rules/basics/refusal';

/** How many lines on the next row is looked for. */
const LOOK_AHEAD = 12;
const UNFINISHED = /(?:,|\b(?:a|about|and|are|at|by|for|from|in|is|of|on|or|the|to|with|within))$/;

function rangeOf(line: TextLine | undefined): Range | null {
  return line?.is === 'numbered' ? line.range : line?.is === 'cells' ? rangeIn(line.texts[0] ?? '') : null;
}

const rangesAfter = (lines: readonly TextLine[], at: number): Range[] =>
  lines.slice(at + 1, at + LOOK_AHEAD).flatMap((line) => rangeOf(line) ?? []);

const touches = (line: TextLine, before: TextLine | undefined): boolean => line.number - 1 === before?.number;
const part = ({ number, text }: TextLine, is: Part['is'], texts = [text]): Part => ({ number, texts, is });

/** "3 trolls" and "1-4 wolves" can open the rows of a list that has no numbers, but then they do not count up. */
function isNumbered(lines: readonly TextLine[]): boolean {
  if (lines.some(({ is }) => is === 'cells')) return true;
  const rows = lines.filter((line) => line.is === 'numbered');
  const marked = rows.filter(({ isMarked }) => isMarked).length;
  const steps = rows.filter(({ range }, at) => range.from - 1 === (rows[at - 1]?.range.to ?? 0)).length;
  const isMostly = 2 * rows.length > lines.length;
  const rises = rows.every(({ range }, at) => range.from > (rows[at - 1]?.range.from ?? -1));
  const couldBeCounts =
    rows.length < lines.length && steps < 2 && rows.every(({ range }) => range.from === range.to);
  const isHeaded = lines.some(
    (line, at) => line.is === 'prose' && rows[0] === lines[at + 1] && isDiceHeader(line),
  );
  const hasRanges = rows.some(({ range }) => range.from < range.to);
  const climbsFromOne = rows.length > 1 && rows[0]?.range.from === 1 && rises && (isHeaded || hasRanges);
  return (
    climbsFromOne ||
    2 * marked > rows.length ||
    (steps > 1 && 3 * steps >= rows.length) ||
    (isMostly && (isHeaded || (rises && !couldBeCounts)))
  );
}

/** "d20 Encounter" */
function isDiceHeader({ text }: TextLine): boolean {
  const [first = '', ...rest] = text.split(' ');
  return (
    rest.length < 8 &&
    (diceIn(first) !== null || columnFor(first) === 'range') &&
    !/^roll (a|on)\b/i.test(text)
  );
}

/** A line that opens with a number can be the second line of a row: "…a band of / 3 trolls". */
function isWrapped(lines: readonly TextLine[], at: number, above: TextLine | undefined): boolean {
  const [line, before] = [lines[at], lines[at - 1]];
  if (line?.is !== 'numbered' || above?.is !== 'numbered' || !before || !touches(line, before)) return false;
  const [wanted, later] = [above.range.to + 1, rangesAfter(lines, at)];
  const isInInnerList = before !== above && before.is === 'numbered' && before.indent === line.indent;
  if (line.indent >= above.indent + 3 && (isInInnerList || line.range.from <= above.range.to)) return true;
  const isNotNeeded = later.slice(0, line.range.from === wanted ? 1 : 3).some(({ from }) => from === wanted);
  if (!isNotNeeded && (line.range.from === wanted || later.length)) return false;
  const isLower = ({ texts }: typeof line): boolean => /^\p{Ll}/u.test(texts[1]);
  const isPlainer = above.isMarked && !line.isMarked && line.range.from === line.range.to;
  const isUnlike =
    !line.isMarked && isLower(line) && (isNotNeeded ? !isLower(above) : before.text.length > 40);
  return UNFINISHED.test(before.text) || isUnlike || (isPlainer && isNotNeeded);
}

/** A PDF breaks words at a hyphen. Paragraphs and lists inside a row keep their lines. */
function carryOn(row: Part, line: TextLine, before: TextLine | undefined): void {
  const words = row.texts.pop() ?? '';
  if (words.length > LIMITS.characters) refuse(`Row ${row.number} runs on too long to be a row of a table.`);
  const { is, text } = line;
  const startsLine =
    is === 'bullet' || /^\d+[.)] /.test(text) || !touches(line, before) || 'isHeading' in (before ?? {});
  const between = startsLine ? '\n' : /\p{L}-$/u.test(words.slice(-2)) ? '' : ' ';
  row.texts.push(words ? words + between + text : text);
}

function numberedParts(lines: readonly TextLine[]): Part[] {
  const parts: Part[] = [];
  let open: { line: TextLine; row: Part } | undefined;

  function proseRole(line: TextLine, at: number): Part['is'] | 'more' {
    if (open && 'isHeading' in open.line) return 'more';
    const [[next], last] = [rangesAfter(lines, at), rangeOf(open?.line)];
    const following = lines[at + 1];
    const opensTable = !!next && (!last || next.from <= Math.min(3, last.from));
    const isAtTop = !!rangeOf(following) || !!columnFor(following?.text ?? '');
    if (isDiceHeader(line) && (opensTable ? isAtTop : !!columnFor(line.text.replace(/^\S+/, ''))))
      return 'header';
    const isTitle = line.text.length <= 80 && !/[.!?]$|^\p{Ll}/u.test(line.text) && !columnFor(line.text);
    const isAbove =
      !!rangeOf(following) || following?.is === 'cells' || (!!following && isDiceHeader(following));
    const isApart = !touches(line, lines[at - 1]);
    if (opensTable && isTitle && (!open || isApart || isAbove))
      return parts.at(-1)?.is === 'title' ? 'aside' : 'title';
    if (!open || open.row !== parts.at(-1) || /^\|/.test(open.line.text)) return 'aside';
    return !isApart || !open.row.texts.at(-1) || (last && next?.from === last.to + 1) ? 'more' : 'aside';
  }

  lines.forEach((line, at) => {
    const next = lines[at + 1];
    if (line.is === 'rule') return;
    if (line.is === 'cells' && !filled(line).length) return;
    if (
      line.is === 'cells' &&
      ((next?.is === 'rule' && !rangeOf(line)) || isHeader(line, next && 'texts' in next ? next : undefined))
    )
      return void parts.push(part(line, 'header', line.texts));
    if ('texts' in line && !isWrapped(lines, at, open?.line)) {
      open = { line, row: part(line, 'row', [...line.texts]) };
      return void parts.push(open.row);
    }
    const role = line.is === 'numbered' ? 'more' : proseRole(line, at);
    if (role === 'more' && open) carryOn(open.row, line, lines[at - 1]);
    else if (role === 'header')
      parts.push(part(line, role, /^(\S+(?: ?\+ ?\S+)*) ?(.*)$/s.exec(line.text)?.slice(1)));
    else if (role !== 'more') parts.push(part(line, role));
  });
  return parts;
}

/** With bullets, only they are rows. Without, every line is one but a title or a header. */
function listParts(lines: readonly TextLine[]): Part[] {
  const hasBullets = lines.some(({ is }) => is === 'bullet');
  const isSpaced = !lines.slice(2).some((line, at) => touches(line, lines[at + 1]));
  const parts: Part[] = [];
  lines.forEach((line, at) => {
    const [last, next] = [parts.at(-1), lines[at + 1]];
    const isProse = line.is === 'prose';
    const isOnTop = isProse && !!next && last?.is !== 'row' && at < 3;
    const standsOut =
      /:$|\b(encounters|table)\b/i.test(line.text) || (!!next && !touches(next, line) && !isSpaced);
    const cells = line.text.split(' ');
    if (isOnTop && cells.every((word) => columnFor(word) || diceIn(word))) parts.push(part(line, 'header'));
    else if (isOnTop && !at && line.text.length <= 80 && (standsOut || hasBullets))
      parts.push(part(line, 'title'));
    else if (
      isProse &&
      last?.is === 'row' &&
      touches(line, lines[at - 1]) &&
      (hasBullets || UNFINISHED.test(lines[at - 1]?.text ?? ''))
    )
      carryOn(last, line, lines[at - 1]);
    else parts.push(part(line, isProse && hasBullets ? 'aside' : 'row'));
  });
  return parts;
}

/** Markdown numbers a list itself, so all its items can be "1.". */
function withoutOnes(lines: TextLine[]): TextLine[] {
  const rows = lines.filter((line) => line.is === 'numbered');
  if (rows.length < 2 || !rows.every(({ text }) => text.startsWith('1. '))) return lines;
  return lines.map((line) =>
    line.is === 'numbered' ? { number: line.number, text: line.texts[1], is: 'bullet' } : line,
  );
}

/** Text from a PDF, a web page or a notes app, and Markdown. Each heading begins afresh. */
export function partsOfText(text: string): Part[] {
  const chunks: { heading?: TextLine; lines: TextLine[] }[] = [{ lines: [] }];
  for (const line of textLines(text))
    if (line.is === 'heading') chunks.push({ heading: line, lines: [] });
    else chunks.at(-1)?.lines.push(line);
  const read = chunks.map(({ heading, lines: written }) => {
    const lines = withoutOnes(written);
    return { heading, lines, hasNumbers: isNumbered(lines) };
  });
  const isList = ({ lines }: (typeof read)[number]): boolean => lines.some(({ is }) => is === 'bullet');
  const hasTables = read.some((chunk) => chunk.hasNumbers || isList(chunk));
  return read.flatMap((chunk) => {
    const { heading, lines, hasNumbers } = chunk;
    const isProse = !hasNumbers && hasTables && !isList(chunk);
    const parts = isProse
      ? lines.map((line) => part(line, 'aside'))
      : (hasNumbers ? numberedParts : listParts)(lines);
    if (!heading) return parts;
    // A heading outranks a line of prose below it that only looks like a title.
    const top = parts.findIndex(({ is }) => is === 'row');
    return [
      part(heading, 'title'),
      ...parts.map((one, at): Part => (at < top && one.is === 'title' ? { ...one, is: 'aside' } : one)),
    ];
  });
}
