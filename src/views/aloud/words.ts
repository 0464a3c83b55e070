import { dayOf, HOUR } from '../../rules/basics/calendar';
import { wrap } from '../../rules/basics/sums';
import type { Campaign } from '../../rules/state/campaign';
import { sameGroup, type Group } from '../../rules/state/group';
import type { WordsShown } from '../../storage/records';
import { asKnown } from '../players/known';
import { sceneFacts, type Facts, type Lines } from './facts';
import { PARTY_LINES } from './party-lines';
import { SKY_LINES } from './sky-lines';

const WEEK = 7;
const SHOWN_MINUTES = 3 * HOUR;

export interface WordsAsked {
  turn: number;
  shown?: WordsShown;
}

export interface WordsView {
  sentences: WordsShown['sentences'];
  /** These very words are on the players' screen. */
  isShown: boolean;
}

interface Line {
  text: string;
  /** The lines are dealt out among the days of a week, so that no day opens with another's. */
  day: number;
}

function fitting(book: readonly Lines[], facts: Facts): Line[] {
  return book
    .flatMap(({ when, lines }) => lines.map((text) => ({ when, text })))
    .map((line, index) => ({ ...line, day: index % WEEK }))
    .filter(({ when }) => when.every((fact) => facts.has(fact)))
    .map(({ when, text, day }) => ({ text: text.split('{name}').join(facts.get(when[0])), day }));
}

/** Every first and second sentence that is true of the campaign as the group takes it to be. */
function trueLines(c: Campaign, g: Group): [Line[], Line[]] | null {
  const known = asKnown(c, g);
  const facts = sceneFacts(known, sameGroup(known, g));
  return facts && [fitting(SKY_LINES, facts), fitting(PARTY_LINES, facts)];
}

/** Today's lines take turns by the hour. Asked for more, it goes on to those of the days that are furthest off. */
function pick(lines: readonly Line[], now: number, turn: number): string {
  const daysOff = ({ day }: Line): number => wrap(2 * (day - dayOf(now)), WEEK);
  const today = lines.filter((line) => !daysOff(line));
  const first = wrap(Math.floor(now / HOUR), today.length);
  const others = lines.filter(daysOff).sort((a, b) => daysOff(a) - daysOff(b));
  const order = [...today.slice(first), ...today.slice(0, first), ...others];
  return (order[wrap(turn, order.length)] as Line).text;
}

/** What the DM has put on the players' screen. It stays for a few hours, and only while it is true. */
export function wordsOnShow(c: Campaign, shown: WordsShown | undefined): string | null {
  const g = c.groups.find(({ id }) => id === shown?.group);
  if (!shown || !g || c.now < shown.at || c.now >= shown.at + SHOWN_MINUTES) return null;
  const holds = trueLines(c, g)?.every((lines, i) => lines.some(({ text }) => text === shown.sentences[i]));
  return holds ? shown.sentences.join(' ') : null;
}

/** The clock chooses them, so they use no dice. `turn` counts how often the DM has asked for another. */
export function wordsToRead(c: Campaign, g: Group, { turn, shown }: WordsAsked): WordsView | null {
  const lines = trueLines(c, g);
  if (!lines) return null;
  const sentences: WordsView['sentences'] = [pick(lines[0], c.now, turn), pick(lines[1], c.now, turn)];
  return { sentences, isShown: wordsOnShow(c, shown) === sentences.join(' ') };
}
