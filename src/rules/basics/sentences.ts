import * as v from 'valibot';
import { Count } from './fields';
import { coinText, duration, feet, listParts, miles, mph, pounds, temperature } from './words';

const WRITERS = { miles, feet, pounds, mph, fahrenheit: temperature, cp: coinText, minutes: duration };
export type Unit = keyof typeof WRITERS;
const UNITS = Object.keys(WRITERS) as Unit[];

const IN_ANY_UNITS: readonly Unit[] = ['cp', 'minutes'];

/** Where a name or an amount starts and ends in a sentence's text. An amount adds its unit and its unrounded value. */
export const Mark = v.union([
  v.strictTuple([Count, Count]),
  v.strictTuple([Count, Count, v.picklist(UNITS), v.pipe(v.number(), v.finite())]),
]);
export type Mark = v.InferOutput<typeof Mark>;

/** Plain text that knows which parts of it are names and amounts. */
export interface Sentence {
  text: string;
  marks: readonly Mark[];
}

/** A plain string will do where there is no name and no amount. */
export type Words = string | Sentence;

type Amount = { [One in Unit]: Record<One, number> }[Unit];
type Slot = Words | number | { name: string } | Amount | readonly Slot[];

function sentenceOf(words: Words): Sentence {
  return typeof words === 'string' ? { text: words, marks: [] } : words;
}

export function textOf(words: Words): string {
  return sentenceOf(words).text;
}

/** An amount that is written in a way of its own. */
export function writtenAs(text: string, unit: Unit, value: number): Sentence {
  return { text, marks: [[0, text.length, unit, value]] };
}

export function joined(parts: readonly Words[], between = ''): Sentence {
  let text = '';
  const marks: Mark[] = [];
  parts.map(sentenceOf).forEach((part, place) => {
    if (place) text += between;
    for (const [from, to, ...amount] of part.marks)
      marks.push([from + text.length, to + text.length, ...amount]);
    text += part.text;
  });
  return { text, marks };
}

/** The same sentence with its amounts in the units in use. Names and all other words stay as they are. */
export function reworded({ text, marks }: Sentence): Sentence {
  let [said, read] = ['', 0];
  const moved = marks.map(([from, to, ...amount]): Mark => {
    said += text.slice(read, from);
    const start = said.length;
    said +=
      amount.length && !IN_ANY_UNITS.includes(amount[0])
        ? WRITERS[amount[0]](amount[1])
        : text.slice(from, to);
    read = to;
    return [start, said.length, ...amount];
  });
  return { text: said + text.slice(read), marks: moved };
}

function wordsOf(slot: Slot): Words {
  if (typeof slot !== 'object') return String(slot);
  if ('name' in slot) return { text: slot.name, marks: [[0, slot.name.length]] };
  if ('marks' in slot) return slot;
  if ('length' in slot) return joined(listParts(slot.map(wordsOf)));
  const [unit, value] = Object.entries(slot)[0] as [Unit, number];
  return writtenAs(WRITERS[unit](value), unit, value);
}

/**
 * say`${member} brings in ${{ pounds: 12 }} of wood for ${others}.` Whatever has a name stands for its name, and an
 * array for a list with "and".
 */
export function say(between: TemplateStringsArray, ...slots: Slot[]): Sentence {
  return joined(between.flatMap((words, place) => [words, wordsOf(slots[place] ?? '')]));
}
