import { dayOf } from '../../rules/basics/calendar';
import type { Beat, Deed, Entry, Plight } from '../../rules/basics/journal';
import { sum } from '../../rules/basics/sums';
import { coinText, names, plural, someOf, midSentence } from '../../rules/basics/words';
import { present } from '../parts';

/** Of one, and of several. */
const PLIGHT_WORDS: Record<Plight, [string, string]> = {
  joined: ['joins', 'join'],
  hurt: ['is badly hurt', 'are badly hurt'],
  down: ['goes down', 'go down'],
  hungry: ['goes hungry', 'go hungry'],
  starving: ['is weak with hunger', 'are weak with hunger'],
  unfed: ['goes short of feed', 'go short of feed'],
  thirsty: ['goes without water', 'go without water'],
  chilled: ['suffers from the cold', 'suffer from the cold'],
  footsore: ['flags on a forced march', 'flag on a forced march'],
  delayed: ['loses the way', 'lose the way'],
  unpaid: ['goes unpaid', 'go unpaid'],
};

/** Each fight has its own wounds. Any other plight is one fact all day. */
const OF_THE_MOMENT: readonly Plight[] = ['hurt', 'down', 'joined'];

export const MOST_NAMED = 8;

/** The note that marks a damaged stretch of the journal has no weight, and must show all the same. */
export function matters({ kind, weight = 'routine' }: Pick<Entry, 'kind' | 'weight'>): boolean {
  return weight !== 'routine' || kind === 'note';
}

export function deedOf({ beat }: Entry): Extract<Beat, { deed: Deed }> | null {
  return beat && 'deed' in beat ? beat : null;
}

export function plightOf({ beat }: Entry): Plight | null {
  return beat && 'plight' in beat ? beat.plight : null;
}

/** "Ada and Bo go hungry", for entries of that plight. */
export function plightText(plight: Plight, entries: readonly Entry[]): string {
  const who = [...new Map(entries.flatMap((entry) => entry.who).map((one) => [one.id, one])).values()];
  const whom = plight === 'joined' ? ` ${midSentence(entries[0]?.group?.name ?? 'the party')}` : '';
  return `${names(who) || 'The animals'} ${plural(who.length, ...PLIGHT_WORDS[plight])}${whom}`;
}

export function namesOf(entries: readonly Entry[], wanted: Deed): string[] {
  return entries.map(deedOf).flatMap((done) => (done?.deed === wanted ? [done.name] : []));
}

/** What was won and lost in some entries, or nothing. */
export function haulText(entries: readonly Entry[]): string {
  const purses = entries.flatMap((entry) => deedOf(entry)?.cp ?? []);
  const goods = entries.filter((entry) => !deedOf(entry)?.cp);
  const coins = purses.length ? [coinText(sum(purses, (cp) => cp))] : [];
  const [won, lost] = [[...namesOf(goods, 'won'), ...coins], namesOf(goods, 'lost')];
  return present([
    won.length > 0 && `Their haul: ${someOf(won, MOST_NAMED)}.`,
    lost.length > 0 && `Lost or used up: ${someOf(lost, MOST_NAMED)}.`,
  ]).join(' ');
}

function isGoods(entry: Entry): boolean {
  return entry.kind === 'gear' && !!deedOf(entry);
}

/** Entries that tell one thing, oldest first. `text` tells it as a story would, where their own sentences do not. */
export interface Fact {
  entries: [Entry, ...Entry[]];
  text: string | null;
}

function likenessOf(entry: Entry): string {
  const plight = plightOf(entry);
  if (!plight && !isGoods(entry)) return String(entry.index);
  const when = plight && !OF_THE_MOMENT.includes(plight) ? dayOf(entry.at) : entry.at;
  return [plight, entry.to, entry.group?.id, when].join();
}

function retelling(entries: Fact['entries']): Fact['text'] {
  const [plight, done] = [plightOf(entries[0]), deedOf(entries[0])];
  if (plight) return `${plightText(plight, entries)}.`;
  if (done?.deed === 'fought' && done.name) return `They fight ${done.name}. ${done.story ?? ''}`.trimEnd();
  return isGoods(entries[0]) ? haulText(entries) : null;
}

/** The fight's own entry says as much, and more. */
function cameToBlows({ kind, at }: Entry, next: Entry | undefined): boolean {
  return kind === 'encounter' && next?.at === at && deedOf(next)?.deed === 'fought';
}

/** What matters among some entries. Both are oldest first. */
export function factsOf(entries: readonly Entry[]): Fact[] {
  const alike = new Map<string, Fact['entries']>();
  entries.filter(matters).forEach((entry, place, weighty) => {
    if (cameToBlows(entry, weighty[place + 1])) return;
    const likeness = likenessOf(entry);
    alike.set(likeness, [...(alike.get(likeness) ?? []), entry]);
  });
  return [...alike.values()].map((told) => ({ entries: told, text: retelling(told) }));
}
