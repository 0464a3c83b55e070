import { dayOf } from '../../rules/basics/calendar';
import type { Beat, Deed, Entry, Plight } from '../../rules/basics/journal';
import { names, plural } from '../../rules/basics/words';

/** Of one, and of several. */
const PLIGHT_WORDS: Record<Plight, [string, string]> = {
  joined: ['joins the party', 'join the party'],
  hurt: ['is badly hurt', 'are badly hurt'],
  down: ['goes down', 'go down'],
  hungry: ['goes hungry', 'go hungry'],
  starving: ['is weak with hunger', 'are weak with hunger'],
  unfed: ['goes short of feed', 'go short of feed'],
  thirsty: ['goes without water', 'go without water'],
  chilled: ['suffers from the cold', 'suffer from the cold'],
  footsore: ['flags on a forced march', 'flag on a forced march'],
  delayed: ['loses the way', 'lose the way'],
};

/** Each fight has its own wounds. Any other plight is one fact all day. */
const OF_THE_MOMENT: readonly Plight[] = ['hurt', 'down', 'joined'];

export function matters({ weight = 'routine' }: Pick<Entry, 'weight'>): boolean {
  return weight !== 'routine';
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
  return `${names(who) || 'The animals'} ${plural(who.length, ...PLIGHT_WORDS[plight])}`;
}

/** Entries that tell one thing, oldest first. `text` is the sentence for them all, if they are of a plight. */
export interface Fact {
  entries: [Entry, ...Entry[]];
  text: string | null;
}

function likenessOf(entry: Entry): string {
  const plight = plightOf(entry);
  if (!plight) return String(entry.index);
  return [
    plight,
    entry.to,
    entry.group?.id,
    OF_THE_MOMENT.includes(plight) ? entry.at : dayOf(entry.at),
  ].join();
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
  return [...alike.values()].map((told) => {
    const plight = plightOf(told[0]);
    return { entries: told, text: plight && `${plightText(plight, told)}.` };
  });
}
