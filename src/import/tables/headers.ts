import { diceIn } from './numbers';
import { plainWords } from '../../rules/basics/words';

const HEADERS = {
  range: /^(#|no|nr|number|range|roll|rolls|roll range|die|dice|(die|dice) (roll|range|result))$/,
  from: /^(from|min|minimum|low|start|rangel|(range|roll) (min|low|from|start)|(min|low) roll)$/,
  to: /^(to|max|maximum|high|end|rangeh|(range|roll) (max|high|to|end)|(max|high) roll)$/,
  weight: /^(weight|weighting|chance|odds|probability|frequency)$/,
  count: /^(count|qty|quantity|amount|how many|(number|no) appearing)$/,
  words:
    /^((random )?encounters?|results?|events?|text|words|name|entry|outcome|effect|creatures?|monsters?|what)$/,
  more: /^(description|details?|notes?)$/,
  time: /^(when|time|time of day)$/,
  levels: /^(party )?levels?$/,
  once: /^(once|once only|unique)$/,
  day: /^(day|daytime|by day)$/,
  night: /^(night|nighttime|by night)$/,
};
export type Column = keyof typeof HEADERS;

export function columnFor(header: string): Column | undefined {
  if (header.length > 60) return undefined;
  const words = plainWords(header);
  return (Object.keys(HEADERS) as Column[]).find((column) => HEADERS[column].test(words));
}

/** The header of a column of ranges: "Roll", "d20" or "Day (d100)". */
export function namesDice(header: string): boolean {
  return columnFor(header) === 'range' || (header.length <= 40 && diceIn(header) !== null);
}
