import { sum } from '../../rules/basics/sums';
import type { ClassLevels } from '../classes';
import { at, listAt, numberAt, textAt } from '../json';

interface ClassFeature {
  name: string;
  level: number;
  prose: string;
}

export interface Class extends ClassLevels {
  name: string;
  starting: boolean;
  /** By id, whether or not the class has reached them. */
  features: Map<string, ClassFeature>;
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
  addsAttunements: boolean;
  /** When it applies, in words; empty for always. */
  restriction: string;
  group: string;
  componentId: string;
  /** The name of what gives it, where the file says. */
  source: string;
  /** The class whose feature it is. */
  owner?: Class;
}

/** Where a file lists the optional features that were taken, the id of what each replaces, and the setting that allows them. */
const SWAPS = new Map([
  ['class', ['optionalClassFeatures', 'affectedClassFeatureId', 'enableOptionalClassFeatures']],
  ['race', ['optionalOrigins', 'affectedRacialTraitId', 'enableOptionalOrigins']],
]);

export function replacedIn(character: unknown, group: string): string[] {
  const [list, id = '', setting] = SWAPS.get(group) ?? [];
  if (!list || at(character, `preferences.${setting}`) === false) return [];
  return listAt(character, list).flatMap((swap) => textAt(swap, id) || []);
}

export function classesOf(character: unknown): Class[] {
  const replaced = replacedIn(character, 'class');
  return listAt(character, 'classes').map((stored) => {
    const features = [
      ...listAt(stored, 'definition.classFeatures'),
      ...listAt(stored, 'subclassDefinition.classFeatures'),
      ...listAt(stored, 'classFeatures').map((feature) => at(feature, 'definition')),
    ].filter((feature) => !replaced.includes(textAt(feature, 'id')));
    return {
      name: textAt(stored, 'definition.name'),
      levels: numberAt(stored, 'level') ?? NaN,
      sides: numberAt(stored, 'definition.hitDice') ?? NaN,
      spent: numberAt(stored, 'hitDiceUsed') ?? 0,
      starting: at(stored, 'isStartingClass') !== false,
      features: new Map(
        features.map((one) => [
          textAt(one, 'id'),
          {
            name: textAt(one, 'name'),
            level: numberAt(one, 'requiredLevel') ?? 1,
            prose: textAt(one, 'description'),
          },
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
function isEarned(modifier: unknown, owner: Class, feature: ClassFeature): boolean {
  const isSave =
    textAt(modifier, 'type') === 'proficiency' && textAt(modifier, 'subType').endsWith('-saving-throws');
  const firstClassOnly =
    feature.level === 1 &&
    (isSave ||
      (at(modifier, 'availableToMulticlass') === false && /^(Proficiencies|Core )/.test(feature.name)));
  return feature.level <= owner.levels && (owner.starting || !firstClassOnly);
}

/** The id of the trait, feature or feat that a modifier belongs to, directly or through an option chosen in it. */
function componentOf(character: unknown, group: string, modifier: unknown): string {
  const id = textAt(modifier, 'componentId');
  const option = listAt(character, `options.${group}`).find(
    (one) =>
      textAt(one, 'definition.id') === id &&
      textAt(one, 'definition.entityTypeId') === textAt(modifier, 'componentTypeId'),
  );
  return option ? textAt(option, 'componentId') : id;
}

type Origin = Pick<Modifier, 'source' | 'owner'>;

/** Undefined where the character does not have it, or has swapped it for an optional feature. */
function originOf(
  character: unknown,
  classes: readonly Class[],
  group: string,
  modifier: unknown,
): Origin | undefined {
  const named = (thing: unknown): Origin => ({ source: textAt(thing, 'definition.name') });
  if (group === 'item') {
    const item = listAt(character, 'inventory').find((one) => isFrom(modifier, one) && isInUse(one));
    return item === undefined ? undefined : named(item);
  }
  if (group === 'background') return named(at(character, 'background'));
  const id = componentOf(character, group, modifier);
  if (replacedIn(character, group).includes(id)) return undefined;
  if (group !== 'class') {
    const things = listAt(character, group === 'race' ? 'race.racialTraits' : 'feats');
    return named(things.find((one) => textAt(one, 'definition.id') === id));
  }
  const owner = classes.find((one) => one.features.has(id));
  const feature = owner?.features.get(id);
  if (!owner || !feature) return { source: '' };
  return isEarned(modifier, owner, feature) ? { source: feature.name, owner } : undefined;
}

/** A bonus that is rolled, or that runs out, is no more to be counted on than one with a condition. */
function restrictionOf(modifier: unknown): string {
  const lasts = numberAt(modifier, 'duration.durationInterval');
  return (
    textAt(modifier, 'restriction') ||
    (lasts ? `${lasts} ${textAt(modifier, 'duration.durationUnit').toLowerCase()}` : '') ||
    textAt(modifier, 'dice.diceString')
  );
}

export function activeModifiers(character: unknown, classes: readonly Class[]): Modifier[] {
  return ['race', 'class', 'background', 'feat', 'item'].flatMap((group) =>
    listAt(character, `modifiers.${group}`).flatMap((modifier) => {
      const origin = originOf(character, classes, group, modifier);
      if (!origin) return [];
      return {
        type: textAt(modifier, 'type'),
        subType: textAt(modifier, 'subType'),
        value: numberAt(modifier, 'value') ?? numberAt(modifier, 'fixedValue') ?? 0,
        statId: numberAt(modifier, 'statId'),
        addsProficiency: listAt(modifier, 'bonusTypes').includes(1),
        addsAttunements: listAt(modifier, 'bonusTypes').includes(2),
        restriction: restrictionOf(modifier),
        group,
        componentId: textAt(modifier, 'componentId'),
        ...origin,
      };
    }),
  );
}

export function highest(modifiers: readonly Modifier[], least: number): number {
  return modifiers.reduce((most, one) => Math.max(most, one.value), least);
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
  skillAbility: 27,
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
