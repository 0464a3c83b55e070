import * as v from 'valibot';
import { Entry, type Weight } from '../rules/basics/journal';

/** Before rules named an audience and a weight, both were guessed from the rest. Such an entry keeps what it had. */
const OldEntry = v.object({ ...v.omit(Entry, ['to']).entries, secret: v.boolean() });
type OldEntry = v.InferOutput<typeof OldEntry>;

function weightOf({ kind, rule, secret, who, rolls, text }: OldEntry): Weight {
  const failures = rolls.filter(({ passed }) => passed === false).length;
  const fruitless = failures > 0 && failures === rolls.length;
  if (kind === 'note' || (rule === 'travel.blizzard' && !secret && who.length && !fruitless))
    return 'turning';
  if (kind === 'camp' || kind === 'ruling' || rule === 'dogs.feed') return 'routine';
  if (rolls.length) return failures ? 'notable' : 'routine';
  if (kind === 'weather') return /^An? (blizzard|ice storm) begins/.test(text) ? 'notable' : 'routine';
  if (rule === 'health.hit-points' || kind === 'hazard') return 'turning';
  return ['health', 'town', 'animals', 'party'].includes(kind) ||
    ['travel.roads', 'water.frigid', 'travel.blizzard', 'food.hunger'].includes(rule ?? '')
    ? 'notable'
    : 'routine';
}

function bearingsOf({ kind, rule, secret, details, text }: OldEntry): Entry['bearings'] {
  if (kind === 'ruling') return undefined;
  if (rule === 'travel.roads') return details.length ? 'turned' : 'sure';
  if (rule === 'weather.table' && !secret) return 'sure';
  if (rule !== 'travel.blizzard') return undefined;
  return text.startsWith('The party finds itself') ? 'sure' : secret ? 'blind' : undefined;
}

/** Anything but an old entry comes back as it is. */
export function upgradedEntry<Stored>(stored: Stored): Stored | Entry {
  if (!('secret' in Object(stored)) || !v.is(OldEntry, stored)) return stored;
  const { secret, ...entry }: OldEntry = stored;
  const { kind, who, text } = entry;
  const [weight, bearings] = [weightOf(stored), bearingsOf(stored)];
  const lead = kind !== 'note' && who.find(({ name }) => text.startsWith(name));
  return {
    ...entry,
    rolls: entry.rolls.map((roll) => (roll.title.includes('’') ? { ...roll, named: true } : roll)),
    to: secret || kind === 'ruling' || kind === 'note' ? 'dm' : 'all',
    ...(weight !== 'routine' && { weight }),
    ...(lead && { marks: [[0, lead.name.length]] }),
    ...(bearings && { bearings }),
  };
}

/** An entry of any released format. */
export const StoredEntry = v.pipe(v.unknown(), v.transform(upgradedEntry), Entry);
