import { at, listAt, numberAt, textAt } from '../json';
import { changed, changesIn, inOrder, isTimed, plainSum, type Change } from './changes';
import { isRecord } from '../../text/json';

const FIGURES = ['armor.value', 'armor.magicalBonus', 'armor.dex', 'strength', 'weight.value', 'price.value'];
const WORDS = ['attunement', 'rarity', 'type.value', 'price.denomination', 'description.value'];

export interface Enchanted {
  name: string;
  fields: unknown;
  /** Those that can reach its owner. */
  effects: unknown[];
  /** Enchantments on its armor that are not counted. */
  unsettled: string[];
}

function isEnchantment(effect: unknown): boolean {
  return [textAt(effect, 'type'), textAt(effect, 'flags.dnd5e.type')].includes('enchantment');
}

/** An item also holds the enchantments that it can give, which do nothing until one is copied onto an item. */
function isApplied(effect: unknown, item: unknown, fields: unknown): boolean {
  const offered = listAt(fields, 'activities').flatMap((activity) => listAt(activity, 'effects'));
  const [id, origin] = [textAt(effect, '_id'), textAt(effect, 'origin')];
  if (at(effect, 'disabled') === true || (id && offered.some((one) => textAt(one, '_id') === id)))
    return false;
  return origin ? origin.split('.').at(-1) !== textAt(item, '_id') : at(effect, 'transfer') === true;
}

function withField(fields: unknown, [key = '', ...deeper]: string[], value: unknown): unknown {
  return {
    ...(isRecord(fields) && fields),
    [key]: deeper.length ? withField(at(fields, key), deeper, value) : value,
  };
}

function reworded(text: string, { mode, value }: Change): string {
  return mode === 'add' ? `${text} ${value}`.replace(' ,', ',').trim() : value.replace('{}', () => text);
}

/** Undefined where it is a formula, or a field that Coldtrail does not use. */
function fieldAfter(fields: unknown, change: Change): string | number | undefined {
  const { key, mode, value } = change;
  if (WORDS.includes(key)) return reworded(textAt(fields, key), change);
  const [was, by] = [numberAt(fields, key), value ? plainSum(value) : 0];
  if (!FIGURES.includes(key) || by === undefined) return undefined;
  return was === undefined && mode.endsWith('grade') ? by : changed(was ?? 0, mode, by);
}

/** A rider waits for its enchantment to be applied, and is then copied under a new id, to last as long as that does. */
function isDormant(effect: unknown, item: unknown): boolean {
  const parentId = textAt(effect, 'flags.dnd5e.dependentOn');
  const parent = parentId && listAt(item, 'effects').find((one) => textAt(one, '_id') === parentId);
  return (
    listAt(item, 'flags.dnd5e.riders.effect').includes(at(effect, '_id')) ||
    at(parent, 'disabled') === true ||
    isTimed(parent)
  );
}

/** An item as its enchantments leave it, which an export does not work out. */
export function enchanted(item: unknown, stored: unknown): Enchanted {
  const all = listAt(item, 'effects');
  const applied = all.filter((effect) => isEnchantment(effect) && isApplied(effect, item, stored));
  let [name, fields] = [textAt(item, 'name'), stored];
  const unsettled: string[] = [];
  for (const change of inOrder(applied.flatMap((effect) => changesIn(effect, isTimed(effect))))) {
    const value = change.passing ? undefined : fieldAfter(fields, change);
    if (value !== undefined) fields = withField(fields, change.key.split('.'), value);
    else if (change.key === 'name' && !change.passing) name = reworded(name, change);
    else if (/^(armor|strength)\b/.test(change.key)) unsettled.push(change.source);
  }
  const effects = all.filter((effect) => !isEnchantment(effect) && !isDormant(effect, item));
  return { name, fields, effects, unsettled };
}
