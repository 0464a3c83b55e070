import type { Deed, Entry, Plight } from '../../rules/basics/journal';
import { counted, listed, someOf } from '../../rules/basics/words';
import { present } from '../parts';
import { deedOf, haulText, MOST_NAMED, namesOf, plightOf, plightText } from './facts';

const HARDSHIPS: Plight[] = [
  'chilled',
  'starving',
  'hungry',
  'thirsty',
  'unfed',
  'footsore',
  'delayed',
  'unpaid',
];

function once(words: readonly string[]): string[] {
  return [...new Set(words)];
}

/** "a, then b, then c". A list with "and" would run foes such as "a troll and 4 gnolls" together. */
function inTurn(words: readonly string[]): string {
  const more = words.length - MOST_NAMED;
  return (more > 1 ? [...words.slice(0, MOST_NAMED), `${more} more`] : words).join(', then ');
}

function wayOf(who: string, entries: readonly Entry[]): string | false {
  const first = entries.map(deedOf).find((done) => done?.deed === 'left' || done?.deed === 'reached');
  const reached = namesOf(entries, 'reached');
  const passed = reached.slice(0, -1);
  const steps = present([
    first?.deed === 'left' && `sets out from ${first.name}`,
    passed.length > 0 && `goes by way of ${someOf(once(passed), MOST_NAMED)}`,
    reached.length > 0 && `comes to ${reached.at(-1)}`,
  ]);
  return steps.length > 0 && `${who} ${listed(steps)}.`;
}

function suffering(entries: readonly Entry[], plight: Plight): string | false {
  const told = entries.filter((entry) => plightOf(entry) === plight);
  return told.length > 0 && `${plightText(plight, told)}.`;
}

function fightsOf(entries: readonly Entry[]): string {
  const foes = namesOf(entries, 'fought').map((name) => name || 'a foe');
  const stories = entries.flatMap((entry) => deedOf(entry)?.story ?? []);
  return present([
    foes.length > 0 && `They fight ${inTurn(foes)}.`,
    ...stories,
    suffering(entries, 'down') || suffering(entries, 'hurt'),
  ]).join(' ');
}

function stormsOf(entries: readonly Entry[]): string {
  const storms = namesOf(entries, 'weathered');
  const tallies = once(storms).map((storm) => {
    const count = storms.filter((other) => other === storm).length;
    return count > 1 ? counted(count, storm) : `${/^[aeiou]/.test(storm) ? 'an' : 'a'} ${storm}`;
  });
  return `They weather ${listed(tallies)}.`;
}

function hardshipsOf(entries: readonly Entry[]): string {
  const isStarving = !!suffering(entries, 'starving');
  const plights = HARDSHIPS.filter((plight) => plight !== 'hungry' || !isStarving);
  return present(plights.map((plight) => suffering(entries, plight))).join(' ');
}

function ownWords(entries: readonly Entry[]): string {
  return once(entries.map(({ text }) => text)).join(' ');
}

const TELLERS = {
  way: (entries, who) => wayOf(who, entries),
  joined: (entries) => suffering(entries, 'joined'),
  fights: fightsOf,
  haul: haulText,
  met: (entries) => `They come across ${someOf(once(namesOf(entries, 'met')), MOST_NAMED)}.`,
  storms: stormsOf,
  hardships: hardshipsOf,
  news: ownWords,
  notes: ownWords,
} satisfies Record<string, (entries: readonly Entry[], who: string) => string | false>;

export type Subject = keyof typeof TELLERS;

const DEED_SUBJECTS: Record<Deed, Subject> = {
  left: 'way',
  reached: 'way',
  fought: 'fights',
  won: 'haul',
  lost: 'haul',
  met: 'met',
  weathered: 'storms',
};

export function subjectOf(entry: Entry): Subject {
  const [done, plight] = [deedOf(entry), plightOf(entry)];
  if (done) return DEED_SUBJECTS[done.deed];
  if (!plight) return entry.kind === 'note' ? 'notes' : 'news';
  return plight === 'joined' ? plight : HARDSHIPS.includes(plight) ? 'hardships' : 'fights';
}

/** Some entries of one subject, oldest first, as they would be retold of `who`. */
export function tell(subject: Subject, entries: readonly Entry[], who: string): string {
  return TELLERS[subject](entries, who) || '';
}
