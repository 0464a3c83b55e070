import { dateOfDay, dayOf, FESTIVALS, MONTHS } from '../../rules/basics/calendar';
import type { Entry } from '../../rules/basics/journal';
import { ruleTitle } from '../../rules/basics/rule-titles';
import { mentions } from '../../rules/basics/words';
import type { Campaign } from '../../rules/state/campaign';
import { matches } from '../../text/search';

/** A date within a search: the words that spell it, and which days it means. */
interface SoughtDate {
  words: string;
  isOn: (day: number) => boolean;
}

const NUMBER = String.raw`(\d{1,2})(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?: (\d{3,4})(?: ?dr)?)?`;
const SHORTEST_MONTH = 3;

function spelt(search: string, pattern: string): RegExpExecArray | null {
  return new RegExp(`(?<=^| )(?:${pattern})(?= |$)`).exec(search);
}

/** "ham(?:m(?:e(?:r)?)?)?" */
function shortened(name: string): string {
  const tail = [...name.slice(SHORTEST_MONTH)].reduceRight((rest, letter) => `(?:${letter}${rest})?`, '');
  return name.slice(0, SHORTEST_MONTH) + tail;
}

/** A month may be cut short only beside a number, where it cannot be the start of another word. */
function harptosDates(search: string): SoughtDate[] {
  return MONTHS.flatMap((month) => {
    const name = month.toLowerCase();
    const [before, after] = [`(?:the )?${NUMBER} ?(?:of )?`, ` ?(?:the )?${NUMBER}`];
    const numbered = `${before}${shortened(name)}${YEAR}|${shortened(name)}${after}${YEAR}`;
    const found =
      (!FESTIVALS.includes(month) && spelt(search, numbered)) || spelt(search, `(?:the )?()${name}${YEAR}`);
    if (!found) return [];
    const [words, day = found[3], year = found[4]] = found;
    const isOn = (days: number): boolean => {
      const date = dateOfDay(days);
      return date.month === month && (!day || date.day === +day) && (!year || date.year === +year);
    };
    return [{ words, isOn }];
  });
}

function countedDays(c: Campaign, search: string): SoughtDate[] {
  const found = spelt(search, String.raw`(?:day ?#?|d)(\d+)|(?:the )?(\d+)(?:st|nd|rd|th) day`);
  return found
    ? [{ words: found[0], isOn: (day) => day - c.firstDay + 1 === Number(found[1] ?? found[2]) }]
    : [];
}

function recentDays(c: Campaign, search: string): SoughtDate[] {
  return ['today', 'yesterday'].flatMap((words, ago) =>
    spelt(search, words) ? [{ words, isOn: (day: number) => day === dayOf(c.now) - ago }] : [],
  );
}

function wordsOf({ text, details, rule }: Entry): string {
  return [text, ...details, ruleTitle(rule) ?? ''].join(' ');
}

/** A date finds what happened on it, and whatever names it: "1 Hammer" may also be a tool. Other words narrow that down. */
export function seeker(c: Campaign, search: string): (entry: Entry) => boolean {
  const plain = search.toLowerCase().replace(/[\s,./-]+/g, ' ');
  const inCalendar = c.house.calendar === 'days' ? countedDays(c, plain) : harptosDates(plain);
  const dates = [...inCalendar, ...recentDays(c, plain)];
  const [first] = dates;
  if (!first) return (entry) => matches(wordsOf(entry), search);
  // "3 Ele" is in two months.
  const meant = dates.filter(({ words }) => words === first.words);
  const rest = plain.replace(first.words, ' ');
  const isNamedIn = /\d/.test(first.words) ? mentions : matches;
  return (entry) => {
    const words = wordsOf(entry);
    if (!matches(words, rest)) return false;
    return meant.some(({ isOn }) => isOn(dayOf(entry.at))) || isNamedIn(words, first.words);
  };
}
