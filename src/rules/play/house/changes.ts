import { say, wareWords, type Sentence, type Words } from '../../basics/sentences';
import { editionTerms } from './editions';
import { nameOf } from '../../state/house/list-schema';
import { beyond, entryWords, LIST_NAMES, LISTS, type List, type ListEntry } from '../../state/house/lists';
import { presetOf, PRESETS } from '../../state/house/presets';
import type { HouseRules } from '../../state/house/schema';
import { valueAt, valueWords } from './setting';
import { SETTINGS } from '../../state/house/settings/pages';

/** One setting, or one entry of a list. */
type Target = { path: string } | { list: List; name: string };

export interface Change {
  target: Target;
  label: Words;
  from: Words;
  to: Words;
}

function settingChanges(before: HouseRules, after: HouseRules): Change[] {
  return Object.values(SETTINGS)
    .flat()
    .flatMap((setting) => {
      const [from, to] = [valueAt(before, setting), valueAt(after, setting)];
      // A save that is switched on or off is one change, and not one for each of its figures too.
      if (from === to || from === undefined || to === undefined) return [];
      const { path, label } = setting;
      return { target: { path }, label, from: valueWords(setting, from), to: valueWords(setting, to) };
    });
}

function listChanges(before: HouseRules, after: HouseRules, list: List): Change[] {
  const byName = (house: HouseRules): Map<string, ListEntry> =>
    new Map(house[list].map((entry) => [nameOf(entry), entry]));
  const [old, next] = [byName(before), byName(after)];
  return [...new Set([...old.keys(), ...next.keys()])]
    .filter((name) => JSON.stringify(old.get(name)) !== JSON.stringify(next.get(name)))
    .map((name) => ({
      target: { list, name },
      label: say`${LIST_NAMES[list]}: ${wareWords({ name })}`,
      from: entryWords(old.get(name)),
      to: entryWords(next.get(name)),
    }))
    .filter(({ from, to }) => JSON.stringify(from) !== JSON.stringify(to));
}

function changesBetween(before: HouseRules, after: HouseRules): Change[] {
  return [...settingChanges(before, after), ...LISTS.flatMap((list) => listChanges(before, after, list))];
}

export function changeWords({ label, from, to }: Omit<Change, 'target'>): Sentence {
  return say`${label}: ${from} → ${to}`;
}

function editionLines(before: HouseRules, after: HouseRules): Words[] {
  if (before.edition === after.edition) return [];
  const next = editionTerms(after);
  return Object.entries(editionTerms(before))
    .map(([label, from]) => ({ label, from, to: next[label] ?? from }))
    .filter(({ from, to }) => from !== to)
    .map(changeWords);
}

export function changeLines(before: HouseRules, after: HouseRules): Words[] {
  const [from, to] = [PRESETS[before.preset].name, PRESETS[after.preset].name];
  return [
    ...(from === to ? [] : [`Preset: ${from} → ${to}`]),
    ...editionLines(before, after),
    ...changesBetween(before, after).map(changeWords),
  ];
}

/** `next`, with whatever the DM has added to the lists of `house`. Where both have a name, `next` wins. */
export function keepingAdditions(house: HouseRules, next: HouseRules): HouseRules {
  const lists = LISTS.map((list) => [
    list,
    [...next[list], ...beyond<ListEntry>(house[list], presetOf(house)[list], next[list])],
  ]);
  return { ...next, ...Object.fromEntries(lists) };
}

/** What putting everything back gives. The DM's additions replace nothing of the preset's, so they stay. */
export function allPutBack(house: HouseRules): HouseRules {
  return keepingAdditions(house, presetOf(house));
}

/** From the preset's value to the DM's. */
export function differences(house: HouseRules): Change[] {
  return changesBetween(allPutBack(house), house);
}
