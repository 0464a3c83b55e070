import type { FoundStack } from '../../import/found';
import { itemText } from '../../rules/gear/items';
import { USES } from '../../rules/state/gear';
import type { Stack } from '../../rules/play/party/arrival';
import { sum } from '../../rules/basics/sums';
import { counted, listed, pounds } from '../../rules/basics/words';

export interface GearSummary {
  text: string;
  /** The first of the items, those that the rules use before the rest. */
  lines: { text: string; countsAs: string }[];
  more: number;
}
const SHOWN_ITEMS = 100;

export function gearSummary(gear: readonly FoundStack[]): GearSummary {
  const used = (stack: Stack): number => Number(stack.ware.countsAs.length > 0);
  return {
    text: `${counted(gear.length, 'item')}, ${pounds(sum(gear, ({ ware, count }) => ware.pounds * count))}`,
    lines: gear
      .toSorted((one, other) => used(other) - used(one))
      .slice(0, SHOWN_ITEMS)
      .map(({ ware, count, either }) => ({
        text: itemText(ware, count),
        countsAs: either
          ? 'food, if ticked below'
          : listed(ware.countsAs.map((use) => USES[use].toLowerCase())),
      })),
    more: Math.max(0, gear.length - SHOWN_ITEMS),
  };
}
