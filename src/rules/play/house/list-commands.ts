import * as v from 'valibot';
import type { Campaign } from '../../state/campaign';
import { command } from '../../state/command';
import { Name } from '../../basics/fields';
import { adopt } from './adopt';
import { CatalogueWare, nameOf, PackEntry } from '../../state/house/list-schema';
import { entryIn, LISTS, withUsualEntry, type List, type ListEntry } from '../../state/house/lists';
import { presetOf } from '../../state/house/presets';
import { Restriction } from '../../state/house/schema';
import { refuse } from '../../basics/refusal';
import type { Table } from '../../state/table';
import { wareName } from '../../basics/amounts';

/** The name of the entry being edited; null adds one. */
const was = v.nullable(Name);
const Listed = v.object({ list: v.picklist(LISTS), name: Name });

function indexOf(c: Campaign, list: List, name: string): number {
  const index = c.house[list].findIndex((entry) => nameOf(entry) === name);
  return index < 0 ? refuse('That is no longer in the list.') : index;
}

/** `old` is the name of the entry that it replaces, or null to add it. */
export function saveEntry(c: Campaign, table: Table, list: List, old: string | null, entry: ListEntry): void {
  const entries: ListEntry[] = c.house[list];
  if (nameOf(entry) !== old && entryIn(c.house, list, nameOf(entry)))
    refuse('That name is in the list already.', list === 'catalogue' ? 'ware.name' : 'name');
  const saved = old === null ? [...entries, entry] : entries.with(indexOf(c, list, old), entry);
  adopt(c, table, { ...c.house, [list]: saved });
}

export const listCommands = {
  listWare: command({
    input: v.object({ was, ware: CatalogueWare }),
    label: (_, _g, { ware }) => `List ${wareName(ware)} in the catalogue`,
    run: (c, _, table, input) => saveEntry(c, table, 'catalogue', input.was, input.ware),
  }),

  listPackItem: command({
    input: v.object({ was, ...PackEntry.entries }),
    label: (_, _g, { name }) => `List ${wareName({ name })} for packs`,
    run: (c, _, table, { was: old, ...item }) => saveEntry(c, table, 'packItems', old, item),
  }),

  listPackSpell: command({
    input: v.object({ was, name: Name }),
    label: (_, _g, { name }) => `Make ${name} cost supplies`,
    run: (c, _, table, input) => saveEntry(c, table, 'packSpells', input.was, input.name),
  }),

  listRestriction: command({
    input: v.object({ was, ...Restriction.entries }),
    label: (_, _g, { name }) => `Restrict ${name}`,
    run: (c, _, table, { was: old, ...restriction }) => saveEntry(c, table, 'restrictions', old, restriction),
  }),

  unlist: command({
    input: Listed,
    label: (_, _g, { name }) => `Take ${wareName({ name })} off the list`,
    run: (c, _, table, { list, name }) =>
      adopt(c, table, { ...c.house, [list]: c.house[list].toSpliced(indexOf(c, list, name), 1) }),
  }),

  putBackEntry: command({
    input: Listed,
    label: (_, _g, { name }) => `Put back ${wareName({ name })}`,
    run(c, _, table, { list, name }) {
      const preset = presetOf(c.house);
      const usual = entryIn(preset, list, name) ?? refuse('The preset does not list that.');
      adopt(c, table, { ...c.house, [list]: withUsualEntry(c.house[list], preset[list], usual) });
    },
  }),
};
