import * as v from 'valibot';
import type { Measure } from '../../text/units';
import { SIZED_WARES } from '../../text/ware-names';
import { measured } from './amounts';
import { Count } from './fields';
import { coinText, duration, feet, listParts, miles, mph, pounds, temperature } from './words';

const writerOf = (measure: Measure) => (value: number) => measured(measure, value);
const WRITERS = {
  miles,
  feet,
  pounds,
  mph,
  fahrenheit: temperature,
  chill: writerOf('chill'),
  squareFeet: writerOf('squareFeet'),
  cubicFeet: writerOf('cubicFeet'),
  cp: coinText,
  minutes: duration,
};
export type Unit = keyof typeof WRITERS;
const UNITS = Object.keys(WRITERS) as Unit[];

const IN_ANY_UNITS: readonly Unit[] = ['cp', 'minutes'];

const NameMark = v.strictTuple([Count, Count]);
const AmountMark = v.strictTuple([Count, Count, v.picklist(UNITS), v.pipe(v.number(), v.finite())]);

/** Where a name or an amount starts and ends in a sentence's text. An amount adds its unit and its unrounded value. */
export const Mark = v.lazy((mark) => (Array.isArray(mark) && mark.length > 2 ? AmountMark : NameMark));
export type Mark = v.InferOutput<typeof Mark>;

/** Plain text that knows which parts of it are names and amounts. */
export interface Sentence {
  text: string;
  marks: readonly Mark[];
}

export const StoredWords = v.union([
  v.string(),
  v.object({ text: v.string(), marks: v.pipe(v.array(Mark), v.readonly()) }),
]);

/** A plain string will do where there is no name and no amount. */
export type Words = string | Sentence;

type Amount = { [One in Unit]: Record<One, number> }[Unit];
type Slot = Words | number | { name: string } | Amount | readonly Slot[];

function sentenceOf(words: Words): Sentence {
  return typeof words === 'string' ? { text: words, marks: [] } : words;
}

export function textOf(words: Words): string {
  return typeof words === 'string' ? words : words.text;
}

/** An amount that is written in a way of its own. */
export function writtenAs(text: string, unit: Unit, value: number): Sentence {
  return { text, marks: [[0, text.length, unit, value]] };
}

function shifted(mark: Mark, by: number): Mark {
  return mark.length === 2 ? [mark[0] + by, mark[1] + by] : [mark[0] + by, mark[1] + by, mark[2], mark[3]];
}

export function joined(parts: readonly Words[], between = ''): Sentence {
  let text = '';
  const marks: Mark[] = [];
  parts.forEach((part, place) => {
    if (place) text += between;
    if (typeof part !== 'string') for (const mark of part.marks) marks.push(shifted(mark, text.length));
    text += textOf(part);
  });
  return { text, marks };
}

/** The same sentence with its amounts in the units in use. Names and all other words stay as they are. */
export function reworded(words: Words): Sentence {
  const { text, marks } = sentenceOf(words);
  let [said, read] = ['', 0];
  const moved = marks.map(([from, to, ...held]): Mark => {
    said += text.slice(read, from);
    const start = said.length;
    said += held.length && !IN_ANY_UNITS.includes(held[0]) ? WRITERS[held[0]](held[1]) : text.slice(from, to);
    read = to;
    return [start, said.length, ...held];
  });
  return { text: said + text.slice(read), marks: moved };
}

export function amountWords(unit: Unit, value: number): Sentence {
  return writtenAs(WRITERS[unit](value), unit, value);
}

function wordsOf(slot: Slot): Words {
  if (typeof slot !== 'object') return String(slot);
  if ('name' in slot) return { text: slot.name, marks: [[0, slot.name.length]] };
  if ('marks' in slot) return slot;
  if ('length' in slot) return joined(listParts(slot.map(wordsOf)));
  const [unit] = Object.keys(slot) as [Unit];
  return amountWords(unit, (slot as Record<Unit, number>)[unit]);
}

/**
 * say`${member} brings in ${{ pounds: 12 }} of wood for ${others}.` Whatever has a name stands for its name, and an
 * array for a list with "and".
 */
export function say(between: TemplateStringsArray, ...slots: Slot[]): Sentence {
  const parts: Words[] = [];
  between.forEach((words, place) => parts.push(words, wordsOf(slots[place] ?? '')));
  return joined(parts);
}

/** A ware's name, which may hold its size. */
export function wareWords({ name }: { name: string }): Sentence {
  const sized = SIZED_WARES.get(name);
  return sized ? say`${sized[0]}, ${amountWords(sized[1], sized[2])}` : say`${{ name }}`;
}
