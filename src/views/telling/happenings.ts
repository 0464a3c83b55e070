import type { Entry, Plight } from '../../rules/basics/journal';
import { counted, listed, someOf } from '../../rules/basics/words';
import { present } from '../parts';
import { deedOf, haulText, MOST_NAMED, namesOf, plightOf, plightText } from './facts';

const MOST_NOTE_LINES = 4;
/** Lesser news fills up the line of turning points to this many sentences. */
const NEWS_SENTENCES = 4;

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

/** Each foe, with the place if the group was standing at one. */
function foesOf(entries: readonly Entry[]): string[] {
  let where = '';
  return entries.map(deedOf).flatMap((done) => {
    if (done?.deed === 'reached') where = ` at ${done.name}`;
    if (done?.deed === 'left') where = '';
    return done?.deed === 'fought' ? [`${done.name || 'a foe'}${where}`] : [];
  });
}

function suffering(entries: readonly Entry[], plight: Plight): string | false {
  const told = entries.filter((entry) => plightOf(entry) === plight);
  return told.length > 0 && `${plightText(plight, told)}.`;
}

function fightsOf(entries: readonly Entry[]): string {
  const foes = foesOf(entries);
  const stories = entries.flatMap((entry) => deedOf(entry)?.story ?? []);
  return present([
    foes.length > 0 && `They fight ${inTurn(foes)}.`,
    ...stories,
    suffering(entries, 'down') || suffering(entries, 'hurt'),
  ]).join(' ');
}

function hardshipsOf(entries: readonly Entry[]): string {
  const storms = namesOf(entries, 'weathered');
  const tallies = once(storms).map((storm) => {
    const count = storms.filter((other) => other === storm).length;
    return count > 1 ? counted(count, storm) : `${/^[aeiou]/.test(storm) ? 'an' : 'a'} ${storm}`;
  });
  const isStarving = !!suffering(entries, 'starving');
  const plights = HARDSHIPS.filter((plight) => plight !== 'hungry' || !isStarving);
  return present([
    tallies.length > 0 && `They weather ${listed(tallies)}.`,
    ...plights.map((plight) => suffering(entries, plight)),
  ]).join(' ');
}

/** What has no part of its own is told in its own sentence: every turning point, and the latest of the rest. */
function newsOf(entries: readonly Entry[]): string {
  const news = entries.filter(({ beat, kind }) => !beat && kind !== 'note');
  const room = NEWS_SENTENCES - news.filter(({ weight }) => weight === 'turning').length;
  const lesser = room > 0 ? news.filter(({ weight }) => weight === 'notable').slice(-room) : [];
  const told = news.filter((entry) => entry.weight === 'turning' || lesser.includes(entry));
  return once(told.map(({ text }) => text)).join(' ');
}

/** What one group went through, a line to a subject. `entries` are those that matter, oldest first. */
export function adventuresOf(who: string, entries: readonly Entry[]): string[] {
  const met = once(namesOf(entries, 'met'));
  const isToll = ({ kind }: Entry): boolean => kind === 'health' || kind === 'animals';
  return present([
    present([suffering(entries, 'joined'), wayOf(who, entries)]).join(' '),
    fightsOf(entries),
    newsOf(entries.filter((entry) => isToll(entry) && entry.weight === 'turning')),
    haulText(entries),
    met.length > 0 && `They come across ${someOf(met, MOST_NAMED)}.`,
    hardshipsOf(entries),
    newsOf(entries.filter((entry) => !isToll(entry))),
  ]).filter(Boolean);
}

/** Many notes share lines. */
export function notesOf(entries: readonly Entry[]): string[] {
  const notes = once(entries.filter(({ kind }) => kind === 'note').map(({ text }) => text));
  const each = Math.ceil(notes.length / MOST_NOTE_LINES);
  return notes.flatMap((_, place) => (place % each ? [] : [notes.slice(place, place + each).join(' ')]));
}
