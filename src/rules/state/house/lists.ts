import { joined, say, wareWords, type Sentence, type Words } from '../../basics/sentences';
import { USES, type Ware } from '../gear';
import type { PackItem } from './pack-items';
import { coinText, counted, mentions, number } from '../../basics/words';
import { nameOf, type Named } from './list-schema';
import { RULINGS, type HouseRules, type Restriction } from './schema';

export const LIST_NAMES = {
  catalogue: 'Catalogue',
  packItems: 'What a pack holds',
  packSpells: 'Spells that cost supplies',
  restrictions: 'Restrictions',
} as const;
export type List = keyof typeof LIST_NAMES;
export const LISTS = Object.keys(LIST_NAMES) as List[];

export type ListEntry = Ware | PackItem | Restriction | string;

export function entryIn(house: HouseRules, list: List, name: string): ListEntry | undefined {
  return house[list].find((entry) => nameOf(entry) === name);
}

function figuresOf({ pounds, priceCp, cubicFeet, warmthBonus, countsAs }: Ware): Sentence {
  return joined(
    [
      say`${{ pounds }}`,
      coinText(priceCp),
      ...(cubicFeet === null ? [] : [say`${{ cubicFeet }}`]),
      ...(warmthBonus ? [`+${warmthBonus} warmth`] : []),
      ...countsAs.map((use) => USES[use].toLowerCase()).sort(),
    ],
    ', ',
  );
}

/** All of an entry but its name, so that two with the same words and marks are alike. */
export function entryWords(entry: ListEntry | undefined): Words {
  if (entry === undefined) return 'not listed';
  if (typeof entry === 'string') return 'listed';
  if ('ruling' in entry) return RULINGS[entry.ruling].toLowerCase() + (entry.note && ` (${entry.note})`);
  if (!('ware' in entry)) return figuresOf(entry);
  return say`${counted(entry.uses, 'use')} for ${number(entry.count, 6)} × ${wareWords(entry.ware)} (${figuresOf(entry.ware)})`;
}

/** The entries of `list` whose names none of `others` has. */
export function beyond<Entry extends Named>(
  list: readonly Entry[],
  ...others: (readonly Named[])[]
): Entry[] {
  const known = new Set(others.flat().map(nameOf));
  return list.filter((entry) => !known.has(nameOf(entry)));
}

/** Outfitting buys the first ware that will do, so an entry that was removed returns to its old place. */
export function withUsualEntry(
  list: readonly ListEntry[],
  usual: readonly ListEntry[],
  entry: ListEntry,
): ListEntry[] {
  const index = list.findIndex((one) => nameOf(one) === nameOf(entry));
  if (index >= 0) return list.with(index, entry);
  const earlier = new Set(usual.slice(0, usual.indexOf(entry)).map(nameOf));
  return list.toSpliced(list.findLastIndex((one) => earlier.has(nameOf(one))) + 1, 0, entry);
}

/** By whole words, either way round, so that “Tiny Hut” and “Ilya’s tiny hut” find each other. */
export function restrictionsOn(house: HouseRules, name: string): Restriction[] {
  return house.restrictions.filter((one) => mentions(name, one.name) || mentions(one.name, name));
}
