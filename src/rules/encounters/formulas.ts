import { rollFaces, type DiceState } from '../basics/dice/generator';
import { sum } from '../basics/sums';
import { thousands } from '../basics/words';
import { singular } from './singular';

/** Whoever keeps a stream of dice. Rolling moves it on. */
export interface Stream {
  dice: DiceState;
}

/** A plain number is so many dice of one side. */
interface Term {
  sign: 1 | -1;
  count: number;
  sides: number;
}

/** "2d6 + 1", "d12 + d8" or "1d4 × 10". */
export interface Formula {
  terms: Term[];
  times: number;
}

const DIE = String.raw`(?:[1-9]\d?|100)?d(?:[1-9]\d{0,5}|1000000|%)`;
const NUMBER = String.raw`(?:\d{1,3}(?:,\d{3}){1,2}|\d{1,6})(?!\d|[.,]\d)`;
const ENDS = String.raw`(?![\p{L}\p{N}])`;
const MORE = String.raw`(?: ?[-+−–] ?(?:${DIE}|${NUMBER})${ENDS}){0,9}`;
const FORMULA = String.raw`${DIE}(?:${ENDS}|(?=x ?\d))${MORE}(?: ?[x×*] ?${NUMBER})?`;
const WHOLE = new RegExp(`^${FORMULA}$`, 'iu');
const IN_WORDS = new RegExp(String.raw`(?<![\p{L}\p{N}])(${FORMULA})`, 'giu');

/** "A d20" names a die, and the dice in "7 (2d6)" explain a number that is already there. */
const ONLY_NAMED = /\b(?:an?|the|your|their|its|each) d$|\d \(.$/i;
const TOLD_TO_ROLL = /\broll(?:s|ing)? $/i;
/** How many characters before the dice those two look at. */
const CONTEXT = 10;

export function formulaIn(text: string): Formula | null {
  if (!WHOLE.test(text.trim())) return null;
  const [added = '', times = '1'] = text.toLowerCase().replace(/[\s,]/g, '').split(/[x×*]/);
  const terms = added.split(/(?=[-+−–])/).map((term): Term => {
    const [count, sides = '1'] = term.replace(/^[-+−–]/, '').split('d');
    return { sign: /^[-−–]/.test(term) ? -1 : 1, count: Number(count || 1), sides: Number(sides) || 100 };
  });
  return { terms, times: Number(times) };
}

/** The lowest and the highest that it can give. */
export function spanOf({ terms, times }: Formula): [number, number] {
  const end = (side: 1 | -1): number =>
    times * sum(terms, ({ sign, count, sides }) => sign * count * (sign === side ? sides : 1));
  return [end(-1), end(1)];
}

export function rollFormula(stream: Stream, { terms, times }: Formula): number {
  const total = ({ count, sides }: Term): number =>
    sides === 1 ? count : sum(rollFaces(stream, count, sides), (face) => face);
  return times * sum(terms, (term) => term.sign * total(term));
}

/** What stands in place of these dice, which depends on the words before them. */
function rollDice(stream: Stream, dice: string, words: string, rolled: string[]): string {
  const formula = formulaIn(dice);
  const before = words.slice(-CONTEXT);
  if (!formula || ONLY_NAMED.test(before + dice.charAt(0))) return dice;
  const total = thousands(Math.max(0, rollFormula(stream, formula)));
  rolled.push(`${dice} = ${total}`);
  return TOLD_TO_ROLL.test(before) ? `${dice} (${total})` : total;
}

/** "2d4 wolves" becomes "5 wolves", and "1d4 wolves" perhaps "1 wolf". `rolled` is told of each, as "2d4 = 5". */
export function rollWords(stream: Stream, words: string, rolled: string[]): string {
  const pieces = words.split(IN_WORDS);
  let before = pieces[0] ?? '';
  let text = before;
  for (let at = 1; at < pieces.length; at += 2) {
    const [dice = '', after = ''] = pieces.slice(at, at + 2);
    const said = rollDice(stream, dice, before, rolled);
    text += said + (said === '1' ? singular(after) : after);
    before = before.slice(-CONTEXT) + dice + after;
  }
  return text;
}
