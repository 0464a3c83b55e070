import { DAY, HOUR } from '../rules/basics/calendar';
import { orRefusal, Refusal, refuse } from '../rules/basics/refusal';
import { sum, wrap } from '../rules/basics/sums';
import { plainWords } from '../rules/basics/words';
import { LONGEST_STAGE, MOST_STOPS } from '../rules/state/events';
import { quoted } from './found';
import { textBook } from './spreadsheet/book';
import type { Line } from './spreadsheet/sheet';
import { isBlank, readingIn, spanIn, unitIn } from './times';

/** A heading is the first of these that it fits. */
const HEADINGS = {
  aside: /\b(distance|miles|mi|km|speed|mph|notes?|total|cumulative|order|no)\b|#/,
  arrive: /\b(arriv\w*|eta|reach\w*|begins?|starts?)\b/,
  leave: /\b(leav\w*|depart\w*|etd|ends?|until)\b/,
  travel:
    /\b(travel\w*|flight|fly\w*|journey|transit|route|trip|march\w*|sail\w*|get there|time to next|way)\b/,
  stay: /\b(stay\w*|spen[dt]\w*|there|duration|wait\w*|linger\w*|layover|attack\w*|destr\w*|(time|hours?|minutes?|days?) (at|in|on)|stop (time|length))\b/,
  day: /^day$/,
  from: /^(from|origin)$/,
  place: /\b(stops?|places?|towns?|location|destination|where|to|target|settlement|village|name)\b/,
};
type Column = keyof typeof HEADINGS;
type Columns = Partial<Record<Column, { index: number; unit?: number | undefined; heading?: string }>>;

export interface ReadStop {
  line: number;
  name: string;
  travel: number;
  stay: number;
}

export interface ReadTimetable {
  origin: Pick<ReadStop, 'line' | 'name'> | null;
  stops: ReadStop[];
}

function isTime(cell: string): boolean {
  return !!readingIn(cell) || !Number.isNaN(spanIn(cell));
}

function headedColumns({ texts }: Line): Columns | undefined {
  if (texts.some(isTime)) return undefined;
  const columns: Columns = {};
  texts.forEach((text, index) => {
    const heading = plainWords(text);
    const column = (Object.keys(HEADINGS) as Column[]).find((key) => HEADINGS[key].test(heading));
    if (column) columns[column] ??= { index, unit: unitIn(heading), heading };
  });
  if (!(columns.travel ?? columns.arrive) || texts.filter(Boolean).length < 2) return undefined;
  const taken = Object.values(columns).map(({ index }) => index);
  return { place: { index: texts.findIndex((_, index) => !taken.includes(index)) }, ...columns };
}

/** Times of day run forward, but for midnight. Lengths of time go up and down. */
function readsAsClock(cells: string[]): boolean {
  const times = cells.map((cell) => readingIn(cell)?.time ?? NaN);
  const runsForward = times.every((time, i) => wrap(time - (times[i - 1] ?? time), DAY) <= 12 * HOUR);
  return (
    cells.some((cell) => readingIn(cell) && Number.isNaN(spanIn(cell))) || (times.length > 2 && runsForward)
  );
}

/** With no headings, a line is a place and two times, perhaps after its number. */
function plainColumns(lines: Line[]): Columns {
  const index = Number(lines.every(({ texts: [first = '', second] }) => /^\d*\.?$/.test(first) && second));
  const cells = lines
    .flatMap(({ texts }) => texts.slice(index + 1, index + 3))
    .filter((cell) => !isBlank(cell));
  const [first, second] = readsAsClock(cells) ? ['arrive', 'leave'] : ['travel', 'stay'];
  return { place: { index }, [first]: { index: index + 1 }, [second]: { index: index + 2 } };
}

function fail({ number }: Line, problem: string): never {
  return refuse(`Line ${number}: ${problem}`);
}

/** Reads the lines in order, keeping the time that they have come to. */
class Reader {
  /** Minutes from the midnight before the start. */
  private clock: number;
  private start: number;
  private firstDay: number | undefined;

  constructor(
    private readonly columns: Columns,
    timeNow: number,
  ) {
    this.clock = this.start = timeNow;
  }

  cell({ texts }: Line, column: Column): string {
    const text = texts[this.columns[column]?.index ?? -1] ?? '';
    return isBlank(text) && column !== 'place' ? '' : text;
  }

  name(line: Line): string {
    const name = this.cell(line, 'place').replace(/^(\d+[.)]|[-*•]) /, '');
    if (/^\d.*[a-z]$/i.test(name) && isTime(name))
      fail(line, `${quoted(name)} is a time, where the place should be.`);
    return name || fail(line, 'it names no place.');
  }

  /** A first line that it takes no time to reach, and where no time is spent, is where the round sets out from. */
  isOrigin(line: Line): boolean {
    const [arrive, leave] = [this.cell(line, 'arrive'), this.cell(line, 'leave')];
    return !this.span(line, 'travel') && !this.span(line, 'stay') && (!arrive || arrive === leave);
  }

  /** The first line can fix the hour of the start. If it does not, times of day are counted from now. */
  setOut(line: Line): boolean {
    const first = readingIn(this.cell(line, 'arrive') || this.cell(line, 'leave'));
    const lead = this.isOrigin(line) ? 0 : this.cell(line, 'arrive') && this.span(line, 'travel');
    if (!first || typeof lead !== 'number') return false;
    this.clock = this.start = first.time - lead;
    return true;
  }

  stop(line: Line, travelled?: number): ReadStop {
    const name = this.name(line);
    const left = this.clock;
    const travel = travelled ?? this.span(line, 'travel');
    const arrival = travel === undefined ? this.moment(line, 'arrive') : left + travel;
    this.clock =
      arrival ??
      fail(line, `how long does it take to reach ${quoted(name)}? Write a stop as “Easthaven, 2 h, 30 min”.`);
    const came = this.clock;
    const stay = this.span(line, 'stay');
    this.clock = stay === undefined ? (this.moment(line, 'leave') ?? came) : came + stay;
    if (this.clock - left > LONGEST_STAGE) fail(line, 'that is more than ten years.');
    return { line: line.number, name, travel: came - left, stay: this.clock - came };
  }

  span(line: Line, column: Column): number | undefined {
    const text = this.cell(line, column);
    const minutes = text ? spanIn(text, this.columns[column]?.unit) : undefined;
    return Number.isNaN(minutes)
      ? fail(line, `${quoted(text)} is not a length of time, such as “2 h”, “30 min” or “1:30”.`)
      : minutes;
  }

  /** A time of day, or else the time since the start. */
  private moment(line: Line, column: 'arrive' | 'leave'): number | undefined {
    const text = this.cell(line, column);
    if (!text) return undefined;
    const reading = readingIn(text);
    const day = reading?.day ?? (column === 'arrive' ? Number(/\d+/.exec(this.cell(line, 'day'))) : 0);
    const next = reading && this.clock + wrap(reading.time - this.clock, DAY);
    if (day && next !== undefined) this.firstDay ??= day - Math.floor(next / DAY);
    const dated = reading && day ? (day - (this.firstDay ?? day)) * DAY + reading.time : next;
    const moment = dated ?? this.start + spanIn(text, this.columns[column]?.unit);
    if (Number.isNaN(moment)) fail(line, `${quoted(text)} is not a time, such as “13:30” or “1:30 pm”.`);
    return moment < this.clock ? fail(line, `${quoted(text)} is earlier than the time before it.`) : moment;
  }
}

/** A line of totals, a row of dashes, or Excel's note of the delimiter. */
const NO_STOP = /^(totals?\b|[-–— ]*$|sep=)/i;

function linesIn(text: string): Line[] {
  const fit = (top: Line[]): number =>
    sum(top, (line) => line.texts.filter(isTime).length + Number(!!headedColumns(line)));
  const lines = textBook(text, fit).sheets.flatMap((sheet) => sheet.lines);
  return lines.filter(({ texts }) => !NO_STOP.test(texts.join(' ').trim()));
}

function readLines(all: Line[], timeNow: number): ReadTimetable {
  const firstTimed = all.findIndex(({ texts }) => texts.some(isTime));
  const head = all.slice(0, Math.max(1, firstTimed)).findIndex(headedColumns);
  const lines = all.slice(head + 1);
  const [first, second] = lines;
  if (!first) refuse('Enter at least one stop.');
  if (lines.length > MOST_STOPS + 1) refuse(`A timetable has ${MOST_STOPS} stops at most.`);
  const columns = (all[head] && headedColumns(all[head])) ?? plainColumns(lines);
  const reader = new Reader(columns, timeNow);
  if (!reader.setOut(first) && second && reader.isOrigin(first)) reader.setOut(second);

  // Such a column gives the way on from its line, and not the way to it.
  if (columns.travel?.heading?.includes('next')) {
    const wayTo = (index: number): number | undefined => {
      const before = lines[index - 1];
      return before ? (reader.span(before, 'travel') ?? fail(before, 'how long is it to the next stop?')) : 0;
    };
    return { origin: null, stops: lines.map((line, index) => reader.stop(line, wayTo(index))) };
  }
  const setsOut = lines.length > 1 && reader.isOrigin(first);
  const name = setsOut ? reader.name(first) : reader.cell(first, 'from');
  const isThere = (line: Line): boolean =>
    line === first &&
    !reader.cell(line, 'travel') &&
    !reader.cell(line, 'arrive') &&
    !!reader.cell(line, 'stay');
  return {
    origin: name ? { line: first.number, name } : null,
    stops: lines.slice(Number(setsOut)).map((line) => reader.stop(line, isThere(line) ? 0 : undefined)),
  };
}

/** With no headings under it, a title cannot be told from the place where the round sets out. */
export function titleHint(line: number): string {
  return `Line ${line} is read as the starting place: if it is a title, take it out.`;
}

/** Typed lines, or cells pasted from a spreadsheet. It refuses the first line that it cannot read. */
export function readTimetable(text: string, timeNow: number): ReadTimetable {
  const all = linesIn(text);
  const read = orRefusal(() => readLines(all, timeNow));
  if (!(read instanceof Refusal)) return read;
  const [top, ...rest] = all;
  const isToBlame =
    top?.texts.filter(Boolean).length === 1 &&
    !(orRefusal(() => readLines(rest, timeNow)) instanceof Refusal);
  return refuse(isToBlame ? `${read.message} ${titleHint(top.number)}` : read.message);
}
