import { number, thousands } from '../../text/figures';
import { measured } from './amounts';

/** British, for its lists have no comma before "and". */
const LIST = new Intl.ListFormat('en-GB');
const LISTS_BY_LENGTH: ReturnType<typeof LIST.formatToParts>[] = [];

const PLURALS = new Intl.PluralRules('en');

export { number, thousands };

/** The form of a noun or a verb that goes with so many. */
export function plural(count: number, one: string, many = `${one}s`): string {
  return count === 1 || PLURALS.select(count) === 'one' ? one : many;
}

export function signed(value: number): string {
  return value < 0 ? number(value) : `+${number(value)}`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  const shown = number(count);
  return `${shown} ${plural(Number(shown), one, many)}`;
}

export function pounds(value: number): string {
  return measured('pounds', value);
}

export function miles(value: number): string {
  return measured('miles', value);
}

export function mph(value: number): string {
  return measured('mph', value);
}

export function temperature(fahrenheit: number): string {
  return measured('fahrenheit', fahrenheit);
}

/** Only a certainty reads 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 1e-12 && chance < 0.005) return 'under 1%';
  if (chance >= 0.995 && chance < 1 - 1e-12) return 'over 99%';
  return `${Math.round(chance * 100)}%`;
}

export function duration(minutes: number): string {
  const days = Math.floor(minutes / 1440);
  const hours = Math.floor((minutes % 1440) / 60);
  const rest = Math.round(minutes % 60);
  const parts = [
    days && counted(days, 'day'),
    hours && counted(hours, 'hour'),
    rest && counted(rest, 'minute'),
  ];
  return parts.filter(Boolean).join(' ') || '0 minutes';
}

/** The items of a list, with what goes between them. */
export function listParts<Item>(items: readonly Item[]): (Item | string)[] {
  const parts = (LISTS_BY_LENGTH[items.length] ??= LIST.formatToParts(
    items.map((_, place) => String(place)),
  ));
  return parts.map(({ type, value }) => (type === 'element' ? (items[Number(value)] as Item) : value));
}

export function listed(words: readonly string[]): string {
  return LIST.format(words);
}

/** The first `most` of them, and how many more there are. */
export function someOf(words: readonly string[], most: number): string {
  return listed(firstOf(words, most));
}

export function firstOf<Item>(items: readonly Item[], most: number): readonly (Item | string)[] {
  return items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
}

export function names(named: readonly { name: string }[]): string {
  return listed(named.map((one) => one.name));
}

/** "Ada is dying", or "Ada and Bo are dying". */
export function namesAre(named: readonly { name: string }[], state: string): string {
  return `${names(named)} ${plural(named.length, 'is', 'are')} ${state}`;
}

/** "The dragon" loses its capital, and "Old Whitefang" does not. */
export function midSentence(name: string): string {
  return name.replace(/^(The|An?) /, (article) => article.toLowerCase());
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** For comparing what was typed: lower case, no accents or apostrophes, and a single space for any other punctuation. */
export function plainWords(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{Extended_Pictographic}#]+/gu, ' ')
    .trim();
}

/** By whole words, so that “boat” does not mention Bo, and “Bo’s” does. */
export function mentions(text: string, name: string): boolean {
  const spaced = (words: string): string => ` ${plainWords(words.replace(/['’]s\b/giu, ''))} `;
  return spaced(name).trim() !== '' && spaced(text).includes(spaced(name));
}

export function feet(value: number): string {
  return measured('feet', value);
}

export function coinText(cp: number): string {
  const all = Math.round(cp);
  return coinsText({ gp: Math.floor(all / 100), sp: Math.floor(all / 10) % 10, cp: all % 10 });
}

/** In the order given, without those of which there are none. */
export function coinsText(counts: Record<string, number>): string {
  const held = Object.entries(counts).filter(([, count]) => count);
  return held.map(([coin, count]) => `${thousands(count)} ${coin}`).join(' ') || '0 gp';
}

export function cacheName(place: string): string {
  return `Cache at ${place}`;
}
