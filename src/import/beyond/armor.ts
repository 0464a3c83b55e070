import type { Armor } from '../../rules/state/party';
import { best, sum } from '../../rules/basics/sums';
import { at, listAt, numberAt, numberOf } from '../json';
import type { Build } from './build';
import { highest } from './modifiers';

/** By `armorTypeId`, from 1. */
const ARMOR_TYPES = ['light', 'medium', 'heavy', 'shield'] as const;

export interface Worn {
  ac: number;
  armor: Armor;
  shield: boolean;
}

export function equippedBy({ stored }: Build): unknown[] {
  return listAt(stored, 'inventory').filter((item) => at(item, 'equipped') === true);
}

function unarmoredAc(build: Build, shield: boolean): number {
  const [limit] = build.always('set', 'ac-max-dex-modifier', 'ac-max-dex-unarmored-modifier');
  const dex = Math.min(build.modifier('dex'), limit?.value ?? Infinity);
  const ignoresDex = build.all('ignore', 'unarmored-dex-ac-bonus').length > 0;
  const defenses = build
    .all('set', 'unarmored-armor-class')
    .filter((one) => !shield || one.owner?.name !== 'Monk');
  const defense = best(defenses, (one) => build.worth(one));
  const natural = 10 + (ignoresDex ? 0 : dex) + Math.max(0, defense ? build.worth(defense) : 0);
  const bonus = build.bonus('unarmored-armor-class');
  return highest(build.always('set', 'minimum-base-armor'), natural) + (shield ? 0 : bonus);
}

export function wornBy(build: Build): Worn {
  const pieces = equippedBy(build).map((item) => ({
    type: ARMOR_TYPES[(numberAt(item, 'definition.armorTypeId') ?? 0) - 1],
    ac: numberAt(item, 'definition.armorClass') ?? 0,
  }));
  const shield = best(
    pieces.filter(({ type }) => type === 'shield'),
    (piece) => piece.ac,
  );
  const dex = build.modifier('dex');
  const mediumLimit =
    build.always('set', 'ac-max-dex-armored-modifier', 'ac-max-dex-modifier')[0]?.value || 2;
  const dexIn = { light: dex, medium: Math.min(dex, mediumLimit), heavy: 0 };
  const suits = pieces.flatMap(({ type, ac }) =>
    type && type !== 'shield' ? { type, ac: ac + dexIn[type] } : [],
  );
  const suit = best(suits, (one) => one.ac);

  const [unarmored, inArmor] = [unarmoredAc(build, !!shield), build.bonus('armored-armor-class')];
  // Some natural armor counts under a suit that is worse.
  const hide = build.all('ignore', 'unarmored-while-armored').length ? unarmored : 0;
  const armored =
    suit && highest(build.always('set', 'minimum-base-armor'), Math.max(suit.ac, hide)) + inArmor;
  const base = numberOf(build.edit('acBase')) ?? armored ?? unarmored;
  const byHand = sum(['acBonus', 'acMagicBonus'] as const, (edit) => numberOf(build.edit(edit)) ?? 0);
  const built = base + (shield?.ac ?? 0) + build.bonus('armor-class') + byHand;
  return { ac: numberOf(build.edit('ac')) ?? built, armor: suit?.type ?? 'none', shield: !!shield };
}
