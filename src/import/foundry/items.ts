import type { Packed } from '../carriers';
import { at, listAt, numberAt, textAt } from '../json';
import { enchanted, type Enchanted } from './enchantments';

/** An item of any type: gear, a class, a feature or a spell. */
export interface Item extends Enchanted {
  id: string;
  /** Its name in the compendium, which outlasts renaming and translation. */
  alias: string;
  type: string;
}

const GEAR = ['weapon', 'equipment', 'consumable', 'tool', 'loot', 'backpack', 'container'];
/** The game's kilogram is a round figure, so that its tables come out even. */
const POUNDS = new Map([
  ['kg', 2.5],
  ['tn', 2000],
  ['Mg', 2500],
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
    alias:
      textAt(item, 'flags.babele.originalName') || textAt(fieldsOf(item), 'identifier').replaceAll('-', ' '),
    type: textAt(item, 'type'),
    ...enchanted(item, fieldsOf(item)),
  }));
}

export function isGear({ type }: Item): boolean {
  return GEAR.includes(type);
}

export function isEquipped({ fields }: Item): boolean {
  return at(fields, 'equipped') === true;
}

/** Whether its magic works. Before version 3.2, attunement 1 is "required" and 2 is "attuned". */
export function isInUse(item: Item): boolean {
  if (!isGear(item)) return true;
  const needsAttuning = ['1', 'required'].includes(textAt(item.fields, 'attunement'));
  return isEquipped(item) && (!needsAttuning || at(item.fields, 'attuned') === true);
}

export function isMagic({ fields }: Item): boolean {
  return (
    listAt(fields, 'properties').includes('mgc') ||
    !['', '0'].includes(textAt(fields, 'attunement')) ||
    !['', 'common'].includes(textAt(fields, 'rarity').toLowerCase())
  );
}

export function isModern({ fields }: Item): boolean {
  return textAt(fields, 'source.rules') === '2024';
}

/** "light", "shield", "natural", "food" and so on. */
export function kindOf({ fields }: Item): string {
  const paths = ['type.value', 'armor.type', 'weaponType', 'consumableType'];
  return paths.map((path) => textAt(fields, path)).find(Boolean) ?? '';
}

/** Older versions count the uses that are left, and later ones those that are spent. */
function usesOf(fields: unknown): Packed['uses'] {
  const most = numberAt(fields, 'uses.max');
  if (!most) return undefined;
  const spent = numberAt(fields, 'uses.spent');
  return { most, left: spent === undefined ? (numberAt(fields, 'uses.value') ?? most) : most - spent };
}

export function listingsOf(items: readonly Item[]): Packed[] {
  const carried = items.filter(
    (item) => isGear(item) && kindOf(item) !== 'natural' && item.name !== 'Unarmed Strike',
  );
  return carried.map((item) => {
    const { id, name, alias, fields } = item;
    const weight = numberAt(fields, 'weight') ?? numberAt(fields, 'weight.value');
    const price = numberAt(fields, 'price') ?? numberAt(fields, 'price.value') ?? 0;
    const uses = usesOf(fields);
    return {
      id,
      name,
      alias: alias || undefined,
      inside: textAt(fields, 'container'),
      count: numberAt(fields, 'quantity') ?? 1,
      pounds: weight && weight * (POUNDS.get(textAt(fields, 'weight.units')) ?? 1),
      priceCp: price * (COPPERS.get(textAt(fields, 'price.denomination')) ?? 100),
      isMagicBag: listAt(fields, 'properties').includes('weightlessContents'),
      edible: kindOf(item) === 'food' && alias.toLowerCase() !== 'waterskin',
      refills: !!uses && uses.most > 1 && at(fields, 'uses.autoDestroy') === false,
      uses,
    };
  });
}

/** An actor's own coins, and those in each of its containers. */
export function pursesOf(actor: unknown): unknown[] {
  return [actor, ...listAt(actor, 'items')].map((one) => at(fieldsOf(one), 'currency'));
}
