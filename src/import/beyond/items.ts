import { carrierNamed, type Packed } from '../carriers';
import type { FoundCarrier } from '../found';
import { at, listAt, numberAt, numberOf, textAt, textOf } from '../json';
import type { Build } from './build';

// The numbers by which the file names things.
const MOUNTS_AND_VEHICLES = [4, 12];
const MOUNTS_GROUP = 4;

/** Magic items have types of their own under the same numbers, where 4 is a ring. */
function isCarrier(item: unknown): boolean {
  const isPlain =
    at(item, 'definition.magic') !== true &&
    ['', 'Other Gear'].includes(textAt(item, 'definition.filterType'));
  return (
    isPlain &&
    (MOUNTS_AND_VEHICLES.includes(numberAt(item, 'definition.gearTypeId') ?? 0) ||
      /^(Mount$|Vehicle)/.test(textAt(item, 'definition.subType')))
  );
}

function usesOf(item: unknown): Packed['uses'] {
  const most = numberAt(item, 'limitedUse.maxUses');
  return most ? { most, left: most - (numberAt(item, 'limitedUse.numberUsed') ?? 0) } : undefined;
}

export function listingsOf({ stored, edit }: Build): Packed[] {
  const inventory = listAt(stored, 'inventory');
  const listings = inventory.map((item): Packed => {
    const [id, alias] = [textAt(item, 'id'), textAt(item, 'definition.name')];
    // Arrows and the like are weighed and priced by the bundle, and counted singly.
    const bundle = numberAt(item, 'definition.bundleSize') || 1;
    const weight = numberOf(edit('itemWeight', id)) ?? numberAt(item, 'definition.weight');
    return {
      id,
      name: textOf(edit('itemName', id)) || alias,
      alias,
      inside: textAt(item, 'containerEntityId'),
      count: numberAt(item, 'quantity') ?? 1,
      pounds: weight && weight / bundle,
      priceCp: (100 * (numberOf(edit('itemCost', id)) ?? numberAt(item, 'definition.cost') ?? 0)) / bundle,
      isMagicBag:
        numberAt(item, 'definition.weightMultiplier') === 0 && at(item, 'definition.isContainer') === true,
      isCarrier: isCarrier(item),
      uses: usesOf(item),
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

/** Mounts among the sheet's extras. A player often lists one there for its figures, and as gear for its load. */
export function mountsOf({ stored }: Build, asGear: readonly FoundCarrier[]): FoundCarrier[] {
  return listAt(stored, 'creatures')
    .filter((creature) => numberAt(creature, 'groupId') === MOUNTS_GROUP)
    .map((creature) => {
      const sort = textAt(creature, 'definition.name');
      return carrierNamed(textAt(creature, 'name') || sort, sort);
    })
    .filter(({ kind }) => !kind || !asGear.some((one) => one.kind === kind));
}
