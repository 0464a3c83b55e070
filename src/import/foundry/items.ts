import { at, listAt, numberAt, textAt } from '../json';
import { POUNDS_A_KILO, type Listing } from '../wares';

/** An item of any type: gear, a class, a feature or a spell. */
export interface Item {
  id: string;
  name: string;
  type: string;
  fields: unknown;
  effects: unknown[];
}

const GEAR = ['weapon', 'equipment', 'consumable', 'tool', 'loot', 'backpack', 'container'];
const POUNDS = new Map([
  ['kg', POUNDS_A_KILO],
  ['tn', 2000],
  ['Mg', 1000 * POUNDS_A_KILO],
]);
const COPPERS = new Map([
  ['pp', 1000],
  ['ep', 50],
  ['sp', 10],
  ['cp', 1],
]);

/** Version 1 keeps under `data` what later ones keep under `system`. */
export function fieldsOf(document: unknown): unknown {
  return at(document, 'system') ?? at(document, 'data');
}

export function itemsOf(actor: unknown): Item[] {
  return listAt(actor, 'items').map((item) => ({
    id: textAt(item, '_id'),
    name: textAt(item, 'name'),
    type: textAt(item, 'type'),
    fields: fieldsOf(item),
    effects: listAt(item, 'effects'),
  }));
}

export function isEquipped({ fields }: Item): boolean {
  return at(fields, 'equipped') === true;
}

/** Whether its magic works. Before version 3.2, attunement 1 is "required" and 2 is "attuned". */
export function isInUse(item: Item): boolean {
  if (!GEAR.includes(item.type)) return true;
  const needsAttuning = ['1', 'required'].includes(textAt(item.fields, 'attunement'));
  return isEquipped(item) && (!needsAttuning || at(item.fields, 'attuned') === true);
}

/** "light", "shield", "natural" and so on. */
export function kindOf({ fields }: Item): string {
  return textAt(fields, 'type.value') || textAt(fields, 'armor.type') || textAt(fields, 'weaponType');
}

function isWeightless(item: Item, byId: ReadonlyMap<string, Item>): boolean {
  const passed = new Set<Item>();
  for (
    let bag = byId.get(textAt(item.fields, 'container'));
    bag && !passed.has(bag);
    bag = byId.get(textAt(bag.fields, 'container'))
  ) {
    if (listAt(bag.fields, 'properties').includes('weightlessContents')) return true;
    passed.add(bag);
  }
  return false;
}

export function listingsOf(items: readonly Item[]): Listing[] {
  const byId = new Map(items.filter((item) => item.id).map((item) => [item.id, item]));
  const carried = items.filter(
    (item) => GEAR.includes(item.type) && kindOf(item) !== 'natural' && item.name !== 'Unarmed Strike',
  );
  return carried.map((item) => {
    const { name, fields } = item;
    const weight = numberAt(fields, 'weight') ?? numberAt(fields, 'weight.value');
    const price = numberAt(fields, 'price') ?? numberAt(fields, 'price.value') ?? 0;
    return {
      name,
      count: numberAt(fields, 'quantity') ?? 1,
      pounds: weight && weight * (POUNDS.get(textAt(fields, 'weight.units')) ?? 1),
      priceCp: price * (COPPERS.get(textAt(fields, 'price.denomination')) ?? 100),
      weightless: isWeightless(item, byId),
    };
  });
}
