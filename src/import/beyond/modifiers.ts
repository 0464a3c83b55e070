import { sum } from '../../rules/sums';
import type { ClassLevels } from '../classes';
import { at, listAt, numberAt, textAt } from '../json';

export interface Class extends ClassLevels {
  name: string;
  starting: boolean;
  /** By id, whether or not the class has reached them. */
  features: Map<string, { name: string; level: number }>;
  stored: unknown;
}

/** One thing that a species, class, background, feat or item does. */
export interface Modifier {
  type: string;
  subType: string;
  value: number;
  /** The ability, from 1, that it adds or applies to. */
  statId: number | undefined;
  addsProficiency: boolean;
  /** When it applies, in words; empty for always. */
  restriction: string;
  group: string;
  /** The class whose feature it is. */
  owner: Class | undefined;
}

export function classesOf(character: unknown): Class[] {
  return listAt(character, 'classes').map((stored) => {
    const features = [
      ...listAt(stored, 'definition.classFeatures'),
      ...listAt(stored, 'subclassDefinition.classFeatures'),
      ...listAt(stored, 'classFeatures').map((feature) => at(feature, 'definition')),
    ];
    return {
      name: textAt(stored, 'definition.name'),
      levels: numberAt(stored, 'level') ?? NaN,
      sides: numberAt(stored, 'definition.hitDice') ?? NaN,
      spent: numberAt(stored, 'hitDiceUsed') ?? 0,
      starting: at(stored, 'isStartingClass') !== false,
      features: new Map(
        features.map((one) => [
          textAt(one, 'id'),
          { name: textAt(one, 'name'), level: numberAt(one, 'requiredLevel') ?? 1 },
        ]),
      ),
      stored,
    };
  });
}

/** Whether an item's magic works. A potion's does not until it is drunk. */
export function isInUse(item: unknown): boolean {
  const is = (path: string): boolean => at(item, path) === true;
  if (['Potion', 'Scroll'].includes(textAt(item, 'definition.filterType'))) return false;
  const worn =
    is('equipped') || (at(item, 'definition.canEquip') === false && !is('definition.isConsumable'));
  return worn && (is('isAttuned') || !is('definition.canAttune'));
}

/** Magic items and plain gear are numbered separately, so the kind must match as well as the id. */
function isFrom(modifier: unknown, item: unknown): boolean {
  const [kind, itemKind] = [textAt(modifier, 'componentTypeId'), textAt(item, 'definition.entityTypeId')];
  const sameKind = !kind || !itemKind || kind === itemKind || at(item, 'definition.magic') === true;
  return sameKind && textAt(modifier, 'componentId') === textAt(item, 'definition.id');
}

/** A class taken later lists its opening saves too, and they do not apply. */
function isEarned(modifier: unknown, owner: Class | undefined): boolean {
  const feature = owner?.features.get(textAt(modifier, 'componentId'));
  if (!owner || !feature) return true;
  const isSave =
    textAt(modifier, 'type') === 'proficiency' && textAt(modifier, 'subType').endsWith('-saving-throws');
  const firstClassOnly =
    feature.level === 1 &&
    (isSave ||
      (at(modifier, 'availableToMulticlass') === false && /^(Proficiencies|Core )/.test(feature.name)));
  return feature.level <= owner.levels && (owner.starting || !firstClassOnly);
}

export function activeModifiers(character: unknown, classes: readonly Class[]): Modifier[] {
  const inUse = listAt(character, 'inventory').filter(isInUse);
  return ['race', 'class', 'background', 'feat', 'item'].flatMap((group) =>
    listAt(character, `modifiers.${group}`).flatMap((modifier) => {
      const owner =
        group === 'class'
          ? classes.find((one) => one.features.has(textAt(modifier, 'componentId')))
          : undefined;
      if (group === 'item' ? !inUse.some((item) => isFrom(modifier, item)) : !isEarned(modifier, owner))
        return [];
      return {
        type: textAt(modifier, 'type'),
        subType: textAt(modifier, 'subType'),
        value: numberAt(modifier, 'value') ?? numberAt(modifier, 'fixedValue') ?? 0,
        statId: numberAt(modifier, 'statId'),
        addsProficiency: listAt(modifier, 'bonusTypes').includes(1),
        restriction: textAt(modifier, 'restriction'),
        group,
        owner,
      };
    }),
  );
}

export function matching(modifiers: readonly Modifier[], type: string, ...subTypes: string[]): Modifier[] {
  return modifiers.filter((one) => one.type === type && subTypes.includes(one.subType));
}

export function total(modifiers: readonly Modifier[]): number {
  return sum(modifiers, (one) => one.value);
}

/** The numbers by which `characterValues` tells the kinds of hand edit apart. */
const EDITS = {
  ac: 1,
  acMagicBonus: 2,
  acBonus: 3,
  acBase: 4,
  itemName: 8,
  itemCost: 19,
  itemWeight: 22,
  skill: 23,
  skillBonus: 24,
  skillMagicBonus: 25,
  skillProficiency: 26,
  save: 38,
  saveBonus: 39,
  saveMagicBonus: 40,
  saveProficiency: 41,
} as const;

/** What the player typed over the sheet, for the skill, save or item of that id. */
export type Edits = (kind: keyof typeof EDITS, id?: string | number) => unknown;

export function editsOf(character: unknown): Edits {
  const values = listAt(character, 'characterValues');
  return (kind, id) =>
    at(
      values.findLast(
        (one) =>
          numberAt(one, 'typeId') === EDITS[kind] &&
          (id === undefined || textAt(one, 'valueId') === String(id)),
      ),
      'value',
    );
}
