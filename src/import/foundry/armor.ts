import type { Ability } from '../../rules/basics/abilities';
import { sum } from '../../rules/basics/sums';
import { quoted, type About } from '../found';
import { listAt, numberAt, textOf } from '../json';
import type { Figures } from './figures';
import { isEquipped, isInUse, kindOf, type Item } from './items';

export type ModifierOf = (ability: Ability) => number;

/** The most DEX that each armor lets count, unless the item says. */
const DEX_LIMITS = new Map([
  ['light', Infinity],
  ['medium', 2],
  ['heavy', 0],
]);

const UNARMORED = new Map<string, [number, ...Ability[]]>([
  ['mage', [13, 'dex']],
  ['draconic', [13, 'dex']],
  ['unarmoredMonk', [10, 'dex', 'wis']],
  ['unarmoredBarb', [10, 'dex', 'con']],
  ['unarmoredBard', [10, 'dex', 'cha']],
]);

const AC: About = ['AC', null];

function worn({ items }: Figures): Item[] {
  return items.filter((item) => item.type === 'equipment' && isEquipped(item));
}

export function suitOf(figures: Figures): Item | undefined {
  return worn(figures).find((item) => DEX_LIMITS.has(kindOf(item)));
}

function valueOf(item: Item): number {
  const magic = isInUse(item) ? (numberAt(item.fields, 'armor.magicalBonus') ?? 0) : 0;
  return (numberAt(item.fields, 'armor.value') ?? 0) + magic;
}

function armoredBase(suit: Item, dex: number): number {
  const limit = numberAt(suit.fields, 'armor.dex') ?? DEX_LIMITS.get(kindOf(suit)) ?? 0;
  return valueOf(suit) + (kindOf(suit) === 'heavy' ? 0 : Math.min(limit, dex));
}

function unarmoredBase(method: string, modifier: ModifierOf): number {
  const [start, ...abilities] = UNARMORED.get(method) ?? [10, 'dex'];
  return start + sum(abilities, modifier);
}

/** Older versions have one way of working out AC, and later ones take the best of several. */
function methodsOf(figures: Figures): string[] {
  const added = figures.lasting(({ key }) => key === 'attributes.ac.calcs', AC).map(({ value }) => value);
  const stored = listAt(figures.fields, 'attributes.ac.calcs').map(textOf);
  return [figures.choice('attributes.ac.calc', AC), ...stored, ...added].filter(Boolean);
}

function acOf(figures: Figures, modifier: ModifierOf, suit?: Item, shield?: Item): number {
  const stored = (key: string): number | undefined => numberAt(figures.fields, `attributes.ac.${key}`);
  const affected = (key: string, base: number): number =>
    figures.affected(base, [`attributes.ac.${key}`], AC);
  const methods = methodsOf(figures);
  const flat = affected('flat', stored('flat') ?? stored('value') ?? 0);
  const fixed = affected('override', stored('override') ?? 0) || ((methods[0] ?? 'flat') === 'flat' && flat);
  if (fixed) return fixed;

  if (methods.includes('custom') || listAt(figures.fields, 'attributes.ac.formulas').length)
    figures.doubt(null, 'The sheet’s AC is a formula, so it is worked out from armor alone.');
  const bases = (methods.length ? methods : ['default']).map((method) => {
    if (method === 'natural' && flat) return flat;
    return suit ? armoredBase(suit, modifier('dex')) : unarmoredBase(method, modifier);
  });
  const base = bases.reduce((most, one) => Math.max(most, one));
  const total = base + (shield ? valueOf(shield) : 0) + figures.bonus('attributes.ac.bonus', AC);
  return affected('value', Math.max(total, figures.bonus('attributes.ac.min', AC)));
}

export function armorOf(figures: Figures, modifier: ModifierOf): Record<'ac' | 'armor' | 'shield', unknown> {
  const suit = suitOf(figures);
  const shield = worn(figures).find((item) => kindOf(item) === 'shield');
  for (const source of [suit, shield].flatMap((item) => item?.unsettled ?? []))
    figures.doubt(
      null,
      `${quoted(source)} changes their armor for a while or by a formula, and is left out.`,
    );
  return { ac: acOf(figures, modifier, suit, shield), armor: suit ? kindOf(suit) : 'none', shield: !!shield };
}
