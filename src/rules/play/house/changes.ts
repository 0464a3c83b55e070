import { editionTerms } from './editions';
import { nameOf } from '../../state/house/list-schema';
import { beyond, entryText, LIST_NAMES, LISTS, type List, type ListEntry } from '../../state/house/lists';
import { presetOf, PRESETS } from '../../state/house/presets';
import type { HouseRules } from '../../state/house/schema';
import { valueAt, valueText } from './setting';
import { SETTINGS } from '../../state/house/settings/pages';

/** One setting, or one entry of a list. */
type Target = { path: string } | { list: List; name: string };

export interface Change {
  target: Target;
  label: string;
  from: string;
  to: string;
}

function settingChanges(before: HouseRules, after: HouseRules): Change[] {
  return Object.values(SETTINGS)
    .flat()
    .flatMap((setting) => {
      const [from, to] = [valueAt(before, setting), valueAt(after, setting)];
      // A save that is switched on or off is one change, and not one for each of its figures too.
      if (from === to || from === undefined || to === undefined) return [];
      const { path, label } = setting;
      return { target: { path }, label, from: valueText(setting, from), to: valueText(setting, to) };
    });
}

function listChanges(before: HouseRules, after: HouseRules, list: List): Change[] {
  const byName = (house: HouseRules): Map<string, ListEntry> =>
    new Map(house[list].map((entry) => [nameOf(entry), entry]));
  const [old, next] = [byName(before), byName(after)];
  return [...new Set([...old.keys(), ...next.keys()])]
    .map((name) => ({
      target: { list, name },
      label: `${LIST_NAMES[list]}: ${name}`,
      from: entryText(old.get(name)),
      to: entryText(next.get(name)),
    }))
    .filter(({ from, to }) => from !== to);
}

function changesBetween(before: HouseRules, after: HouseRules): Change[] {
  return [...settingChanges(before, after), ...LISTS.flatMap((list) => listChanges(before, after, list))];
}

export function changeText({ label, from, to }: Omit<Change, 'target'>): string {
  return `${label}: ${from} → ${to}`;
}

function editionLines(before: HouseRules, after: HouseRules): string[] {
  if (before.edition === after.edition) return [];
  const next = editionTerms(after);
  return Object.entries(editionTerms(before))
    .map(([label, from]) => ({ label, from, to: next[label] ?? from }))
    .filter(({ from, to }) => from !== to)
    .map(changeText);
}

export function changeLines(before: HouseRules, after: HouseRules): string[] {
  const [from, to] = [PRESETS[before.preset].name, PRESETS[after.preset].name];
  return [
    ...(from === to ? [] : [`Preset: ${from} → ${to}`]),
    ...editionLines(before, after),
    ...changesBetween(before, after).map(changeText),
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
