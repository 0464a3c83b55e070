import { best, sum } from '../../rules/sums';
import type { Armor } from '../../rules/party/schema';
import { at, listAt, numberAt, numberOf, textAt, textOf } from '../json';
import type { Listing } from '../wares';
import type { Build } from './build';
import { matching } from './modifiers';

/** By `armorTypeId`, from 1. */
const ARMOR_TYPES = ['light', 'medium', 'heavy', 'shield'] as const;

export interface Worn {
  ac: number;
  armor: Armor;
  shield: boolean;
}

function unarmoredAc(build: Build, shield: boolean): number {
  const dex = Math.min(
    build.modifier('dex'),
    ...build
      .always('set', 'ac-max-dex-modifier')
      .slice(0, 1)
      .map((one) => one.value),
  );
  const ignoresDex = matching(build.modifiers, 'ignore', 'unarmored-dex-ac-bonus').length > 0;
  const defenses = matching(build.modifiers, 'set', 'unarmored-armor-class').filter(
    (one) => !shield || one.owner?.name !== 'Monk',
  );
  const defense = best(defenses, (one) => build.worth(one));
  const natural = 10 + (ignoresDex ? 0 : dex) + Math.max(0, defense ? build.worth(defense) : 0);
  return natural + (shield ? 0 : build.bonus('unarmored-armor-class'));
}

export function wornBy(build: Build): Worn {
  const pieces = listAt(build.stored, 'inventory')
    .filter((item) => at(item, 'equipped') === true)
    .map((item) => ({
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

  const base =
    numberOf(build.edit('acBase')) ??
    (suit ? suit.ac + build.bonus('armored-armor-class') : unarmoredAc(build, !!shield));
  const byHand = sum(['acBonus', 'acMagicBonus'] as const, (edit) => numberOf(build.edit(edit)) ?? 0);
  return {
    ac: numberOf(build.edit('ac')) ?? base + (shield?.ac ?? 0) + build.bonus('armor-class') + byHand,
    armor: suit?.type ?? 'none',
    shield: !!shield,
  };
}

export function listingsOf({ stored, edit }: Build): Listing[] {
  const inventory = listAt(stored, 'inventory');
  const magicBags = new Set(
    inventory
      .filter(
        (item) =>
          numberAt(item, 'definition.weightMultiplier') === 0 && at(item, 'definition.isContainer') === true,
      )
      .map((item) => textAt(item, 'id')),
  );
  const listings = inventory.map((item) => {
    const id = textAt(item, 'id');
    // Arrows and the like are weighed and priced by the bundle, and counted singly.
    const bundle = numberAt(item, 'definition.bundleSize') || 1;
    const weight = numberOf(edit('itemWeight', id)) ?? numberAt(item, 'definition.weight');
    return {
      name: textOf(edit('itemName', id)) || textAt(item, 'definition.name'),
      count: numberAt(item, 'quantity') ?? 1,
      pounds: weight && weight / bundle,
      priceCp: (100 * (numberOf(edit('itemCost', id)) ?? numberAt(item, 'definition.cost') ?? 0)) / bundle,
      weightless: magicBags.has(textAt(item, 'containerEntityId')),
    };
  });
  // Newer files list a custom item in the inventory as well.
  const listed = new Set(inventory.map((item) => textAt(item, 'definition.name')));
  const custom = listAt(stored, 'customItems').filter((item) => !listed.has(textAt(item, 'name')));
  return [
    ...listings,
    ...custom.map((item) => ({
      name: textAt(item, 'name'),
      count: numberAt(item, 'quantity') ?? 1,
      pounds: numberAt(item, 'weight'),
      priceCp: 100 * (numberAt(item, 'cost') ?? 0),
    })),
  ];
}
